"""Undertale1's scene. Each frame it steps the rules, then updates the picture and the sound."""

from direct.showbase.MessengerGlobal import messenger
from direct.task.Task import Task

from gui.screens.pixel_back_hint import PixelBackHint
from gui.screens.pixel_button import window_rect
from gui.screens.touch_pad import TouchPad
from models.rect import Rect
from scenes.context import Context
from scenes.undertale1.controls import Controls
from scenes.undertale1.jukebox import Jukebox
from scenes.undertale1.narrator import Narrator
from scenes.undertale1.replay import Playback
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.run import Run
from scenes.undertale1.ticker import Ticker
from scenes.undertale1.views.battle import ARENA
from scenes.undertale1.views.pointer_targets import (
    boxes_pad_must_not_cover,
    pad_actions,
    text_boxes,
)
from scenes.undertale1.views.window import Views

TASK = "undertale1"
AFTER_INPUT = 1  # A task's sort. The engine dispatches events at 0, and draws at 50.
# These end a frame's ticks early, so that a slow machine still draws every text.
NEW_TEXT = {Fact.SCREEN_CHANGED, Fact.PHASE_CHANGED, Fact.LINE_BEGUN, Fact.FLASHED}


class Undertale1Scene:
    def __init__(self, context: Context, run: Run) -> None:
        base, settings, inputs = context.base, context.settings, context.inputs
        self._context = context
        self._run = run
        self._ticker = Ticker()
        self._controls = controls = Controls(inputs, settings)
        self._views = views = Views(
            base, run.game, settings, inputs, run.transcript.write, controls.choose, controls.follow
        )
        self._jukebox = Jukebox(base, run.game, settings)
        self._narrator = Narrator(context, run.game, controls)
        self._touch_pad = TouchPad(
            base,
            settings,
            inputs,
            lambda: pad_actions(views.frame),
            lambda: boxes_pad_must_not_cover(views.frame),
            lambda: views.frame.figures,
        )
        self._back_hint = PixelBackHint(base, settings, inputs, lambda: text_boxes(views.frame))
        # `close` removes it by name. Keeping the task here would make a cycle that is never freed.
        base.task_mgr.add(self._play_frame, TASK, sort=AFTER_INPUT)
        if run.in_progress:
            self._controls.pause()

    def control_boxes(self) -> list[Rect]:
        """What a notice must not cover, in window pixels: all that is clickable, and the arena."""
        frame, canvas = self._views.frame, self._views.screen.box
        boxes = [box for box, _ in frame.click_targets]
        if frame.game.battle and frame.game.battle.dodge:
            boxes.append(ARENA)
        return [window_rect(canvas, box) for box in boxes]

    def close(self) -> None:
        self._context.base.task_mgr.remove(TASK)
        self._run.flush_recording(at_once=True)
        self._back_hint.destroy()
        self._touch_pad.destroy()
        self._controls.close()
        self._narrator.close()
        self._jukebox.close()
        self._views.close()

    def _play_frame(self, task: Task) -> int:
        context, driver = self._context, self._run.driver
        for _ in range(self._ticker.ticks_for(context.base.clock.dt, context.settings.speed)):
            facts = driver.step(self._controls.next_pad())
            for fact in facts:
                messenger.send(fact)
            if not NEW_TEXT.isdisjoint(facts):
                break
        self._views.update()
        self._jukebox.update()
        self._narrator.update()
        self._run.flush_recording()
        if self._run.notices:
            context.notice(self._run.notices.pop(0))

        if isinstance(driver, Playback) and driver.finished:
            self._run.check_replay()
            context.quit()
        return Task.DS_cont
