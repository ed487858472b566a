"""How every benchmark notebook measures time and memory."""

import platform
import time
import tracemalloc
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from joblib import cpu_count


def best_seconds(call: Callable[[], object], repeats: int = 3) -> float:
    """The shortest wall-clock time of `repeats` calls."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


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
