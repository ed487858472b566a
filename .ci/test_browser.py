"""Starts `make lab`, runs a chapter in headless Chromium, moves a slider and sees a new figure.

Takes the notebook's path inside nbs/ as an optional argument.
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

from playwright.sync_api import Page, expect, sync_playwright

CHAPTER = "course/03_mixture_of_experts.ipynb"
PATIENCE_SECONDS = 180
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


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


def run_all_cells(page: Page) -> None:
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    # Lab draws only the cells in view unless told otherwise.
    page.evaluate(
        """() => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.notebookConfig = {...notebook.notebookConfig, windowingMode: 'none'};
        }"""
    )
    ran = page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    errors = page.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts()
    assert ran and not errors, f"The notebook did not run cleanly: {errors}"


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
chromium = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
if chromium is None:
    sys.exit("The browser test needs chromium or google-chrome on PATH.")
token = secrets.token_hex()
with jupyter_lab(token) as address, sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS).new_page()
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    page.goto(f"{address}/lab/tree/{notebook}?token={token}")
    run_all_cells(page)
    move_a_slider(page)
print(f"{notebook} runs in JupyterLab, and its slider redraws the figure.")
