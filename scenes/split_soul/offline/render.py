"""The `render` command: a still, a turnaround sheet or one full turn, in the pbr renderer."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from PIL import Image

from config.command_line import CommandLine
from config.failure import Failure
from config.system.terminal import say
from models.scenery.wind import LOOP_SECONDS
from scenes.split_soul.offline.formats import FORMATS, Format, png
from scenes.split_soul.offline.headless import HeadlessContext, Size
from scenes.split_soul.offline.loops import PictureAt
from scenes.split_soul.offline.output import check_output, write_output
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure, stage_figure

SHEET_SIZE = (2560, 1440)
SAMPLES = 3  # Each way, for the figure.
POSES_FRAMED = 24  # With --no-turn, the picture is fitted to this many of the clip's poses.
LONGEST_LOOP = 120  # Seconds.
LATEST_TIME = 86_400  # Seconds.
LONGEST_STEP = 0.25  # Seconds. The springs run on from a frame that was at most this long ago.


class Shot(NamedTuple):
    size: Size
    yaw: float = 0.0  # Radians.
    spin: float = 0.0  # Radians a second.
    zoom: float = 0.0  # From 0 to 1.
    time: float = 0.0
    backdrop: str | None = "night"  # None is transparent.
    seconds: float = 0.0  # How long it lasts.


def render(options: CommandLine) -> None:
    path = options.file
    check_output(path, list(FORMATS))
    kind = FORMATS[path.suffix.lower()]
    is_turning = kind.animated and not options.no_turn
    shot = Shot(
        size=options.size or (SHEET_SIZE if options.sheet else kind.default_size),
        yaw=math.radians(options.yaw % 360),
        spin=math.tau / LOOP_SECONDS if is_turning else 0.0,
        zoom=options.zoom / 100,
        time=options.time,
        backdrop=None if options.transparent else options.backdrop,
    )
    _check_request(path.suffix.lower(), kind, shot, options.sheet)
    figure = stage_figure(options)
    if kind.animated:
        shot = shot._replace(seconds=LOOP_SECONDS if is_turning else _loop_seconds(figure))
    if is_turning:
        figure.repeat_within(shot.seconds)
    for note in figure.notes:
        say(note)

    context = HeadlessContext()
    if options.sheet:
        from scenes.split_soul.offline.sheet import draw_sheet  # Slow to import.

        data = png(
            draw_sheet(context, figure, shot.size, options.yaw, options.transparent, shot.time)
        )
    else:
        with pictures(context, figure, shot) as picture_at:
            data = kind.encode(picture_at, shot.seconds)
    write_output(path, data)


def _loop_seconds(figure: StagedFigure) -> float:
    seconds = figure.clip.seconds
    if not seconds:
        raise Failure("With --no-turn and no moving clip, nothing would move. Render a .png.")
    if seconds > LONGEST_LOOP:
        raise Failure(
            f"The limit for --no-turn is a clip of {LONGEST_LOOP} s. Choose another --clip."
        )
    return seconds


@contextmanager
def pictures(context: HeadlessContext, figure: StagedFigure, shot: Shot) -> Iterator[PictureAt]:
    """Gives a function from the seconds since the shot's start to the picture at that moment."""
    if not shot.seconds:  # A still zooms to where the head is now, not to its whole path.
        figure.advance(shot.time, shot.yaw)
        figure.portrait = figure.present_portrait()
    with context.render_target(shot.size) as target:
        framing = Framing.of(figure, *shot.size)
        showcase = Showcase(
            target.buffer, "pbr", figure, framing, shot.backdrop, SAMPLES, shot.zoom
        )
        if not shot.spin:
            count = POSES_FRAMED if shot.seconds else 1
            moments = (shot.time + shot.seconds * n / count for n in range(count))
            showcase.fill_picture(moments, shot.yaw)
        last = math.inf

        def picture_at(seconds: float) -> Image.Image:
            nonlocal last
            moment, yaw = shot.time + seconds, shot.yaw + shot.spin * seconds
            if 0 < seconds - last <= LONGEST_STEP:
                showcase.pose(moment, yaw)
            else:
                showcase.settle(moment, yaw, shot.spin)
            last = seconds
            return target.picture(transparent=shot.backdrop is None)

        with closing(showcase):
            yield picture_at


def _check_request(suffix: str, kind: Format, shot: Shot, sheet: bool) -> None:
    if sheet and kind.animated:
        raise Failure("A sheet is a still picture. End its name in .png, or leave out --sheet.")
    if sheet and shot.backdrop not in ("night", None):
        raise Failure("A sheet has its own background. Leave out --backdrop, or use --transparent.")
    if sheet and shot.zoom:
        raise Failure("A sheet shows the full figure. Leave out --zoom or --sheet.")
    if shot.backdrop is None and not kind.has_alpha:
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
