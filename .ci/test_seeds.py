"""Runs the chapters as a student might, with every seed moved and some sizes changed.

Only claims about a sample may fail. Takes the shift, and then any chapters to run in place of all.
"""

import re
import sys
from pathlib import Path

import nbformat
from joblib import Parallel, delayed
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

SEED = re.compile(r"""(default_rng\(|(?:random_state|seed)(?:=|": ))(\d+)""")
EDITS = {
    "01": ("noisy_members(1000, [0.2, 0.3, 0.4]", "noisy_members(500, [0.2, 0.3, 0.4, 0.5]"),
    "03": ("start = flat_gate([0, -0.1], [0, 0.1])", "start = flat_gate([0, -1], [0, 1], [1, 0])"),
    "05": (
        "np.zeros((2, 2)), np.array([[[-1.0, 0]], [[1, 0]]]), np.ones((2, 1))",
        "np.zeros((3, 2)), np.array([[[-1.0, 0]], [[0, 0]], [[1, 0]]]), np.ones((3, 1))",
    ),
    "07": ("def fit(X, d, n_experts=2", "def fit(X, d, n_experts=3"),
    "09": ("np.split(each, [150])", "np.split(each, [100])"),
    "10": ("def fit(n_experts=3", "def fit(n_experts=2"),
    "12": ("(5, 3)), rng.normal(size=(5, 2, 3))", "(6, 3)), rng.normal(size=(6, 2, 3))"),
}


def fault_of(chapter: Path, shift: int) -> str:
    notebook = nbformat.read(chapter, as_version=4)
    old, new = EDITS.get(chapter.name[:2], ("", ""))
    if not any(old in cell.source for cell in notebook.cells):
        return f"{chapter} no longer says {old!r}.\n"
    for cell in notebook.cells:
        cell.source = cell.source.replace(old, new)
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
sys.exit(
    "".join(faults) or print(f"{len(chapters)} chapters run with their seeds and sizes changed.")
)
