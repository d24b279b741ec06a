"""Loads NumPy with one thread, unless the host has loaded or configured it already.

The odds use many small matrix products. On a busy host OpenBLAS's threads wait for each other, and make
those many times slower.
"""

import importlib
import os
from functools import cache

THREADS = "OPENBLAS_NUM_THREADS"


@cache
def load_numpy() -> None:
    unset = THREADS not in os.environ
    os.environ.setdefault(THREADS, "1")
    try:
        importlib.import_module("numpy")
    finally:
        if unset:
            os.environ.pop(THREADS, None)
