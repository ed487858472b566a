"""Runs the notebooks' tests against the exported modules, for `make coverage`.

A notebook tests the definitions in its own cells. In the copies run here, each exported cell takes
the same names from the module instead, so the tests execute the lines that users import.
"""

import importlib
import os
import re
import shutil
import subprocess
import symtable
import sys
import tempfile
from pathlib import Path

import nbformat
from numba.extending import is_jitted


def use_module(path: Path) -> str | None:
    """Rewrite the notebook's exported cells, and return the name of its module."""
    notebook = nbformat.read(path, as_version=4)
    module = None
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        if target := re.search(r"^#\| *default_exp +(\S+)", cell.source, re.MULTILINE):
            module = f"moe_nb.{target[1]}"
        if re.search(r"^#\| *export[si]? *$", cell.source, re.MULTILINE):
            symbols = symtable.symtable(cell.source, path.name, "exec").get_symbols()
            names = [symbol.get_name() for symbol in symbols if symbol.is_local()]
            cell.source = (
                f"import {module} as _module\n"
                f"globals().update((k, v) for k, v in vars(_module).items() if k in {names})"
            )
    nbformat.write(notebook, path)
    return module


def compiles(module: str) -> bool:
    things = vars(importlib.import_module(module)).values()
    return any(is_jitted(thing) and thing.__module__ == module for thing in things)


def passes(*arguments: str | Path, **environment: str) -> bool:
    command = [sys.executable, ".ci/test_notebooks.py", *arguments]
    return subprocess.call(command, env=os.environ | environment) == 0


# The copy stands beside nbs/, so relative paths in the notebooks still hold.
with tempfile.TemporaryDirectory(prefix="_coverage", dir=".") as folder:
    shutil.copytree("nbs", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".ipynb_*"))
    results = []
    for path in sorted(Path(folder).rglob("*.ipynb")):
        # Compiled lines cannot be traced, so the notebooks that export them run uncompiled.
        if (module := use_module(path)) and compiles(module):
            results.append(passes(path, NUMBA_DISABLE_JIT="1"))
            path.unlink()
    results.append(passes(folder))
sys.exit(not all(results))
