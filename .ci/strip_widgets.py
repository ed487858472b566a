"""Removes saved widgets from the notebooks, so that an explorer shows its picture until it is run.

A saved widget opens as controls that do nothing, or as an error. nbdev-clean leaves it in.
"""

from pathlib import Path

from fastcore.nbio import read_nb, write_nb

VIEW = "application/vnd.jupyter.widget-view+json"

for path in Path("nbs").rglob("*.ipynb"):
    notebook = read_nb(path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    views = [output.get("data", {}).pop(VIEW, None) for output in outputs]
    if notebook.metadata.pop("widgets", None) or any(views):
        write_nb(notebook, path)
