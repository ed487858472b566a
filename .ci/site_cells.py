"""What the site leaves out of a notebook. pyproject.toml hands these functions to nbdev."""

from fastcore.nbio import NbCell


def drop_setup(cell: NbCell) -> None:
    """The cell that names the module says nothing to a reader."""
    if cell.cell_type == "code" and "default_exp" in cell.directives_:
        del cell["source"]


def drop_widgets(cell: NbCell) -> None:
    """A widget is dead without a kernel, so a note takes its place."""
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        shown = "".join(data.get("text/plain", ""))
        # nbdev-clean strips a widget's view and leaves its repr.
        if "application/vnd.jupyter.widget-view+json" in data or shown.startswith(
            ("interactive(children=", "VBox(children=", "HBox(children=", "Output(")
        ):
            output["data"] = {"text/markdown": "*The controls appear in JupyterLab: `make lab`.*"}
