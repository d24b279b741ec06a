"""Sets Whitecell up in `.venv` from pinned versions, then runs it.

python3 run.py [ARGUMENTS]         the bot, or any `whitecell` command
python3 run.py test [ARGUMENTS]    the tests
python3 run.py setup               only the set-up, with the development tools
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirements: str) -> None:
    """Install the pins and the project, unless they are unchanged since the last time."""
    pins = ROOT / requirements
    inputs = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    fingerprint = hashlib.sha256(inputs).hexdigest()
    stamp = VENV / f"{requirements}.installed"
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    print(f"Installing {requirements} into .venv. This takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for arguments in (["--requirement", str(pins)], ["--no-deps", "--editable", str(ROOT)]):
        if subprocess.call([*pip, *arguments], stdout=sys.stderr):
            sys.exit("The installation failed; pip gives the cause above.")
    stamp.write_text(fingerprint)


def become(*arguments: str) -> None:
    command = [str(PYTHON), "-m", *arguments]
    if os.name == "nt":
        # Ctrl+C reaches both processes, and `call` would kill the bot while it is still stopping.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before anything is installed
        sys.exit("Whitecell needs Python 3.11 or later.")
    if arguments[:1] == ["setup"]:
        install("requirements-dev.txt")
    elif arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        # One more than the cores, as the tests of outages mostly wait.
        processes = min(1 + (os.cpu_count() or 1), 8)
        become("pytest", f"--numprocesses={processes}", "--dist=worksteal", *arguments[1:])
    else:
        install("requirements.txt")
        become("whitecell", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
