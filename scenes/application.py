"""The life of the window: opening it, what works in every scene, and closing it."""

from __future__ import annotations

import logging
import signal
import sys
from typing import TYPE_CHECKING

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase

from config.actions import Action
from config.command_line import CommandLine
from config.failure import Failure
from config.settings import SETTINGS_CHANGED
from config.settings_file import load_settings, store_setting
from config.system.display import Display, main_window
from config.system.engine import log_engine_messages, on_interrupt, open_window
from config.system.line_file import LineFile
from config.system.overwrites import make_data_dir_for_outputs
from config.system.screenshots import save_screenshot
from config.system.terminal import say
from gui.devices.inputs import PRESSED, Inputs
from gui.llvmpipe import use_quick_mipmaps
from gui.narration import Narration, narrate
from gui.screens.overlays import Notices
from scenes.context import Context
from scenes.director import Director

if TYPE_CHECKING:
    from scenes.undertale1.run import Run

FIRST_SCENES = {"launcher": "Launcher", "undertale1": "Undertale1", "split-soul": "SplitSoul"}
MOST_PROBLEMS_SHOWN = 3


def play(options: CommandLine) -> None:
    """Open the window, and return when the player has closed it."""
    run = figure = None
    if options.command == "undertale1":
        from scenes.undertale1.run import Run

        run = Run(options)  # A bad replay is refused before any window shows.
    elif options.command == "split-soul":
        from scenes.split_soul.staged_figure import stage_figure

        figure = stage_figure(options)  # So is a bad model.
        for note in figure.notes:
            say(note)
    narration_file = open_narration_file(options)
    try:
        base = open_window(options.size, options.mute)
        application = Application(base, options, run, narration_file)
        application.director.figure = figure
        application.play(FIRST_SCENES[options.command])
    finally:
        log_engine_messages()


def open_narration_file(options: CommandLine) -> LineFile:
    make_data_dir_for_outputs(options)
    return LineFile(options.narration, "narration")


class Application(DirectObject):
    def __init__(
        self,
        base: ShowBase,
        options: CommandLine,
        run: Run | None = None,
        narration_file: LineFile | None = None,
    ) -> None:
        self._settings_path = options.data_dir / "settings.toml"
        settings, problems = load_settings(self._settings_path)
        settings.fullscreen |= options.fullscreen
        settings.speech |= options.speak
        use_quick_mipmaps(main_window(base))
        self._display = Display(base)
        if settings.fullscreen:
            self._display.set_fullscreen(True)
        self._notices, notice = Notices(base), self._notify
        narration_file = narration_file or open_narration_file(options)
        self._narration = Narration(settings, narration_file, notice)
        self.context = Context(base, settings, Inputs(base, settings), options, notice)
        self.director = Director(self.context, run)
        for problem in problems[:MOST_PROBLEMS_SHOWN]:
            notice(problem.replace(": ", "\n", 1))  # The file's name is the heading.
        if problems[MOST_PROBLEMS_SHOWN:]:
            notice(f"log.txt names {len(problems) - MOST_PROBLEMS_SHOWN} more.")
        self._interrupted = False
        self.accept(PRESSED, self._act)
        self.accept(SETTINGS_CHANGED, self._apply)

    def play(self, scene: str) -> None:
        for request in signal.Signals:
            if request.name in ("SIGTERM", "SIGHUP"):  # Windows has only the first.
                signal.signal(request, lambda *_: self.context.quit())
        signal.signal(signal.SIGINT, self._interrupt)
        on_interrupt(self._interrupt)
        # The engine prints a task's traceback through this hook, and then raises it here too.
        sys.excepthook = lambda *_: None
        try:
            self.director.demand(scene)
            self.context.base.run()
        except SystemExit:  # The window's X.
            pass
        except (Failure, KeyboardInterrupt):
            self._close()
            raise
        except Exception as crash:
            self._rescue_replay(crash)
            self._narration.close()
            raise
        finally:
            sys.excepthook = sys.__excepthook__
        self._close()
        if self._interrupted:
            raise KeyboardInterrupt

    def _interrupt(self, *_: object) -> None:
        """Ctrl+C waits for the end of the frame, so that no tick is left half done."""
        if self._interrupted:
            raise KeyboardInterrupt
        self._interrupted = True
        self.context.quit()

    def _notify(self, text: str) -> None:
        self._notices.post(text)
        narrate(*text.splitlines(), interrupt=False)

    def _close(self) -> None:
        if self.director.run:
            self.director.run.close()
        self._narration.close()

    def _rescue_replay(self, crash: Exception) -> None:
        try:
            if self.director.run and (replay := self.director.run.rescue()):
                crash.add_note(f"A replay of the run is in {replay}.")
        except Exception:
            logging.exception("The replay could not be kept")

    def _act(self, action: Action) -> None:
        context = self.context
        if action is Action.FULLSCREEN:
            context.settings.change("fullscreen", not context.settings.fullscreen)
        elif action is Action.SCREENSHOT:
            try:
                path = save_screenshot(context.base, context.data_dir / "screenshots")
                context.notice(f"Screenshot saved\n{path}")
            except Failure as failure:
                context.notice(str(failure))

    def _apply(self, name: str) -> None:
        context = self.context
        if name == "fullscreen":
            self._display.set_fullscreen(context.settings.fullscreen)
        if not context.options.replay:
            try:
                store_setting(self._settings_path, context.settings, name)
            except Failure as failure:
                context.notice(str(failure))
