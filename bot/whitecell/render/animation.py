"""Pictures joined into a GIF."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image, ImageOps

from whitecell.engine.scenes.colours import FRAME

WIDTH = 640
FRAME_MS = 1500
LAST_FRAME_MS = 4000


def animate(pngs: Iterable[bytes], most_bytes: int) -> bytes:
    """All are as tall as the tallest. Frames are dropped evenly until the file fits."""
    frames: list[Image.Image] = []
    for png in pngs:
        image = Image.open(BytesIO(png)).convert("RGB")
        size = (WIDTH, image.height * WIDTH // image.width)
        frames.append(image.resize(size, Image.Resampling.LANCZOS).quantize(255, Image.Quantize.FASTOCTREE))
    size = (WIDTH, max(frame.height for frame in frames))
    padded = (ImageOps.pad(frame.convert("RGB"), size, color=FRAME, centering=(0, 0)) for frame in frames)
    frames = [frame.quantize(255, Image.Quantize.FASTOCTREE) for frame in padded]
    while True:
        saved = BytesIO()
        durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
        frames[0].save(saved, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
        if saved.tell() <= most_bytes or len(frames) == 1:
            return saved.getvalue()
        frames = frames[::-2][::-1]
