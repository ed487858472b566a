"""Runs nbdev_test and counts notebooks. Unlike nbdev_test, it fails when none ran."""

import os
import subprocess
import sys
from pathlib import Path

os.environ["PYTHONUNBUFFERED"] = "1"
command = [Path(sys.executable).with_name("nbdev_test"), "--do-print"]
log = ""
with subprocess.Popen(
    [*command, *sys.argv[1:]], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
) as runner:
    for line in runner.stdout:
        print(line, end="", flush=True)
        log += line

started = log.count("Starting /")
_, listed, failures = log.rpartition("Failed On The Following Notebooks")
failed = failures.count(".ipynb") if listed else 0
if runner.returncode != 0 and not listed:
    # A runner that dies without its list of failures vouches for no notebook.
    failed = started
print(f"{started - failed} passed, {failed} failed")
sys.exit(runner.returncode != 0 or started == 0)
