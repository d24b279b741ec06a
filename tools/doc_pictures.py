"""Draws the pictures in docs/images, from computer games.

python -m tools.doc_pictures
"""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.web.finger import DESK, PHONE, open_browser
from tests.web.hosting import hosted_club, link_of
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


def side_by_side(images, height):
    parts = [scaled(image, height / image.height) for image in images]
    banner = Image.new("RGB", (sum(part.width + GAP for part in parts) - GAP, height), "white")
    left = 0
    for part in parts:
        banner.paste(part, (left, 0))
        left += part.width + GAP
    return banner


async def live_map(folder):
    """Germany's first turn: a stack that has been tapped on a phone, and an attack in the draft at a desk."""
    async with hosted_club(Path(folder) / "whitecell.db") as club, open_browser() as open_link:
        await club.start(game="deluxe", scenario="full")
        await club.first.order((await club.match()).advise("germany"))
        link = await link_of(club.first)
        desk, phone = [
            await open_link(link, device, color_scheme=scheme)
            for device, scheme in ((DESK, "dark"), (PHONE, "light"))
        ]
        await desk.page.evaluate(
            "import('./main.js').then(({ board }) => board.map.panBy([-180, 90], { animate: false }))"
        )
        for place in ("Holland/Belgium", "France", "Western Germany", "France"):
            await desk.point(place)
        await phone.point("Germany")
        await asyncio.sleep(2)
        return [Image.open(BytesIO(await each.page.screenshot())).convert("RGB") for each in (phone, desk)]


if __name__ == "__main__":
    boards = {game: board(game) for game in POSITIONS}
    pictures = {game: scaled(image, PAGE_WIDTH / image.width) for game, image in boards.items()}
    with TemporaryDirectory() as scratch:
        pictures["live-map"] = side_by_side(asyncio.run(live_map(scratch)), 800)
    for name, picture in (pictures | {"games": side_by_side(boards.values(), BANNER_HEIGHT)}).items():
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)
