"""The source of the last release, as a baseline."""

import compileall
from pathlib import Path

from tools.guard.checkouts import checkout

REPOSITORY = Path(__file__).resolve().parents[1]
RELEASE = "59db907"


def released():
    """Its folder. Both sources are compiled, so that neither pays for that while it is measured."""
    folder = checkout(RELEASE)
    for source in (folder, REPOSITORY):
        compileall.compile_dir(source / "bot", quiet=1)
    return folder
