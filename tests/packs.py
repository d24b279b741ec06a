"""Packs written out in a test."""

from io import BytesIO
from textwrap import dedent

import pytest
from PIL import Image

from whitecell import Match
from whitecell.engine.errors import FileError
from whitecell.engine.matches.umpire import Umpire
from whitecell.engine.packs.files import among
from whitecell.engine.packs.rulesets import build_ruleset, read_pack
from whitecell.engine.rules.adjustables import Finder
from whitecell.engine.rules.dice import Key


def ruleset_of(text, files=None):
    pack = read_pack(dedent(text).lstrip().encode(), "mine.yaml", attached=among(files or {}))
    return build_ruleset(pack.game, pack=pack)


def started(text, files=None, seed=1):
    return Match(Umpire.start(ruleset_of(text, files), Key.new(0, seed))[0])


def faults(text, files=None):
    """Each as its line and its cause."""
    with pytest.raises(FileError) as refusal:
        ruleset_of(text, files)
    return [(each.line, each.cause) for each in refusal.value.faults]


def now(match, path):
    return Finder(match._umpire.adjustables()).find(path).adjustable.now


def picture_file(size=(1200, 800), colour="#d02090", kind="PNG"):
    Image.new("RGB", size, colour).save(saved := BytesIO(), kind)
    return saved.getvalue()


def share_of_pink(png):
    """Of a picture, that has the colour of `picture_file`."""
    image = Image.open(BytesIO(png)).convert("RGB").resize((100, 100), Image.Resampling.NEAREST)
    return (
        sum(count for count, (r, g, b) in image.getcolors(10_000) if r > 180 and g < 110 < b < 190) / 10_000
    )
