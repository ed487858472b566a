"""Installs the last commit in clean venvs, three ways, and runs the README's first example."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from configparser import ConfigParser
from pathlib import Path
from zipfile import ZipFile

NO_NOTEBOOK_TOOLS = """
from importlib.util import find_spec
assert not any(map(find_spec, ["nbdev", "fastcore", "IPython", "jupyter_core"]))
from moe_nb import *
"""
IMPORT_EVERY_MODULE = """
import importlib, pkgutil, moe_nb
for module in pkgutil.walk_packages(moe_nb.__path__, "moe_nb."):
    importlib.import_module(module.name)
"""


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, env=os.environ | {"MPLBACKEND": "agg"})


def install(name: str, *requirements: str | Path) -> None:
    run(f"{name}/bin/python", "-m", "pip", "install", "--quiet", "--no-compile", *requirements)


def try_example(name: str, *requirements: str | Path) -> None:
    print(f"Installing from {name}", flush=True)
    venv.create(name, with_pip=True)
    install(name, *requirements)
    readme = Path("source/README.md").read_text(encoding="utf-8")
    example = re.search(r"^``` ?python\n(.*?)^```", readme, re.DOTALL | re.MULTILINE)
    assert example, "README.md has no Python example."
    run(f"{name}/bin/python", "-I", "-W", "error::RuntimeWarning", "-c", example[1])
    run(f"{name}/bin/python", "-I", "-c", NO_NOTEBOOK_TOOLS)


def lowest(requirements: str) -> list[str]:
    return requirements.replace(">=", "==").split()


checkout = Path.cwd()
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    # Not a clone: the checkout may be shallow, and pip's partial clone of a shallow repository
    # can start git processes without end.
    run("git", "-C", checkout, "archive", "--output", Path("source.zip").resolve(), "HEAD")
    shutil.unpack_archive("source.zip", "source")
    git = "git", "-C", "source", "-c", "user.name=test", "-c", "user.email=test@example.org"
    run(*git, "init", "--quiet", "--initial-branch=main")
    run(*git, "add", "--all", "--force")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "The source")
    modules = {
        path.relative_to("source").as_posix() for path in Path("source").glob("moe_nb/**/*.py")
    }
    # This builds the sdist, then the wheel from the sdist.
    run(sys.executable, "-m", "build", "--quiet", "--outdir", "dist", "source")
    (wheel,), (sdist,) = Path("dist").glob("*.whl"), Path("dist").glob("*.tar.gz")

    with ZipFile(wheel) as packed:
        missing = (modules | {"moe_nb/py.typed"}) - set(packed.namelist())
    assert not missing, f"The wheel lacks {sorted(missing)}."

    try_example("wheel", wheel)
    hint = subprocess.run(["wheel/bin/nbdev_test"], capture_output=True, text=True)
    assert hint.returncode == 1 and "[notebooks]" in hint.stderr, hint.stderr

    locked = "--constraint=source/.ci/constraints.txt"
    try_example("git", locked, f"git+{Path('source').resolve().as_uri()}")

    settings = ConfigParser()
    settings.read("source/settings.ini", encoding="utf-8")
    extras = settings["extras"]
    try_example("sdist", sdist, *lowest(extras["requirements"]))
    install("sdist", *lowest(" ".join(extras[key] for key in ["requirements", "widgets", "dask"])))
    run("sdist/bin/python", "-I", "-c", IMPORT_EVERY_MODULE)
print("The example runs from the wheel (newest versions), git (locked) and the sdist (lowest).")
