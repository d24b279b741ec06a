"""Pictures joined into a GIF."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image

WIDTH = 640
FRAME_MS = 900
LAST_FRAME_MS = 4000


def animate(pngs: Iterable[bytes], most_bytes: int) -> bytes:
    """Every frame takes the first one's shape. Frames are dropped evenly until the file fits."""
    frames: list[Image.Image] = []
    for png in pngs:
        image = Image.open(BytesIO(png)).convert("RGB")
        size = frames[0].size if frames else (WIDTH, image.height * WIDTH // image.width)
        frames.append(image.resize(size, Image.Resampling.LANCZOS).quantize(255, Image.Quantize.FASTOCTREE))
    while True:
        saved = BytesIO()
        durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
        frames[0].save(saved, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
        if saved.tell() <= most_bytes or len(frames) == 1:
            return saved.getvalue()
        frames = frames[::-2][::-1]
