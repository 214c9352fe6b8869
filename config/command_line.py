"""The commands and their arguments. It imports little, so that --help answers at once."""

import argparse
import contextlib
import math
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NoReturn

from config import FAILURE_PREFIX, MODEL_SUFFIXES, NAME, VERSION
from config.failure import Failure
from config.system.folders import default_data_dir
from config.system.terminal import print_out, printable

LARGEST_WINDOW = 8192
BACKDROPS = ("night", "studio")
# The arguments that the launcher does not take, and the commands that do.
COMMANDS_OF = {
    "--record": "undertale1",
    "--replay": "undertale1",
    "--quality": "split-soul",
    "--model": "split-soul or render",
    "--motion": "split-soul, render or export",
    "--assets": "split-soul, render, export, clips or parts",
    "--clip": "split-soul or render",
    "--expression": "split-soul or render",
    "--hide": "split-soul or render",
    "--title": "split-soul or render",
    "--yaw": "split-soul or render",
    "--zoom": "render",
    "--time": "render",
    "--sheet": "render",
    "--transparent": "render",
    "--backdrop": "render",
    "--no-turn": "render",
    "--yes": "forget",
}


@dataclass(frozen=True)
class CommandLine:
    command: str = "launcher"
    data_dir: Path = field(default_factory=default_data_dir)
    size: tuple[int, int] | None = None
    force: bool = False

    # The window.
    fullscreen: bool = False
    mute: bool = False
    speak: bool = False
    narration: str | None = None  # A file's name, or "-" for standard output.

    # undertale1 and forget.
    seed: int | None = None
    transcript: str | None = None  # A file's name, or "-" for standard output.
    no_memory: bool = False
    record: Path | None = None
    replay: Path | None = None
    yes: bool = False

    # The figure, for split-soul, render, export, clips and parts.
    model: Path | None = None  # None means Aoi Ren.
    motion: Path | None = None
    assets: Path | None = None
    clip: str | None = None  # A name, a number or "rest".
    expression: str | None = None
    hide: tuple[str, ...] = ()
    title: str | None = None
    yaw: float = 0.0
    yaw_given: bool = False  # Without --yaw, the window chooses its opening view.
    quality: Literal["auto", "pbr", "lite"] | None = None  # None leaves it to the settings.

    # render and export.
    file: Path = Path()  # The output.
    zoom: float = 0.0  # From 0, the full figure, to 100, a portrait.
    time: float = 0.0
    sheet: bool = False
    transparent: bool = False
    backdrop: str = "night"  # One of BACKDROPS, or six hex digits in lower case.
    no_turn: bool = False


def parse_command_line(arguments: Sequence[str] | None = None) -> CommandLine:
    """Exits with status 2 on a mistake, and with 0 after --help or --version."""
    parser = _parser()
    given = vars(
        parser.parse_args(_opening_a_model(sys.argv[1:] if arguments is None else arguments))
    )
    given["hide"] = tuple(given.get("hide", ()))
    given["yaw_given"] = "yaw" in given
    return CommandLine(**{name: value for name, value in given.items() if value is not None})


def _opening_a_model(arguments: Sequence[str]) -> list[str]:
    """Rewrites `FILE.glb`, which "Open with" passes, as `split-soul --model FILE.glb`."""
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

    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse's own method ignores a failed write of --help or --version."""
        if file is not sys.stdout:
            super()._print_message(message, file)
            return
        try:
            print_out(message.removesuffix("\n"))
        except Failure as failure:
            self.exit(1, f"{FAILURE_PREFIX}{failure}\n")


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
    # Without this, `--quality lite` would be reported as the unknown command "lite".
    parser.add_argument(*COMMANDS_OF, action=_NeedsCommand, nargs="?", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        # A default here would overwrite an argument that was written before the command.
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

    export = command("export", "write Aoi Ren, rigged and animated, as glTF, VRM or BAM")
    export.add_argument("file", type=_path, metavar="FILE.glb|.vrm|.bam")
    _add_motion_argument(export)
    _add_assets_argument(export)
    _add_force_argument(export)

    render = command("render", "write a picture, or one full turn, of Aoi Ren or of your model")
    render.add_argument("file", type=_path, metavar="FILE", help="a .png, .gif, .webp or .mp4")
    _add_figure_arguments(render)
    render.add_argument("--size", type=_size, metavar="WxH", help="the picture's size in pixels")
    render.add_argument(
        "--zoom", type=_zoom, metavar="0..100", help="from the full figure to a portrait"
    )
    render.add_argument(
        "--time", type=_seconds, metavar="SECONDS", help="the clip's time, for a .png"
    )
    render.add_argument("--sheet", action="store_true", help="a turnaround sheet of four views")
    render.add_argument("--transparent", action="store_true", help="the figure alone")
    render.add_argument(
        "--backdrop",
        type=_backdrop,
        metavar="night|studio|RRGGBB",
        help="what is behind the figure (default: night)",
    )
    render.add_argument("--no-turn", action="store_true", help="play the clip without turning")

    for listing in (
        command("clips", "list a model's animations: number, seconds and name"),
        command("parts", "list the names in a model that --hide takes"),
    ):
        listing.add_argument(
            "model",
            type=_path,
            nargs="?",
            default=None,
            metavar="FILE",
            help="a .glb, .gltf or .vrm (default: Aoi Ren)",
        )
        _add_assets_argument(listing)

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
    _add_force_argument(parser)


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
        "--model",
        type=_path,
        metavar="FILE",
        help="a .glb, .gltf or .vrm to show in place of Aoi Ren",
    )
    _add_motion_argument(parser)
    parser.add_argument(
        "--clip", metavar="NAME|NUMBER|rest", help="the animation to play (default: the idle)"
    )
    parser.add_argument("--expression", metavar="NAME", help="the face to make, such as happy")
    parser.add_argument(
        "--hide",
        action="append",
        metavar="NAME",
        help="leave out a part that `parts` lists; * matches anything; may be repeated",
    )
    _add_assets_argument(parser)
    parser.add_argument("--title", metavar="TEXT", help="the name to show for the figure")


def _add_motion_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--motion", type=_path, metavar="FILE", help="take the animations from this file"
    )


def _add_assets_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--assets", type=_path, metavar="DIR", help="another folder that the model may read from"
    )


def _add_force_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="let an output replace a file of another kind"
    )


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    # Windows' shells leave "~" as it is, and so does every shell in --data-dir=~/x.
    return Path(text).expanduser() if text.startswith(("~/", "~\\")) else Path(text)


def _file_or_dash(text: str) -> str:
    return str(_path(text)) if text.startswith("~") else text


def _backdrop(text: str) -> str:
    word = text.strip().lower()
    if word in BACKDROPS or re.fullmatch(r"#?[0-9a-f]{6}", word):
        return word.removeprefix("#")
    raise argparse.ArgumentTypeError(f"{text!r} is not night, studio or a colour such as 00b140")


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
