"""Runs the chapters as a student might, with every seed moved. Only claims about a sample may fail.

Takes the shift, and then any chapters to run in place of all.
"""

import re
import sys
from pathlib import Path

import nbformat
from joblib import Parallel, delayed
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

SEED = re.compile(r"""(default_rng\(|(?:random_state|seed)(?:=|": ))(\d+)""")


def fault_of(chapter: Path, shift: int) -> str:
    notebook = nbformat.read(chapter, as_version=4)
    for cell in notebook.cells:
        cell.source = SEED.sub(lambda found: f"{found[1]}{int(found[2]) + shift}", cell.source)
    try:
        NotebookClient(notebook, resources={"metadata": {"path": chapter.parent}}).execute()
    except CellExecutionError as error:
        return f"{chapter}:\n{error}\n"
    return ""


chapters = [*map(Path, sys.argv[2:])] or sorted(Path("nbs/course").glob("[0-9]*.ipynb"))[1:]
faults = Parallel(-1, prefer="threads")(
    delayed(fault_of)(each, int(sys.argv[1])) for each in chapters
)
sys.exit("".join(faults) or print(f"{len(chapters)} chapters run with their seeds moved."))
