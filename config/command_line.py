"""The commands and their arguments. Light on imports, so that --help answers at once."""

import argparse
import contextlib
import math
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NoReturn

from config import MODEL_SUFFIXES, NAME, VERSION
from config.system.folders import default_data_dir
from config.system.terminal import printable

LARGEST_WINDOW = 8192
# The arguments that the launcher does not take.
COMMANDS_OF = {
    "--record": "undertale1",
    "--replay": "undertale1",
    "--quality": "split-soul",
    "--model": "split-soul or render",
    "--clip": "split-soul or render",
    "--title": "split-soul or render",
    "--yaw": "split-soul or render",
    "--zoom": "render",
    "--time": "render",
    "--sheet": "render",
    "--transparent": "render",
    "--yes": "forget",
}


@dataclass(frozen=True)
class CommandLine:
    command: str = "launcher"
    data_dir: Path = field(default_factory=default_data_dir)
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    seed: int | None = None
    transcript: str | None = None  # A file's name, or "-" for standard output.
    no_memory: bool = False
    record: Path | None = None
    replay: Path | None = None
    quality: Literal["auto", "pbr", "lite"] | None = None  # None leaves it to the settings.
    model: Path | None = None
    file: Path = Path()
    yaw: float = 0.0
    sheet: bool = False
    transparent: bool = False
    yes: bool = False
    speak: bool = False
    narration: str | None = None  # As `transcript`.
    zoom: float = 0.0  # From 0, the full figure, to 100, a portrait.
    time: float = 0.0
    clip: str | None = None  # A name, a number or "rest".
    title: str | None = None
    yaw_given: bool = False  # Without --yaw, the window opens on a view of its own choosing.


def parse_command_line(arguments: Sequence[str] | None = None) -> CommandLine:
    """Exits with status 2 on a mistake, and with 0 after --help or --version."""
    parser = _parser()
    given = vars(
        parser.parse_args(_opening_a_model(sys.argv[1:] if arguments is None else arguments))
    )
    for flag in ("clip", "title"):
        if flag in given and "model" not in given:
            parser.error(f"--{flag} needs --model FILE")
    given["yaw_given"] = "yaw" in given
    return CommandLine(**{name: value for name, value in given.items() if value is not None})


def _opening_a_model(arguments: Sequence[str]) -> list[str]:
    """A model in the command's place is what "Open with" gives: show it."""
    parser = _Parser(prog="forgotten-build", add_help=False, allow_abbrev=False)
    for add in (_add_common_arguments, _add_window_arguments, _add_run_arguments):
        add(parser)
    first, *_ = [*parser.parse_known_args(arguments)[1], ""]
    if not first.lower().endswith(MODEL_SUFFIXES) or first.startswith("--"):
        return list(arguments)
    others = list(arguments)
    others.remove(first)
    return ["split-soul", f"--model={first}", *others]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="forgotten-build",
        description=f"{NAME}: a tiny, eerie RPG and a moonlit character showcase. "
        "With no command, it opens the launcher; with a .glb, .gltf or .vrm file, it shows it.",
        epilog="For a command's own arguments: forgotten-build COMMAND --help",
        argument_default=argparse.SUPPRESS,
    )
    _add_common_arguments(parser)
    _add_window_arguments(parser)
    _add_run_arguments(parser)
    # Left unknown, such an argument's value would be reported as a mistyped command.
    parser.add_argument(*COMMANDS_OF, action=_NeedsCommand, nargs="?", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        # Suppressed defaults let an argument that was written before the command stand.
        added = commands.add_parser(
            name, help=summary, description=summary, argument_default=argparse.SUPPRESS
        )
        _add_common_arguments(added)
        return added

    undertale1 = command("undertale1", "play Undertale1")
    _add_window_arguments(undertale1)
    _add_run_arguments(undertale1)
    replay = undertale1.add_mutually_exclusive_group()
    replay.add_argument("--record", type=_path, metavar="FILE", help="write this run as a replay")
    replay.add_argument("--replay", type=_path, metavar="FILE", help="show a recorded run")

    split_soul = command("split-soul", "look at Aoi Ren")
    _add_window_arguments(split_soul)
    split_soul.add_argument(
        "--quality", choices=["auto", "pbr", "lite"], help="the renderer (default: as in Options)"
    )
    _add_figure_arguments(split_soul)

    export = command("export", "write Aoi Ren, rigged and animated, as glTF or VRM")
    export.add_argument("file", type=_path, metavar="FILE.glb|.vrm")

    render = command("render", "write a picture, or one full turn, of Aoi Ren or of your model")
    render.add_argument("file", type=_path, metavar="FILE", help="a .png, .gif, .webp or .mp4")
    _add_figure_arguments(render)
    render.add_argument("--size", type=_size, metavar="WxH", help="the picture's size in pixels")
    render.add_argument(
        "--zoom", type=_zoom, metavar="0..100", help="from the full figure to a portrait"
    )
    render.add_argument("--time", type=_seconds, metavar="SECONDS", help="a still's moment")
    render.add_argument("--sheet", action="store_true", help="a turnaround sheet of four views")
    render.add_argument("--transparent", action="store_true", help="the figure alone")

    clips = command("clips", "list a model's animations: number, seconds and name")
    clips.add_argument("file", type=_path, metavar="FILE", help="a .glb, .gltf or .vrm")

    forget = command("forget", "erase what Undertale1 remembers, and keep the save")
    forget.add_argument("--yes", action="store_true", help="do not ask first")
    return parser


class _NeedsCommand(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: str | None = None,
    ) -> None:
        parser.error(f"write {option_string} after its command, {COMMANDS_OF[str(option_string)]}")


def _add_common_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"{NAME} {VERSION}")
    parser.add_argument(
        "--data-dir", type=_path, metavar="DIR", help="the folder for saves, options and the log"
    )


def _add_window_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_window_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the display")
    parser.add_argument("--mute", action="store_true", help="make no sound")
    parser.add_argument("--speak", action="store_true", help="read the screen aloud")
    parser.add_argument(
        "--narration",
        type=_file_or_dash,
        metavar="FILE",
        help="write each line that --speak would say (- for stdout)",
    )


def _add_run_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="fix Undertale1's bullet patterns")
    parser.add_argument(
        "--transcript",
        type=_file_or_dash,
        metavar="FILE",
        help="write each text that Undertale1 shows (- for stdout)",
    )
    parser.add_argument(
        "--no-memory", action="store_true", help="let Undertale1 remember nothing but the save"
    )


def _add_figure_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--yaw", type=_degrees, metavar="DEGREES", help="0 faces the camera")
    parser.add_argument(
        "--model", type=_path, metavar="FILE", help="a .glb, .gltf or .vrm to stand in his place"
    )
    parser.add_argument(
        "--clip", metavar="NAME|NUMBER|rest", help="the model's animation (default: its idle)"
    )
    parser.add_argument("--title", metavar="TEXT", help="the name to show for the model")


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    # Windows' shells leave "~" as it is, and so does every shell in --data-dir=~/x.
    return Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)


def _file_or_dash(text: str) -> str:
    return str(_path(text)) if text.startswith("~") else text


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9][0-9]{0,8})[xX]([1-9][0-9]{0,8})", text.strip())
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(match[1]), int(match[2])


def _window_size(text: str) -> tuple[int, int]:
    size = _size(text)
    if max(size) > LARGEST_WINDOW:
        raise argparse.ArgumentTypeError(f"a window's side is at most {LARGEST_WINDOW} pixels")
    return size


def _number(what: str, least: float = -math.inf, most: float = math.inf) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with contextlib.suppress(ValueError):
            if math.isfinite(number := float(text)) and least <= number <= most:
                return number
        raise argparse.ArgumentTypeError(f"{text!r} is not {what}")

    return parse


_degrees = _number("an angle such as 45")
_zoom = _number("a number from 0 to 100", 0, 100)
_seconds = _number("a time in seconds, such as 1.5", 0)
