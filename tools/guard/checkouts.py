"""Running a job on the code of a commit, or of a folder."""

import os
import pickle
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".guard"
_RUN = """import pickle, sys
job, args = pickle.load(sys.stdin.buffer)
pickle.dump(job(*args), sys.stdout.buffer)"""


def checkout(revision: str) -> Path:
    """A folder with the commit's code and rules, named by its hash."""
    folder = CACHE / _git("rev-parse", "--verify", f"{revision}^{{commit}}").decode().strip()
    if not folder.exists():
        archive = _git("archive", folder.name, "bot", "rules", "images", "benchmarks", "pyproject.toml")
        unfinished = folder.with_suffix(f".{os.getpid()}")
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(unfinished)
        unfinished.rename(folder)
    return folder


def run(folder: Path, job: Callable, *args):
    """The job's result, from a process in which `whitecell` is the folder's."""
    with TemporaryDirectory() as metadata:
        _declare(folder, Path(metadata))
        path = os.pathsep.join(map(str, (folder / "bot", metadata, ROOT)))
        done = subprocess.run(
            [sys.executable, "-c", _RUN],
            input=pickle.dumps((job, args)),
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path},
            check=True,
        )
    return pickle.loads(done.stdout)


def _declare(folder: Path, metadata: Path) -> None:
    """The folder's own version and games, in place of the installed ones."""
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    games = "".join(f"{name} = {path}\n" for name, path in project["entry-points"]["whitecell.games"].items())
    (info := metadata / f"whitecell-{project['version']}.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: whitecell\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(f"[whitecell.games]\n{games}")


def _git(*args: str) -> bytes:
    return subprocess.run(["git", *args], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
