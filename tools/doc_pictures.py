"""Draws the pictures in docs/images, from computer games.

python -m tools.doc_pictures
"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from whitecell import Match

FOLDER = Path(__file__).parents[1] / "docs" / "images"
PAGE_WIDTH, BANNER_HEIGHT, GAP = 900, 480, 8
POSITIONS = {
    "ww3": ("standard", 95),
    "east-west": ("fulda", 24),
    "waw85": ("tank-meeting", 30),
    "nato-warsaw": ("short", 32),
    "deluxe": ("full", 12),
}
"""A scenario, and how many orders into it."""


def board(game):
    scenario, orders = POSITIONS[game]
    match = Match.new(game, scenario, seed=3)
    for _ in range(orders):
        seat = match.waiting()[0]
        match.order(seat, match.advise(seat))
    return Image.open(BytesIO(match.picture(None))).convert("RGB")


def scaled(image, factor):
    return image.resize([round(side * factor) for side in image.size], Image.Resampling.LANCZOS)


def side_by_side(images):
    parts = [scaled(image, BANNER_HEIGHT / image.height) for image in images]
    banner = Image.new("RGB", (sum(part.width + GAP for part in parts) - GAP, BANNER_HEIGHT), "white")
    left = 0
    for part in parts:
        banner.paste(part, (left, 0))
        left += part.width + GAP
    return banner


if __name__ == "__main__":
    boards = {game: board(game) for game in POSITIONS}
    pictures = {game: scaled(image, PAGE_WIDTH / image.width) for game, image in boards.items()}
    for name, picture in (pictures | {"games": side_by_side(boards.values())}).items():
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)
