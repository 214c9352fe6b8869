"""The `render` command: a still, a turnaround sheet or one full turn, in the pbr renderer."""

import io
import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PIL import Image

from config.failure import Failure
from models.aoi_ren.idle import LOOP_SECONDS
from scenes.split_soul.aoi_ren_figure import AoiRen
from scenes.split_soul.figure import Figure
from scenes.split_soul.offline import loops
from scenes.split_soul.offline.headless import HeadlessContext, Size
from scenes.split_soul.offline.output import check_output, write_output
from scenes.split_soul.offline.sheet import draw_sheet
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase

STILL_SIZE, SHEET_SIZE, LOOP_SIZE = (1920, 1080), (2560, 1440), (400, 500)
LARGEST_STILL, LARGEST_LOOP = 4096, 1920  # Pixels a side.
STILL_SAMPLES, LOOP_SAMPLES = 3, 1.5  # Each way, on top of the renderer's own multisampling.


def render(
    path: Path,
    *,
    model: Path | None = None,
    size: Size | None = None,
    yaw: float = 0.0,
    sheet: bool = False,
    transparent: bool = False,
) -> None:
    """`yaw` is in degrees: 0 faces the camera, and 90 faces the viewer's right."""
    check_output(path, [".png", ".gif", ".webp"])
    kind = path.suffix.lower()
    size = size or (SHEET_SIZE if sheet else STILL_SIZE if kind == ".png" else LOOP_SIZE)
    _check_request(kind, size, sheet, transparent)
    figure, guest_name = _figure(model, looping=kind != ".png")

    context = HeadlessContext()
    if sheet:
        data = _png(draw_sheet(context, figure, guest_name, size, yaw, transparent))
    elif kind == ".png":
        with _turning(context, figure, size, STILL_SAMPLES, yaw, transparent) as picture_at:
            data = _png(picture_at(0.0))
    else:
        with _turning(context, figure, size, LOOP_SAMPLES, yaw, transparent) as picture_at:
            data = (loops.gif if kind == ".gif" else loops.webp)(picture_at, LOOP_SECONDS)
    write_output(path, data)


def _check_request(kind: str, size: Size, sheet: bool, transparent: bool) -> None:
    if sheet and kind != ".png":
        raise Failure("A sheet is a still picture. End its name in .png, or leave out --sheet.")
    if transparent and kind == ".gif":
        raise Failure("A GIF cannot have smooth transparent edges. Use .webp or .png.")
    largest = LARGEST_STILL if kind == ".png" else LARGEST_LOOP
    if max(size) > largest:
        raise Failure(f"The limit for a {kind} is {largest} pixels a side. Use a smaller --size.")


def _figure(model: Path | None, looping: bool) -> tuple[Figure, str | None]:
    if model is None:
        return AoiRen(fine=True), None
    from scenes.split_soul.loaded_model import load_model  # Slow to import.

    guest = load_model(model, LOOP_SECONDS if looping else None)
    return guest, guest.name


@contextmanager
def _turning(
    context: HeadlessContext,
    figure: Figure,
    size: Size,
    samples: float,
    yaw: float,
    transparent: bool,
) -> Iterator[Callable[[float], Image.Image]]:
    """The picture at each moment of one full turn, which takes one loop of the idle."""
    with context.render_target(size, samples) as target:
        framing = Framing.fitted(target.width, target.height, reach=figure.reach)
        showcase = Showcase(target.buffer, "pbr", figure, framing, staged=not transparent)

        def picture_at(seconds: float) -> Image.Image:
            showcase.pose(seconds, math.radians(yaw % 360) + math.tau * seconds / LOOP_SECONDS)
            return target.picture(transparent)

        with closing(showcase):
            yield picture_at


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
