"""Runs before each notebook of `make test`.

Notebooks share a process, and each one's shell collects garbage when the process ends. With what
the earlier notebooks left set aside, those collections take seconds in all, and not a minute.
"""

import gc

gc.freeze()
