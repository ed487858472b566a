"""How every benchmark notebook measures time and memory, and shows what it found."""

import html
import math
import os
import platform
import time
import tracemalloc
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display
from joblib import Parallel, cpu_count, delayed


def best_seconds(call: Callable[[], object], repeats: int = 3) -> float:
    """The shortest wall-clock time of `repeats` calls."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def tries_needed(n_arrived: int, n_tries: int) -> float:
    """How many tries arrive 9 times in 10. If none has, we suppose that the next would have."""
    rate = max(n_arrived, 1) / (n_tries + (not n_arrived))
    return 1 if rate >= 0.9 else math.log(0.1) / math.log1p(-rate)


def peak_megabytes(call: Callable[[], object]) -> float:
    """The most memory that one call holds at once in Python objects and NumPy arrays."""
    tracemalloc.start()
    try:
        call()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def hardware() -> str:
    """One line: the processor, its cores and the versions of the numerical libraries."""
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    processor = next(models, platform.processor() or platform.machine())
    libraries = ("numpy", "scipy", "scikit-learn", "numba")
    versions = ", ".join(f"{name} {version(name)}" for name in libraries)
    return f"{processor}, {cpu_count()} cores; Python {platform.python_version()}, {versions}"


class Headline:
    """A place at the top of a page for the results that the cells below it will measure."""

    def __init__(self) -> None:
        self.shown = {"text/html": f"<p>{html.escape(hardware())}</p>", "text/plain": hardware()}
        self.place = display(self.shown, raw=True, display_id=True)

    def add(self, title: str, table: pd.DataFrame) -> None:
        """Show one more table there."""
        self.shown["text/html"] += f"<p><b>{html.escape(title)}</b></p>{table.to_html(na_rep='')}"
        self.shown["text/plain"] += f"\n\n{title}\n{table.to_string(na_rep='')}"
        self.place.update(self.shown, raw=True)


def side_by_side(measure: Callable[..., Any], cases: Sequence[Any]) -> list[Any]:
    """`measure` of each case, in one process for each core, held to that core by Linux."""
    cores = sorted(os.sched_getaffinity(0))

    def on_core(core: int, own: Sequence[Any]) -> list[Any]:
        os.sched_setaffinity(0, {core})  # JAX has no other way to keep to one thread
        return [measure(case) for case in own]

    jobs = (delayed(on_core)(core, cases[i :: len(cores)]) for i, core in enumerate(cores))
    parts = Parallel(len(cores))(jobs)
    return [parts[i % len(cores)][i // len(cores)] for i in range(len(cases))]
