"""A picture that a pack brings. It stays on the server that it was uploaded to."""

from typing import TypeVar

from msgspec import Struct, structs

D = TypeVar("D", bound=Struct)


class Upload(Struct, frozen=True):
    """A game's data may have optional fields of this type. A pack gives `file`, and the loader the rest."""

    file: str
    jpeg: bytes = b""
    size: tuple[int, int] = (0, 0)
    """Of the file as it was uploaded, in pixels."""


def without_uploads(data: D) -> D:
    uploads = (name for name in data.__struct_fields__ if isinstance(getattr(data, name), Upload))
    return structs.replace(data, **dict.fromkeys(uploads))
