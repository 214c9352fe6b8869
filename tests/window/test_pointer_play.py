"""The whole game by clicks and drags, and what the on-screen buttons cover, in the real window."""

import gc
import time
from itertools import count

from direct.gui.DirectGuiBase import DirectGuiWidget
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import ClockObject, WindowProperties
from PIL import Image, ImageChops

from config.system.display import window_size
from gui.pixel_screen import PixelScreen, canvas_box
from gui.screens.pixel_back_hint import PixelBackHint
from gui.screens.pixel_button import window_rect
from gui.screens.pixel_faces import HOVERED
from gui.screens.touch_pad import TouchPad
from models.pixel.canvas import HEIGHT, WIDTH
from models.pixel.palette import Ink
from scenes.undertale1.replay import Playback
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.storage.replay_file import read_replay
from scenes.undertale1.views.pointer_targets import (
    boxes_pad_must_not_cover,
    pad_actions,
    text_boxes,
)
from tests.scenes.undertale1.player import Player
from tests.scenes.undertale1.views.moments import MOMENTS, Viewer
from tests.window.harness import wait_until
from tests.window.inside import run_inside, step, step_until

SIZE = 660, 380  # Twice the canvas, in a margin of 10.
MARGIN = -3, 90
FIELD_HINT = "Z interact"
# Exact, tall, wide, stretched and shrunk.
SHAPES = [
    ((640, 360), "whole"),
    ((340, 450), "whole"),
    ((620, 200), "whole"),
    ((448, 270), "fill"),  # No pixel lies exactly between two of the canvas's.
    ((240, 140), "whole"),
]


def survives_standing_still(seed):
    player = Player(seed=seed).start().meet_wraith()
    for _ in range(3):
        if player.battle:
            player.choose(Command.FIGHT).reach_dodge().stand_still()
    return player.battle is not None


def hint_at(moment, meaning):
    with Viewer() as viewer:
        box = next(
            box for box, each in MOMENTS[moment](viewer).paint().click_targets if each is meaning
        )
    return box.middle, box.top + box.height // 2


class Mouse:
    """Positions are in canvas pixels. It learns of the game only from the transcript."""

    def __init__(self, program):
        self._program = program

    def move(self, x, y):
        self._program.move(11 + 2 * x, 11 + 2 * y)

    def click(self, spot, answer):
        self.move(*spot)
        self._program.xdotool("click", 1)
        self._program.wait_for_text(answer)

    def tap(self, moment, meaning, answer):
        self.click(hint_at(moment, meaning), answer)

    def go_to_launcher(self):
        program, lit = self._program, HOVERED.top.rgb
        self.move(300, 9)
        program.wait_until(lambda: program.screenshot().getpixel((500, 19)) == lit, "the chip")
        program.xdotool("click", 1)
        program.wait_until(lambda: not program.screenshot().getcolors(len(Ink)), "the launcher")

    def click_until(self, text, spot=MARGIN):
        """For where a click too many does no harm."""
        program, read = self._program, len(self._program.transcript)
        self.move(*spot)

        def has_come():
            program.xdotool("click", 1)
            time.sleep(0.05)
            return any(text in line for line in program.transcript[read:])

        program.wait_until(has_come, repr(text))
        program.wait_for_text(text)


def test_from_the_launcher_to_both_victories_and_the_memory_by_clicks_and_drags(start, tmp_path):
    seed, replay = next(filter(survives_standing_still, count(1))), tmp_path / "run.json"
    program = start("undertale1", "--seed", seed, "--record", replay, "--mute", size=SIZE)
    mouse = Mouse(program)
    program.wait_for_text(script.TITLE)
    mouse.go_to_launcher()
    program.click(170, 150)
    mouse.click_until(script.Flash.NO_SAVE, hint_at("title", Button.MENU))
    mouse.tap("title", Button.SAVE, script.ARCHIVE_HEADER)
    mouse.click(MARGIN, script.TITLE)
    mouse.tap("title", Button.CONFIRM, FIELD_HINT)
    mouse.tap("meadow", Button.SAVE, script.Flash.WRITTEN)

    mouse.click(world.WRAITH.centre, script.INTRO)
    for _ in range(3):
        mouse.tap("battle", Command.FIGHT, script.DODGE)
        program.wait_for_text(script.INTRO)
    mouse.tap("battle", Command.FIGHT, FIELD_HINT)
    mouse.tap("meadow", Button.MENU, script.RUNE)
    mouse.click(MARGIN, FIELD_HINT)

    mouse.click(world.AFTERIMAGE.centre, script.Flash.LOADED)
    mouse.click(world.MOTHKIN.centre, script.Speaker.MOTHKIN)
    mouse.click_until(FIELD_HINT)
    twin = Player(seed=seed).start().press(Button.SAVE).kill().press(Button.LOAD)
    assert set(twin.talk_to(world.MOTHKIN)) <= set(program.transcript)
    assert twin.remarks

    mouse.click(world.WRAITH.centre, script.INTRO)
    mouse.tap("battle", Command.TALK, script.JOKE)
    mouse.click_until(script.DODGE)
    program.mouse_down()
    drags = count()

    def drag_on():
        mouse.move(MARGIN[0] + next(drags) % 40, MARGIN[1])
        return [t for t in program.transcript if t in (script.DODGE, script.INTRO)][
            -1
        ] == script.INTRO

    program.wait_until(drag_on, "the end of the dodge")
    program.mouse_up()
    mouse.tap("battle", Command.MERCY, script.ROLLS_AWAY)
    mouse.click_until(FIELD_HINT)
    assert (program.close(), program.stderr) == (0, "")

    playback, hearts = Playback(read_replay(replay)), set()
    game = playback.game
    while not playback.finished:
        playback.step(Pad())
        if game.battle and game.battle.dodge:
            hearts.add(game.battle.dodge.heart)
    assert not playback.diverged
    assert (game.memory.ledger.times_killed, game.memory.ledger.times_spared) == (1, 1)
    assert len(hearts) > 5


def resize(application, size):
    window = application.context.base.win
    window.request_properties(WindowProperties(size=size))
    step_until(application, lambda: window_size(window) == size, f"a size of {size}")


def screenshot(application):
    window = application.context.base.win
    shot = wait_until(lambda: step(application, frames=1) or window.get_screenshot())
    size, pixels = (shot.x_size, shot.y_size), bytes(shot.get_ram_image_as("RGB"))
    return Image.frombytes("RGB", size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def cover_no_text(application):
    """Compares each moment of the game with and without the buttons."""
    context, frames = application.context, {}
    base, settings, palette = context.base, context.settings, {ink.rgb for ink in Ink}
    for name, reach in MOMENTS.items():
        with Viewer() as viewer:
            frame = frames[name] = reach(viewer).paint()
    application.director.close()
    base.clock.mode = ClockObject.M_normal  # No frame cap.
    screen = PixelScreen(base)
    pad = TouchPad(
        base,
        settings,
        context.inputs,
        lambda: pad_actions(frame),
        lambda: boxes_pad_must_not_cover(frame),
        lambda: frame.figures,
    )
    hint = PixelBackHint(base, settings, context.inputs, lambda: text_boxes(frame))
    messenger.send("mouse1")
    for size, scaling in SHAPES:
        settings.scaling = scaling
        screen.set_fill(scaling == "fill")
        resize(application, size)
        canvas = canvas_box(*size, scaling == "fill")
        for name, frame in frames.items():
            screen.show(frame)
            hint.show(None)
            pad.root.show()
            shown = screenshot(application)
            hint.on_faded()
            pad.root.hide()
            changed = ImageChops.difference(shown, screenshot(application))
            for text, box in frame.captions:
                assert not changed.crop(window_rect(canvas, box)).getbbox(), (size, name, text)
            assert {colour for _, colour in shown.getcolors()} <= palette, (size, name)
            if scaling != "fill" and canvas.width >= WIDTH:
                blocks = shown.crop(canvas).resize((WIDTH, HEIGHT), Image.Resampling.NEAREST)
                whole = blocks.resize((canvas.width, canvas.height), Image.Resampling.NEAREST)
                assert whole == shown.crop(canvas), (size, name)
            if frame.game.screen is Screen.EXPLORE:
                buttons = [*pad.keys.values(), hint.chip]
                assert [bool(changed.crop(it.box).getbbox()) for it in buttons] == [True] * 4, name


def test_the_buttons_are_in_the_canvass_pixels_and_palette_and_cover_no_text(display, tmp_path):
    run_inside(display, tmp_path, cover_no_text)


def resize_often(application):
    application.director.demand("Undertale1")
    application.context.notice("A notice\nis drawn afresh too." + " It stays long." * 40)
    messenger.send("mouse1")
    base = application.context.base

    def held_after(rounds):
        for size in [(400 + 3 * rounds, 500), (900, 300 + rounds), (640, 360)] * rounds:
            resize(application, size)
        gc.collect()
        widgets = sum(isinstance(each, DirectGuiWidget) for each in gc.get_objects())
        textures = base.win.get_gsg().prepared_objects.get_num_prepared_textures()
        return widgets, textures, len(messenger.get_events()), len(base.task_mgr.getAllTasks())

    # A leak would add 24 or more. A fade that begins meanwhile adds one or two.
    before, after = held_after(1), held_after(8)
    assert all(now < then + 6 for now, then in zip(after, before, strict=True)), (before, after)


def test_resizing_leaves_no_widget_texture_listener_or_task_behind(display, tmp_path):
    run_inside(display, tmp_path, resize_often)
