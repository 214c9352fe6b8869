"""The state machine that switches between scenes."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from direct.fsm.FSM import FSM

from config.actions import Action
from config.system.heap import release_memory
from gui.devices.inputs import PRESSED
from gui.widgets.theme import MINT, SKY
from scenes.context import Context

if TYPE_CHECKING:
    from collections.abc import Callable

    from gui.screens.launcher import Card
    from gui.widgets.ui_layer import UiLayer
    from models.rect import Rect
    from scenes.split_soul.staged_figure import StagedFigure
    from scenes.undertale1.run import Run

PAUSED = "Paused where you left it."
WON = "You won. Start again, and see who notices."


class Director(FSM):
    """Each scene is imported as it is entered, so that the first one opens sooner."""

    def __init__(self, context: Context, run: Run | None, figure: StagedFigure | None) -> None:
        super().__init__("director")
        self.defaultTransitions = {
            "Off": ["Launcher", "Undertale1", "SplitSoul"],
            "Launcher": ["Options", "LeaveRun", "Undertale1", "SplitSoul"],
            "LeaveRun": ["Launcher", "Undertale1"],
            "Options": ["Launcher"],
            "Undertale1": ["Launcher"],
            "SplitSoul": ["Launcher"],
        }
        self.run = run  # Outlives its scene, so that the launcher can resume it.
        self.figure = figure  # From the command line. None builds Aoi Ren.
        # What a notice must not cover in the current scene, besides its DirectButtons.
        self.keep_clear: Callable[[], list[Rect]] = list
        self._context = context
        self._closers: list[Callable[[], None]] = []
        self.accept(PRESSED, self._go_back)

    def close(self) -> None:
        self.cleanup()
        self.ignore_all()

    def enterLauncher(self) -> None:
        from gui.screens.launcher import Card, Launcher

        undertale1 = Card(
            title="Undertale1",
            summary="A tiny RPG that should not exist.",
            picture="undertale1.png",
            crop=0.5,
            accent=MINT,
            verb="Play",
            open=partial(self.demand, "Undertale1"),
        )
        if self.run and self.run.in_progress:
            undertale1 = self._with_paused_run(undertale1, self.run)
        split_soul = Card(
            title="Split Soul",
            summary="A ronin in the moonlight, from every side.",
            picture="split-soul.png",
            crop=0,
            accent=SKY,
            verb="View",
            open=partial(self.demand, "SplitSoul"),
        )
        came_from = {"SplitSoul": split_soul.title, "Options": "Options"}
        self._show(
            Launcher(
                self._context.base,
                self._context.inputs,
                [undertale1, split_soul],
                on_options=partial(self.demand, "Options"),
                on_quit=self._context.quit,
                focus=came_from.get(str(self.oldState), undertale1.title),
            )
        )

    def enterLeaveRun(self) -> None:
        from gui.screens.question import Answer, Question

        self._show(
            Question(
                self._context.base,
                self._context.inputs,
                "Leave this run?",
                "It is not saved. All that you did since the last save will be lost.",
                safe=Answer("Keep the run", partial(self.demand, "Launcher")),
                risky=Answer("Leave it", self._open_title),
            )
        )

    def enterOptions(self) -> None:
        from gui.screens.options import Options
        from scenes.undertale1.cues.volume_sample import VolumeSample

        context, leave = self._context, partial(self.demand, "Launcher")
        self._show(Options(context.base, context.settings, context.inputs, on_close=leave))
        self._closers.append(VolumeSample(context.base, context.settings).close)

    def enterUndertale1(self) -> None:
        from scenes.undertale1.run import Run
        from scenes.undertale1.scene import Undertale1Scene

        context = self._context
        self.run = self.run or Run(context.options)
        scene = Undertale1Scene(context, self.run)
        self._closers.append(scene.close)
        self.keep_clear = scene.control_boxes

    def enterSplitSoul(self) -> None:
        from gui.screens.back_hint import ShowcaseHint
        from scenes.split_soul.scene import SplitSoulScene
        from scenes.split_soul.staged_figure import stage_figure

        context = self._context
        quality = context.options.quality or context.settings.renderer
        figure = self.figure or stage_figure(context.options)
        self._closers.append(SplitSoulScene(context, quality, figure).close)
        hint = ShowcaseHint(context.base, context.inputs)
        self._show(hint)
        self.keep_clear = lambda: [hint.zoom_box]

    def defaultExit(self) -> None:
        self.keep_clear = list
        if self._closers:
            while self._closers:
                self._closers.pop()()
            release_memory()

    def _show(self, layer: UiLayer) -> None:
        self._closers.append(layer.destroy)

    def _with_paused_run(self, card: Card, run: Run) -> Card:
        from scenes.undertale1.controls import ACTIONS
        from scenes.undertale1.views.painter import Painter

        context = self._context
        painter = Painter(run.game, lambda key: context.inputs.label(ACTIONS[key]), lambda _: None)
        frame = painter.paint(reduced_motion=True).flatten()
        painter.close()
        card = replace(card, summary=PAUSED, verb="Resume", paused=frame)
        if context.options.replay:
            return card
        summary = WON if run.game.can_go_back else PAUSED
        is_saved = run.game.progress == run.game.saved and not run.game.battle
        leave = self._open_title if is_saved else partial(self.demand, "LeaveRun")
        return replace(card, summary=summary, extra={"Title screen": leave})

    def _open_title(self) -> None:
        if self.run:
            self.run.to_title()
        self.demand("Undertale1")

    def _go_back(self, action: Action) -> None:
        if action is Action.BACK and self.state in ("Undertale1", "SplitSoul"):
            self.demand("Launcher")
