"""Keyboards of every layout, lost focus, the touch pad and gamepads."""

import ctypes
import json
import signal
import subprocess
from types import SimpleNamespace

import pytest
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import GamepadButton, InputDevice

from config.actions import Action
from gui.devices.inputs import FOCUS_LOST
from gui.screens.touch_pad import pad_layout
from tests.window.harness import require, wait_until
from tests.window.inside import run_inside, step

# X's key codes, by what a US keyboard has there.
ROWS = {24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
CODES = {key: first + n for first, row in ROWS.items() for n, key in enumerate(row)}
CODES |= {"Escape": 9, "Caps_Lock": 66, "Up": 111, "Keypad_Enter": 104}

# For each layout, the US positions of its keys for the actions in PLAYED.
LAYOUTS = {
    "us": "wasdzxcl",
    "de": "wasdyxcl",
    "fr": "zqsdwxcl",
    "us(dvorak)": ",a;h/bip",
    "ru": "wasdzxcl",
    "gr": "wasdzxcl",
    "il": "wasdzxcl",
}
PLAYED = [
    Action[name] for name in ("UP", "LEFT", "DOWN", "RIGHT", "CONFIRM", "MENU", "SAVE", "LOAD")
]


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


def focus(application):
    window = application.context.base.win
    xdotool("windowfocus", "--sync", window.get_window_handle().get_int_handle())
    wait_until(lambda: step(application) or window.get_properties().foreground, "the focus")
    step(application)


def actions_of(application, keys):
    """Tap keys by their US position, and return every action that they caused."""
    # Not through xdotool, which switches to the first layout for each key.
    xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(xlib.XOpenDisplay(None))
    for key in [*keys, "Escape"]:
        for is_down in (1, 0):
            xtest.XTestFakeKeyEvent(server, CODES[key], is_down, ctypes.c_ulong(0))
    xlib.XCloseDisplay(server)
    seen = []

    def escape_has_arrived():
        step(application)
        seen.extend(application.context.inputs.take_pressed())
        return Action.BACK in seen

    wait_until(escape_has_arrived)
    return seen[:-1]


def type_on_each_layout(application):
    application.director.close()
    focus(application)
    for layout, keys in LAYOUTS.items():
        subprocess.run(["setxkbmap", layout], check=True)
        assert actions_of(application, keys) == PLAYED, layout
        assert actions_of(application, ["Keypad_Enter"]) == [Action.CONFIRM], layout
        others = [key for key in "".join(ROWS.values()) if key not in keys]
        assert actions_of(application, others) == [Action.CONFIRM] * (layout == "de"), layout
        assert actions_of(application, ["Caps_Lock", *keys, "Caps_Lock"]) == PLAYED, layout
        xdotool("keydown", "Shift_L")
        assert actions_of(application, [*keys, "Up"]) == [*PLAYED, Action.UP], layout
        xdotool("keyup", "Shift_L")


def test_a_key_does_what_is_printed_on_it_and_nothing_else(display, tmp_path):
    require("setxkbmap")
    run_inside(display, tmp_path, type_on_each_layout)


def switch_among_loaded_layouts(application):
    application.director.close()
    focus(application)
    for pair in (("us", "fr"), ("us", "ru"), ("ru", "de"), ("fr", "ru")):
        subprocess.run(["setxkbmap", ",".join(pair), "-option", "grp:caps_toggle"], check=True)
        for layout in pair:
            keys = LAYOUTS[layout]
            assert actions_of(application, keys) == PLAYED, (pair, layout)
            actions_of(application, ["Caps_Lock"])


def test_a_desktops_layout_switch_is_followed(display, tmp_path):
    require("setxkbmap")
    run_inside(display, tmp_path, switch_among_loaded_layouts)


def hold_keys(application):
    inputs, lost = application.context.inputs, []
    application.director.close()
    application.accept(FOCUS_LOST, lambda: lost.append(True))
    focus(application)

    def wait_for_held(*actions):
        wait_until(lambda: step(application) or inputs.held == set(actions), f"held {actions}")

    typed = []
    application.accept("key-typed", typed.append)
    xdotool("keydown", "Left", "keydown", "a")
    wait_until(lambda: step(application) or len(typed) > 3, "the key to repeat")
    assert inputs.take_pressed() == [Action.LEFT, Action.LEFT]
    xdotool("keyup", "a", "keydown", "w")
    wait_for_held(Action.LEFT, Action.UP)
    xdotool("windowfocus", 0, "keyup", "Left", "keyup", "w")
    wait_for_held()
    assert lost == [True]


def test_a_held_key_never_repeats_and_never_sticks(display, tmp_path):
    run_inside(display, tmp_path, hold_keys)


def test_taps_between_two_frames_all_count(start):
    program = start("undertale1")
    program.process.send_signal(signal.SIGSTOP)
    program.key("z", "x", "c")
    program.process.send_signal(signal.SIGCONT)
    program.wait_for_text("SAVE FILE WRITTEN.")


def test_the_touch_pad_comes_with_the_pointer_plays_and_leaves_with_a_key(start):
    size = 1000, 360
    program, pad = start("undertale1", size=size), pad_layout(*size, fill=False)

    def pad_shows():
        return program.screenshot().crop(pad.confirm).getcolors(1) is None

    def arm_is_lit():
        return program.screenshot().getpixel((pad.cross.left + 9, pad.cross.centre[1]))[1] > 180

    def saved_x():
        program.key("c")
        program.wait_for_text("SAVE FILE WRITTEN.")
        return json.loads((program.data_dir / "save.json").read_text("utf-8"))["player"]["x"]

    assert not pad_shows()
    program.click(990, 10)
    program.wait_until(pad_shows, "the pad")
    program.click(*pad.confirm.centre)
    program.wait_for_text("MOURNING MEADOW")
    program.move(pad.cross.left + 10, pad.cross.centre[1])
    player = (460, 170, 540, 215)
    before = program.screenshot().crop(player)
    program.mouse_down()
    program.wait_until(arm_is_lit, "the press")
    program.wait_until(lambda: program.screenshot().crop(player) != before, "a step")
    program.mouse_up()
    program.wait_until(lambda: not arm_is_lit(), "the release")
    program.click(*pad.menu.centre)
    program.wait_for_text("FIELD MENU")
    assert saved_x() < 160
    program.wait_until(lambda: not pad_shows(), "the pad to leave")


@pytest.mark.parametrize("closer", ["confirm", "menu"])
def test_over_the_canvas_the_touch_pad_makes_way_for_the_menu_and_closes_it(start, closer):
    size = 640, 360
    program, pad = start("undertale1", size=size), pad_layout(*size, fill=False)
    arrow = round(pad.cross.centre[0]), pad.cross.top + round(pad.cross.height * 0.19)
    program.key("z")
    program.click(320, 4)
    program.wait_until(lambda: min(program.screenshot().getpixel(arrow)) > 215, "the cross")
    program.click(*pad.menu.centre)
    program.wait_for_text("FIELD MENU")
    program.wait_until(lambda: min(program.screenshot().getpixel(arrow)) < 215, "room for the menu")
    program.click(*getattr(pad, closer).centre)
    program.wait_until(lambda: min(program.screenshot().getpixel(arrow)) > 215, "the cross again")


class FakeGamepad:
    """Its buttons go through the engine, by way of a second window's input device."""

    device_class = InputDevice.DeviceClass.gamepad

    def __init__(self, application):
        base = application.context.base
        self.stick = {InputDevice.Axis.left_x: 0, InputDevice.Axis.left_y: 0}
        self._application = application
        self.buttons = base.open_window(size=(1, 1), makeCamera=False).get_input_device(0)
        attach, detach = base.attach_input_device, base.detach_input_device
        base.attach_input_device = lambda _, prefix: attach(self.buttons, prefix)
        base.detach_input_device = lambda _: detach(self.buttons)

    def find_axis(self, axis):
        return SimpleNamespace(value=self.stick[axis])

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
    xdotool("windowfocus", 0)
    window = application.context.base.win
    wait_until(lambda: step(application) or not window.get_properties().foreground)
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


def test_a_gamepad_can_be_plugged_in_and_pulled_out_at_any_time(display, tmp_path):
    run_inside(display, tmp_path, play_with_a_gamepad)
