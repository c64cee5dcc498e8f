"""Writing an animation as a GIF."""

import io
from pathlib import Path

from PIL import Image

from sleigh import SleighError
from sleigh.files import create
from sleigh.plugins.show.animation import Animation, Frame

_SIDE_PIXELS = 400
_MOST_PIXELS = 200_000_000  # Pillow holds every frame until it writes.
_SHORTEST_MS = 20  # Viewers slow down anything faster.
_LAST_FRAME_MS = 1500


def write_gif(animation: Animation, path: Path, fps: float) -> None:
    frames = list(animation)
    width, height = max(len(frame[0]) for frame in frames), max(map(len, frames))
    affordable = int((_MOST_PIXELS / (len(frames) * width * height)) ** 0.5)
    scale = max(1, min(_SIDE_PIXELS // max(width, height), affordable))
    cells = [" ", *sorted({cell for frame in frames for row in frame for cell in set(row)} - {" "})]
    palette = [level for cell in cells[:256] for level in animation.colour(cell)]
    numbers = {ord(cell): number % 256 for number, cell in enumerate(cells)}

    def picture(frame: Frame) -> Image.Image:
        text = "".join(row.ljust(width) for row in frame).ljust(width * height)
        image = Image.frombytes("P", (width, height), text.translate(numbers).encode("latin-1"))
        image.putpalette(palette)
        return image.resize((width * scale, height * scale), Image.Resampling.NEAREST)

    pictures = map(picture, frames)
    durations = [max(_SHORTEST_MS, round(1000 / fps))] * (len(frames) - 1) + [_LAST_FRAME_MS]
    data = io.BytesIO()
    first = next(pictures)
    first.save(data, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0, optimize=False)
    if not create(path, data.getvalue()):
        raise SleighError(f"{path} has appeared meanwhile, and is left as it is.")
