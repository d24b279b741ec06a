"""Text files as people save them."""

import codecs
import re
from pathlib import Path

from whitecell.engine.errors import FileError

# Text copied from a chat message brings its code fence. The line stays, so that numbers hold.
_FENCE = re.compile(r"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    marked = [encoding for mark, encoding in _MARKS if content.startswith(mark)]
    if not marked and b"\0" in content[:2]:
        marked = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in marked or ("utf-8-sig", "cp1252"):
        try:
            return _FENCE.sub("", content.decode(encoding).rstrip("\x1a").replace("\ufeff", ""))
        except UnicodeDecodeError:
            continue
    raise FileError("The text cannot be decoded. Save the file as UTF-8.", file)
