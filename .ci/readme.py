"""Writes README.md from nbs/index.ipynb and its saved outputs. Pictures go to .github/readme/."""

import base64
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import nbformat

PICTURES = Path(".github/readme")


def markdown(cell: nbformat.NotebookNode) -> Iterator[str]:
    if cell.cell_type == "markdown":
        # The README stands one folder above the notebook.
        text = re.sub(r"\]\((?!\w+:|#)", "](nbs/", cell.source)
        yield text.replace("](nbs/../", "](")
    if cell.cell_type != "code" or re.search(r"^#\| hide$", cell.source, re.MULTILINE):
        return
    if not re.search(r"^#\| (echo: false|code-fold: true)", cell.source, re.MULTILINE):
        code = re.sub(r"^#\|.*\n", "", cell.source, flags=re.MULTILINE)
        yield f"```python\n{code}\n```"
    for output in cell.outputs:
        data = output.get("data") or {"text/plain": output.text}
        if "image/png" in data:
            picture = PICTURES / f"{len(list(PICTURES.iterdir())) + 1}.png"
            picture.write_bytes(base64.b64decode(data["image/png"]))
            described = re.search(r'^#\| fig-alt: "?(.*?)"?$', cell.source, re.MULTILINE)
            yield f"![{described[1] if described else ''}]({picture.as_posix()})"
        elif "text/markdown" in data:
            yield data["text/markdown"]
        else:
            yield f"```text\n{data['text/plain'].rstrip()}\n```"


cells = nbformat.read("nbs/index.ipynb", as_version=4).cells
shutil.rmtree(PICTURES, ignore_errors=True)
PICTURES.mkdir(parents=True)
parts = ["<!-- Made from nbs/index.ipynb by `make readme`. -->"]
parts += [part for cell in cells for part in markdown(cell)]
Path("README.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
