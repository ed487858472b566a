"""Fails if moe_nb/ or README.md differs from what the notebooks export. Changes nothing."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

with tempfile.TemporaryDirectory() as folder:
    # Only the hand-written files are copied, so a module that lost its notebook shows up too.
    Path(folder, "moe_nb").mkdir()
    for name in ["pyproject.toml", "moe_nb/__init__.py", "moe_nb/py.typed"]:
        shutil.copy(name, Path(folder, name))
    shutil.copytree("nbs", Path(folder, "nbs"))
    for script in [Path(sys.executable).with_name("nbdev-export"), Path(".ci/readme.py").resolve()]:
        subprocess.run([sys.executable, script], cwd=folder, check=True)
    # No -N: it would take a missing file for an empty one, such as a sub-package's __init__.py.
    stale = [
        name
        for name in ["moe_nb", "README.md", ".github/readme"]
        if subprocess.call(["diff", "-ru", "-x", "__pycache__", name, Path(folder, name)])
    ]
if stale:
    sys.exit(f"Out of step with the notebooks: {', '.join(stale)}. Edit nbs/, then `make export`.")
print("Exporting changes nothing.")
