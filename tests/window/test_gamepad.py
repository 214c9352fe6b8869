"""A gamepad in the real window."""

import ctypes
import subprocess
from unittest.mock import patch

from direct.showbase.MessengerGlobal import messenger
from panda3d.core import GamepadButton, InputDevice

from config.actions import Action
from config.settings_file import load_settings
from gui.narration import NARRATED
from gui.screens.options import TABS, Options
from gui.widgets.text import TextStyle
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import WRAITH
from scenes.undertale1.storage.save_file import SaveFile
from tests.gui.devices.fakes import FakePad
from tests.window.harness import require, wait_until
from tests.window.inside import focus, run_inside, step, step_until, unfocus, xdotool


class FakeGamepad(FakePad):
    """Its buttons go through the engine, by way of a second window's input device."""

    def __init__(self, application):
        super().__init__()
        base = application.context.base
        self._application = application
        window = base.open_window(size=(1, 1), makeCamera=False)
        wait_until(lambda: step(application) or window.get_properties().foreground)
        self.buttons = window.get_input_device(0)
        self.find_button = self.buttons.find_button
        attach, detach = base.attach_input_device, base.detach_input_device
        base.attach_input_device = lambda _, prefix: attach(self.buttons, prefix)
        base.detach_input_device = lambda _: detach(self.buttons)

    def tap(self, button):
        self.buttons.button_down(button)
        self.buttons.button_up(button)
        step(self._application, 4)

    def push(self, *values):
        for value in values:
            self.stick[InputDevice.Axis.left_x] = value
            step(self._application)


def play_with_a_gamepad(application):
    director, inputs, pad = (
        application.director,
        application.context.inputs,
        FakeGamepad(application),
    )
    messenger.send("connect-device", [pad])
    unfocus(application)
    pad.tap(GamepadButton.face_a())
    assert director.state == "Launcher"
    focus(application)
    pad.tap(GamepadButton.face_a())
    assert director.state == "Undertale1"
    pad.tap(GamepadButton.face_a())
    wait_until(lambda: step(application) or director.run.in_progress, "the game to start")
    pad.tap(GamepadButton.back())
    assert director.state == "Launcher"

    inputs.take_pressed()
    pad.push(0.3, 0.6, 0.45, 0.6, 0)
    assert inputs.take_pressed() == [Action.RIGHT]
    pad.tap(GamepadButton.dpad_right())
    pad.tap(GamepadButton.start())
    assert director.state == "SplitSoul"

    pad.buttons.button_down(GamepadButton.dpad_up())
    pad.push(-1)
    assert inputs.held == {Action.UP, Action.LEFT}
    messenger.send("disconnect-device", [pad])
    step(application)
    assert inputs.held == set()
    rebind_in_options(application, pad)


def rebind_in_options(application, pad):
    context, said = application.context, []
    application.director.close()
    application.accept(NARRATED, lambda line, _interrupt: said.append(line))
    pad.push(0)
    messenger.send("connect-device", [pad])
    options = Options(context.base, context.settings, context.inputs, on_close=lambda: None)
    options.controls[TABS[1]].activate()
    options.set_focus("confirm 2")
    assert said[-1] == "Confirm, gamepad: the bottom face button."
    pad.tap(GamepadButton.face_a())
    pad.push(1, 0)
    assert said[-1] == "Cancelled."
    pad.tap(GamepadButton.face_a())
    pad.tap(GamepadButton.face_b())
    assert said[-1] == (
        "Confirm is now on the right face button. Menu is now on the bottom face button."
    )
    options.destroy()
    context.inputs.take_pressed()
    pad.tap(GamepadButton.face_b())
    assert context.inputs.take_pressed() == [Action.CONFIRM]
    stored, _ = load_settings(context.data_dir / "settings.toml")
    assert stored.pad_bindings[Action.CONFIRM] == "east"


def test_a_gamepad_can_be_plugged_in_pulled_out_and_rebound_at_any_time(display, tmp_path):
    run_inside(display, tmp_path, play_with_a_gamepad)


def drop_out_of_a_dodge(application):
    context, pad, said = application.context, FakeGamepad(application), []
    application.accept(NARRATED, lambda line, _interrupt: said.append(line))
    focus(application)
    messenger.send("connect-device", [pad])
    by_the_wraith = Point(WRAITH.centre.x, WRAITH.centre.y - 20)
    SaveFile(context.data_dir).save(Progress(position=by_the_wraith))
    application.director.demand("Undertale1")
    game = application.director.run.game
    pad.tap(GamepadButton.face_b())
    wait_until(lambda: pad.tap(GamepadButton.face_a()) or (game.battle and game.battle.dodge))
    assert not game.battle.dodge.paused
    messenger.send("disconnect-device", [pad])
    step_until(application, lambda: game.battle.dodge.paused, "the pause")
    assert any(line.startswith("Gamepad disconnected. The game is paused.") for line in said)


def test_a_gamepad_that_drops_out_pauses_the_game_and_says_so(display, tmp_path):
    run_inside(display, tmp_path, drop_out_of_a_dodge)


def is_screen_saver_on():
    xlib, extension = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    xlib.XOpenDisplay.restype, xlib.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
    server, info = ctypes.c_void_p(xlib.XOpenDisplay(None)), (ctypes.c_long * 8)()
    extension.XScreenSaverQueryInfo(server, ctypes.c_ulong(xlib.XDefaultRootWindow(server)), info)
    xlib.XCloseDisplay(server)
    return info[1] & 0xFF == 1  # XScreenSaverInfo.state, which follows a window's number.


def wake_the_screen(application):
    pad = FakeGamepad(application)
    focus(application)
    messenger.send("connect-device", [pad])
    subprocess.run(["xset", "s", "activate"], check=True, timeout=60)
    wait_until(is_screen_saver_on, "the screen saver")
    pad.tap(GamepadButton.dpad_right())
    assert not is_screen_saver_on()


def test_a_gamepad_counts_as_activity_for_the_screen_saver(display, tmp_path):
    require("xset")
    run_inside(display, tmp_path, wake_the_screen)


def read_the_zoom_hint(application):
    pad, written = FakeGamepad(application), []
    focus(application)
    messenger.send("connect-device", [pad])
    write = TextStyle.write

    def note(style, parent, text, *place, **options):
        written.append(text)
        write(style, parent, text, *place, **options)

    with patch.object(TextStyle, "write", note):
        application.director.demand("SplitSoul")
        assert written[-6:] == ["Launcher", "Esc", "Zoom", "Wheel", "↑", "↓"]
        pad.tap(GamepadButton.dpad_up())
        assert written[-3:] == ["Launcher", "Select", "Zoom"]  # The D-pad is drawn, not named.
        xdotool("key", "Down")
        step_until(application, lambda: written[-1] == "↓", "the keys again")


def test_split_soul_says_how_to_zoom_with_the_device_in_use(display, tmp_path):
    run_inside(display, tmp_path, read_the_zoom_hint)
