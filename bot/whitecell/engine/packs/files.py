"""Text files as people save them."""

from collections.abc import Callable, Mapping
from pathlib import Path

import charset_normalizer

from whitecell.engine import names
from whitecell.engine.errors import FileError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
Attached = Callable[[str, int], bytes]
"""Reads a file that a pack names, if it has no more than so many bytes."""


def read_file(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise FileError(f"The file cannot be read: {error.strerror}.", str(path)) from None
    check_size(len(content), str(path), most_bytes)
    return content


def check_size(size: int, file: str, most_bytes: int) -> None:
    if size > most_bytes:
        raise FileError(f"The file is over {most_bytes // 2**20} MB, the most that is read.", file)


def decode_text(content: bytes, file: str, most_bytes: int) -> str:
    check_size(len(content), file, most_bytes)
    # Maps and symbols look like noise, which would count against good UTF-8, so only the first key is
    # sampled. A comment that names an encoding declares nothing.
    text = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, steps=1, chunk_size=16, threshold=1, preemptive_behaviour=False
    ).best()
    if text is None:
        raise FileError("This is not a text file in a known encoding. Save it as UTF-8.", file)
    return str(text)


def beside(pack: Path) -> Attached:
    """The files in a pack's own folder."""

    def read(name: str, most_bytes: int) -> bytes:
        if Path(name).name != name:
            raise FileError(f"{names.quote(name)} must be a plain file name, in the pack's own folder.")
        return read_file(pack.with_name(name), most_bytes)

    return read


def among(uploads: Mapping[str, bytes]) -> Attached:
    """Discord changes the spaces in a file's name."""

    def read(name: str, most_bytes: int) -> bytes:
        if (found := names.find(name, uploads)) is None:
            given = f", only {names.listing(list(map(names.quote, uploads)))}" * bool(uploads)
            raise FileError(f"No file called {names.quote(name)} was uploaded with the pack{given}.")
        check_size(len(uploads[found]), name, most_bytes)
        return uploads[found]

    return read
