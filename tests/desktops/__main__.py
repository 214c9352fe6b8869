"""Starts each scene again and again on real desktops, and checks its whole picture each time.

The right picture is the one that the source draws at the same size with no window manager, where
no frame is ever skipped. So the check needs no stored picture, and outlives any change to the art.
"""

import argparse
import sys
import tempfile
import time
from contextlib import closing
from itertools import count, product
from pathlib import Path

from tests.desktops.desktops import DESKTOPS
from tests.desktops.pictures import black_cells, softened, wrong_cells
from tests.desktops.play import drag_him_round, win_by_mercy
from tests.release.building import LINUX, build_archive, unpack
from tests.window.harness import MAIN, Program, VirtualDisplay

SCREEN = 960, 600  # The first window is then 640x360, which is quick to draw.
SCENES = {
    "launcher": [],
    "undertale1": ["undertale1"],
    "lite": ["split-soul", "--quality", "lite"],
    "pbr": ["split-soul", "--quality", "pbr"],
}
PLAYS = {
    "battle": (win_by_mercy, ["undertale1", "--seed", "1", "--transcript", "-"]),
    "drag": (drag_him_round, ["split-soul", "--narration", "-"]),
}
BUILDS = ("source", "binary")
SETTLING, WATCHED = 0.5, 4.0  # Seconds before the references are taken, and over which.
LONGEST_WAIT = 10  # Seconds for a picture to be whole. A buffer that was missed never is.


class Checker:
    def __init__(self, folder, source, failures):
        self._folders = (folder / f"run-{number}" for number in count())
        self._source = source
        self._failures = failures
        self._references = {}

    def check_start(self, display, command, scene):
        with closing(self._start(display, command, SCENES[scene])) as program:
            program.wait_for_window()
            size = program.size
            if (scene, size) in self._references:
                self._wait_until_whole(program, scene)
                self._check_exit(program)
                return
        # Only now is it known what size this desktop gives a window.
        self._references[scene, size] = self._take_references(scene, size)
        self.check_start(display, command, scene)

    def check_play(self, display, command, name):
        play, arguments = PLAYS[name]
        with closing(self._start(display, command, arguments, "instant_text = true")) as program:
            program.wait_for_window()
            play(program)
            self._check_exit(program)

    def _start(self, display, command, arguments, settings=""):
        folder = next(self._folders)
        folder.mkdir()
        (folder / "settings.toml").write_text(settings)
        return Program(display, folder / "output", arguments, data_dir=folder, command=command)

    def _take_references(self, scene, size):
        arguments = [*SCENES[scene], "--size", "{}x{}".format(*size)]
        with (
            closing(VirtualDisplay(SCREEN, window_manager=False)) as display,
            closing(self._start(display, self._source, arguments)) as program,
        ):
            display.move_pointer(0, SCREEN[1])
            program.wait_for_window()
            time.sleep(SETTLING)
            references, end = [], time.monotonic() + WATCHED
            while time.monotonic() < end:
                references.append(softened(program.screenshot()))
                time.sleep(0.05)
        assert scene == "undertale1" or not black_cells(references[0]), "the reference has holes"
        return references

    def _wait_until_whole(self, program, scene):
        references = self._references[scene, program.size]
        deadline = time.monotonic() + LONGEST_WAIT
        while wrong := wrong_cells(picture := program.screenshot(), references):
            if time.monotonic() > deadline:
                self._failures.mkdir(parents=True, exist_ok=True)
                path = self._failures / f"{scene}-{time.time_ns()}.png"
                picture.save(path)
                raise AssertionError(f"{wrong} cells of the picture are wrong: {path}")
            time.sleep(0.05)

    def _check_exit(self, program):
        ending = program.close(), program.stderr
        assert ending == (0, ""), f"it ended with {ending}"


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.desktops", description=__doc__)
    parser.add_argument("--count", type=int, default=10, help="starts of each scene (default 10)")
    parser.add_argument("--desktops", nargs="+", choices=DESKTOPS, default=[*DESKTOPS])
    parser.add_argument("--builds", nargs="+", choices=BUILDS, default=BUILDS)
    parser.add_argument("--scenes", nargs="*", choices=SCENES, default=[*SCENES])
    parser.add_argument("--plays", nargs="*", choices=PLAYS, default=[*PLAYS])
    parser.add_argument("--binary", type=Path, help="a binary to use, in place of building one")
    parser.add_argument("--source", type=Path, default=MAIN, help="the main.py of another checkout")
    parser.add_argument("--failures", type=Path, default=Path("build/desktops"), metavar="FOLDER")
    return parser.parse_args()


def commands(options, folder):
    for build in options.builds:
        if build == "source":
            yield build, [sys.executable, options.source.absolute()]
        elif options.binary:
            yield build, [options.binary.absolute()]
        else:
            unpacked = unpack(build_archive(LINUX, folder), folder / "binary")
            yield build, [unpacked / "forgotten-build"]


def report(label, times, check, *arguments):
    """Returns how many failed."""
    failures = []
    for _ in range(times):
        try:
            check(*arguments)
        except AssertionError as failure:
            failures.append(failure)
    print(f"{label:32}{times - len(failures)} of {times}", *failures, sep="\n    ", flush=True)
    return len(failures)


def main():
    options, failed = parse_arguments(), 0
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        checker = Checker(folder, [sys.executable, options.source.absolute()], options.failures)
        for (build, command), desktop in product(commands(options, folder), options.desktops):
            with closing(DESKTOPS[desktop](SCREEN)) as display:
                display.move_pointer(0, SCREEN[1])  # Where it lights up no button.
                for scene in options.scenes:
                    label = f"{build} {desktop} {scene}"
                    check = checker.check_start
                    failed += report(label, options.count, check, display, command, scene)
                for play in options.plays:
                    label = f"{build} {desktop} {play}"
                    failed += report(label, 1, checker.check_play, display, command, play)
    print(f"{failed} failed" if failed else "All came up whole.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
