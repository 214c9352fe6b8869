"""The `clips` and `parts` commands."""

from collections.abc import Iterable

from config.command_line import CommandLine
from config.system.line_file import LineFile
from config.system.terminal import say
from scenes.split_soul.casting import load_figure, part_names


def print_clips(options: CommandLine) -> None:
    if options.model:
        from models.gltf_io.reader import read_clips  # It reads no mesh or texture.

        clips = read_clips(options.model, options.assets)
    else:
        clips = list(load_figure(options).clips)
    digits, rows = len(str(len(clips))), enumerate(clips, 1)
    _print((f"{n:{digits}}  {clip.seconds:6.2f}  {clip.name}" for n, clip in rows), "list of clips")
    if not clips:
        say(f"{options.model} has no clips.")


def print_parts(options: CommandLine) -> None:
    names = part_names(load_figure(options))
    _print(names, "list of parts")
    if not names:
        say(f"{options.model} has no named parts.")


def _print(lines: Iterable[str], what: str) -> None:
    file = LineFile("-", what)
    for line in lines:
        file.write(line)
    file.close()
