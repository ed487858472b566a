"""Starts `make lab`, and does in headless Chromium what a student does.

It runs a chapter and moves a slider, then edits chapter 4's rule. The first chapter's path inside
nbs/ is an optional argument.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from chromium import new_page
from playwright.sync_api import Page, expect

CHAPTER = "course/03_mixture_of_experts.ipynb"
RULE = "step * posterior[i] * errors[i, j]"
PATIENCE_SECONDS = 180


@contextmanager
def jupyter_lab(token: str) -> Iterator[str]:
    """The address of a JupyterLab on loopback that leaves the user's own settings alone."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        # Lab saves as it goes, so it gets a copy of the notebooks.
        notebooks = shutil.copytree("nbs", f"{folder}/nbs")
        flags = (
            f"--no-browser --ip=127.0.0.1 --port={port} --log-level=ERROR"
            " --LabApp.expose_app_in_browser=True --LabApp.news_url=None"
            " --LabApp.extension_manager=readonly"
            " --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"
        )
        lab = subprocess.Popen(
            ["make", "--silent", "lab", f"NBS={notebooks}", f"LAB_FLAGS={flags}"],
            env=os.environ | {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": folder},
            stdin=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            wait_for_port(port, lab)
            yield f"http://127.0.0.1:{port}"
        finally:
            if lab.poll() is None:
                os.killpg(lab.pid, signal.SIGTERM)
            lab.wait()


def wait_for_port(port: int, lab: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while lab.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    sys.exit("JupyterLab did not start.")


def open_notebook(page: Page, address: str, notebook: str) -> None:
    page.goto(address.format(notebook))
    page.wait_for_function(
        """path => {
            const panel = window.jupyterapp?.shell.currentWidget;
            const kernel = panel?.sessionContext?.session?.kernel;
            return panel?.context?.path == path && kernel?.status == 'idle';
        }""",
        arg=notebook,
    )
    # Lab draws only the cells in view unless told otherwise.
    page.evaluate(
        """() => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.notebookConfig = {...notebook.notebookConfig, windowingMode: 'none'};
        }"""
    )


def run_all_cells(page: Page) -> list[str]:
    """What the notebook complains of."""
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').catch(() => false)")
    return page.locator(
        "[data-mime-type='application/vnd.jupyter.stderr']:visible"
    ).all_inner_texts()


def check_solutions_show_nothing(page: Page) -> None:
    solutions = page.evaluate(
        """() => jupyterapp.shell.currentWidget.content.widgets
            .filter(cell => cell.model.sharedModel.getSource().startsWith('# Solution'))
            .map(cell => [cell.inputHidden, cell.model.outputs.length])"""
    )
    assert solutions and all(each == [True, 0] for each in solutions), solutions


def stop_the_experts_learning(page: Page) -> None:
    n_edited = page.evaluate(
        """([old, edited]) => jupyterapp.shell.currentWidget.content.widgets
            .map(cell => cell.model.sharedModel)
            .filter(cell => cell.getSource().includes(old))
            .map(cell => cell.setSource(cell.getSource().replace(old, edited))).length""",
        [RULE, "0 * " + RULE],
    )
    assert n_edited == 1, f"Chapter 4 no longer spells its rule {RULE!r}."


def move_a_slider(page: Page) -> None:
    """Saved outputs show before anything runs, so only a change inside the widget counts."""
    cell = page.locator(".jp-CodeCell", has=page.locator(".noUi-handle")).first
    cell.scroll_into_view_if_needed()
    figure = cell.locator(".widget-output img").first
    before = figure.get_attribute("src")
    handle = cell.locator(".noUi-handle").first
    at_top = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
    handle.press("Home" if at_top else "End")
    expect(figure).not_to_have_attribute("src", before, timeout=30_000)
    expect(figure).to_be_visible()


notebook = sys.argv[1] if len(sys.argv) > 1 else CHAPTER
token = secrets.token_hex()
with jupyter_lab(token) as server, new_page() as page:
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    address = f"{server}/lab/tree/{{}}?token={token}&reset"
    open_notebook(page, address, notebook)
    check_solutions_show_nothing(page)
    complaints = run_all_cells(page)
    assert not complaints, f"The notebook did not run cleanly: {complaints}"
    check_solutions_show_nothing(page)
    move_a_slider(page)

    open_notebook(page, address, "course/04_learning_rule.ipynb")
    stop_the_experts_learning(page)
    assert "Not equal to tolerance" in "".join(run_all_cells(page)), "The edit changed no result."
print(
    f"{notebook} runs in JupyterLab and keeps its solutions, and an edit to chapter 4 takes effect."
)
