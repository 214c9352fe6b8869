"""Opens the window, handles what works in every scene, and closes it."""

from __future__ import annotations

import contextlib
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
from config.system.exits import STOP_SIGNALS
from config.system.line_file import LineFile
from config.system.overwrites import make_data_dir_for_outputs
from config.system.screenshots import save_screenshot
from config.system.terminal import say
from config.system.window_file import WindowState, load_window_state, store_window_state
from gui.devices.gamepad import GAMEPAD_LOST
from gui.devices.inputs import PRESSED, Inputs
from gui.llvmpipe import use_quick_mipmaps
from gui.narration import Narration, narrate
from gui.screens.notices import Notices
from scenes.context import Context
from scenes.director import Director

if TYPE_CHECKING:
    from scenes.split_soul.staged_figure import StagedFigure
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
    last = None if options.size else load_window_state(options.data_dir)
    try:
        base = open_window(options.size, options.mute, last.size if last else None)
        maximised = bool(last and last.maximised)
        application = Application(base, options, run, figure, narration_file, maximised)
        application.play(FIRST_SCENES[options.command])
        if run:
            run.check_replay()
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
        figure: StagedFigure | None = None,
        narration_file: LineFile | None = None,
        maximised: bool = False,
    ) -> None:
        self._settings_path = options.data_dir / "settings.toml"
        settings, problems = load_settings(self._settings_path)
        settings.fullscreen |= options.fullscreen
        settings.speech |= options.speak
        use_quick_mipmaps(main_window(base))
        self.display = Display(base, self._store_window)
        self.display.may_sleep = not options.replay  # A replay plays on to its end.
        if maximised:
            self.display.maximise()
        if settings.fullscreen:
            self.display.set_fullscreen(True)
        self._notices, notice = Notices(base, lambda: self.director.keep_clear()), self._notify
        narration_file = narration_file or open_narration_file(options)
        self._narration = Narration(settings, narration_file, notice)
        self.context = Context(base, settings, Inputs(base, settings), options, notice)
        self.director = Director(self.context, run, figure)
        for problem in problems[:MOST_PROBLEMS_SHOWN]:
            notice(problem.replace(": ", "\n", 1))  # The file's name is the heading.
        if problems[MOST_PROBLEMS_SHOWN:]:
            notice(f"log.txt names {len(problems) - MOST_PROBLEMS_SHOWN} more.")
        self._interrupted = False
        self.accept(PRESSED, self._act)
        self.accept(SETTINGS_CHANGED, self._apply)
        self.accept(GAMEPAD_LOST, self._report_lost_gamepad)
        # Otherwise the engine closes the window at once, before its state can be read.
        main_window(base).set_close_request_event("close-requested")
        self.accept("close-requested", self._quit)

    def play(self, scene: str) -> None:
        for request in STOP_SIGNALS:
            is_ctrl_c = request is signal.SIGINT
            signal.signal(request, self._interrupt if is_ctrl_c else lambda *_: self._quit())
        on_interrupt(self._interrupt)
        # The engine prints a task's traceback through this hook, and then raises it here too.
        sys.excepthook = lambda *_: None
        try:
            self.director.demand(scene)
            self.context.base.run()
        except SystemExit:  # The system has destroyed the window.
            pass
        except (Failure, KeyboardInterrupt):
            self._close()
            raise
        except Exception as crash:
            self._rescue_replay(crash)
            with contextlib.suppress(Failure):  # The crash is the thing to report.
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
        self._quit()

    def _quit(self) -> None:
        self.display.may_sleep = False
        self.context.quit()

    def _notify(self, text: str) -> None:
        self._notices.post(text)
        narrate(*text.splitlines(), interrupt=False)

    def _report_lost_gamepad(self) -> None:
        is_playing = self.director.state == "Undertale1" and not self.context.options.replay
        paused = "The game is paused. " if is_playing else ""
        self._notify(f"Gamepad disconnected\n{paused}Connect it again, or use the keyboard.")

    def _store_window(self, state: WindowState) -> None:
        if not self.context.options.replay:
            store_window_state(self.context.data_dir, state)

    def _close(self) -> None:
        try:
            if self.director.run:
                self.director.run.close()
        finally:
            self.display.report_state()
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
            self.display.set_fullscreen(context.settings.fullscreen)
        if not context.options.replay:
            try:
                store_setting(self._settings_path, context.settings, name)
            except Failure as failure:
                context.notice(str(failure))
