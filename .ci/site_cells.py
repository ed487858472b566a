"""What the site changes in a notebook. pyproject.toml hands these functions to nbdev."""

import json
import re

from fastcore.nbio import NbCell

FOLD = re.compile(r"# (Solution|Drawing code|Bookkeeping)(?:: (.*))?\n")


def drop_setup(cell: NbCell) -> None:
    """The cell that names the module, and one left for the student, say nothing to a reader."""
    if cell.cell_type != "code":
        return
    if "default_exp" in cell.directives_ or cell.source.strip() == "# Your answer":
        del cell["source"]


def fold(cell: NbCell) -> None:
    """JupyterLab shows a folded cell's first line. Here it gives the label and the alt text."""
    if cell.cell_type == "code" and (first := FOLD.match(cell.get("source") or "")):
        options = {"code-fold": True, "code-summary": first[1], "fig-alt": first[2]}
        lines = (f"#| {name}: {json.dumps(value)}\n" for name, value in options.items() if value)
        cell.source = "".join(lines) + cell.source[first.end() :]


def drop_widgets(cell: NbCell) -> None:
    """A widget is dead without a kernel, so a note takes its place."""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        # `make export` strips a widget's view and leaves its repr.
        if "".join(data.get("text/plain", "")).startswith("interactive(children="):
            output["data"] = {"text/markdown": "*The controls appear in JupyterLab: `make lab`.*"}
