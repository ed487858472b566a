"""The seeds of the checks. `make test NBS=nbs/checks SEED_SHIFT=1000` moves them all."""

import os

SEED = int(os.environ.get("SEED_SHIFT") or 0)


def seeds(count):
    return range(SEED, SEED + count)
