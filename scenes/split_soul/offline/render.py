"""The `render` command: a still, a turnaround sheet or one full turn, in the pbr renderer."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from config.failure import Failure
from models.scenery.wind import LOOP_SECONDS
from scenes.split_soul.figure import Figure
from scenes.split_soul.offline.formats import FORMATS, Format, png
from scenes.split_soul.offline.headless import HeadlessContext, Size
from scenes.split_soul.offline.loops import PictureAt
from scenes.split_soul.offline.output import check_output, write_output
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase

SHEET_SIZE = (2560, 1440)
SAMPLES = 3  # Each way, for the figure and the stage. The sky is smooth without.
LATEST_TIME = 86_400  # Seconds.
LONGEST_STEP = 0.25  # Seconds. The springs run on from a frame that was at most this long ago.


class Shot(NamedTuple):
    size: Size
    yaw: float = 0.0  # Radians.
    spin: float = 0.0  # Radians a second.
    zoom: float = 0.0  # From 0 to 1.
    time: float = 0.0
    transparent: bool = False


def render(
    path: Path,
    *,
    model: Path | None = None,
    size: Size | None = None,
    yaw: float = 0.0,
    sheet: bool = False,
    transparent: bool = False,
    zoom: float = 0.0,
    time: float = 0.0,
    clip: str | None = None,
    title: str | None = None,
) -> None:
    """`yaw` is in degrees: 0 faces the camera, and 90 faces the viewer's right. `zoom` is from 0,
    the full figure, to 100, a portrait. `time` is a still's moment, or the start of a turn."""
    check_output(path, list(FORMATS))
    kind = FORMATS[path.suffix.lower()]
    shot = Shot(
        size=size or (SHEET_SIZE if sheet else kind.default_size),
        yaw=math.radians(yaw % 360),
        spin=math.tau / LOOP_SECONDS if kind.animated else 0.0,
        zoom=zoom / 100,
        time=time,
        transparent=transparent,
    )
    _check_request(path.suffix.lower(), kind, shot, sheet)
    figure: Figure
    # Each of these imports is slow, and a command needs only some of them.
    if model:
        from scenes.split_soul.loaded_model import load_model

        loaded = load_model(model, LOOP_SECONDS if kind.animated else None, clip, title)
        figure, caption = loaded, loaded.caption
    else:
        from scenes.split_soul.aoi_ren_figure import AoiRen

        figure, caption = AoiRen(fine=False), None

    context = HeadlessContext()
    if sheet:
        from scenes.split_soul.offline.sheet import draw_sheet

        data = png(draw_sheet(context, figure, caption, shot.size, yaw, transparent, time))
    else:
        with pictures(context, figure, shot) as picture_at:
            data = kind.encode(picture_at, LOOP_SECONDS)
    write_output(path, data)


@contextmanager
def pictures(context: HeadlessContext, figure: Figure, shot: Shot) -> Iterator[PictureAt]:
    """Gives a function from the seconds since the shot's start to the picture at that moment."""
    with context.render_target(shot.size, 1) as target:
        framing = Framing.of(figure, *shot.size)
        showcase = Showcase(
            target.buffer, "pbr", figure, framing, not shot.transparent, SAMPLES, shot.zoom
        )
        last = math.inf

        def picture_at(seconds: float) -> Image.Image:
            nonlocal last
            moment, yaw = shot.time + seconds, shot.yaw + shot.spin * seconds
            if 0 < seconds - last <= LONGEST_STEP:
                showcase.pose(moment, yaw)
            else:
                showcase.settle(moment, yaw, shot.spin)
            last = seconds
            return target.picture(shot.transparent)

        with closing(showcase):
            yield picture_at


def _check_request(suffix: str, kind: Format, shot: Shot, sheet: bool) -> None:
    if sheet and kind.animated:
        raise Failure("A sheet is a still picture. End its name in .png, or leave out --sheet.")
    if sheet and shot.zoom:
        raise Failure("A sheet shows the full figure. Leave out --zoom or --sheet.")
    if shot.transparent and not kind.has_alpha:
        others = sorted((name for name, each in FORMATS.items() if each.has_alpha), reverse=True)
        raise Failure(
            f"A {suffix} cannot have smooth transparent edges. Use {' or '.join(others)}."
        )
    if max(shot.size) > kind.max_side:
        raise Failure(
            f"The limit for a {suffix} is {kind.max_side} pixels a side. Use a smaller --size."
        )
    if shot.time > LATEST_TIME:
        raise Failure(f"The limit for --time is {LATEST_TIME} seconds. Use an earlier moment.")
    if kind.check:
        kind.check()
