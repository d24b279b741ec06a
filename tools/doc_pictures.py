"""Draws the pictures in docs/images.

python -m tools.doc_pictures
"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from whitecell import Match

FOLDER = Path(__file__).parents[1] / "docs" / "images"


def ww3():
    """The board in the middle of a war, beside a hand."""
    match = Match.new("ww3", seed=3)
    while (board := match.view(None)["board"])["day"] < 4 or board["phase"] != "naval":
        seat = match.waiting()[0]
        match.order(seat, match.advise(seat))
    umpire = match._umpire
    pngs = match.picture(None), umpire.game.panel_picture(umpire.sight("nato"), None).png
    board, hand = (Image.open(BytesIO(png)).convert("RGB") for png in pngs)
    both = Image.new("RGB", (board.width + hand.width, board.height), board.getpixel((0, 0)))
    both.paste(board)
    both.paste(hand, (board.width, (board.height - hand.height) // 2))
    return both.resize((1400, both.height * 1400 // both.width), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    ww3().quantize(256).save(FOLDER / "ww3.png", optimize=True)
