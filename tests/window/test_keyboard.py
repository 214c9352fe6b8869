"""Keyboards of every layout, and lost focus."""

import ctypes
import signal
import subprocess

import pytest

from config.actions import DEFAULT_BINDINGS, Action, rebind
from config.settings_file import load_settings, store_setting
from gui.devices.inputs import FOCUS_LOST
from scenes.undertale1.rules.script import Flash
from tests.window.harness import UNFOCUS, require, wait_until
from tests.window.inside import focus, run_inside, step, unfocus, xdotool

# X's key codes, by what a US keyboard has there.
ROWS = {24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
CODES = {key: first + n for first, row in ROWS.items() for n, key in enumerate(row)}
CODES |= {"Escape": 9, "Caps_Lock": 66, "Up": 111, "Keypad_Enter": 104}
CODES |= {"Num_Lock": 77, "KP8": 80, "KP4": 83, "KP2": 88, "KP6": 85, "8": 17, "`": 49, "=": 21}

# For each layout, the US positions of its keys for the actions in PLAYED.
LAYOUTS = {
    "us": "wasdzxclvrhn",
    "de": "wasdyxclvrhn",
    "fr": "zqsdwxclvrhn",
    "us(dvorak)": ",a;h/bip.ojl",
    "ru": "wasdzxclvrhn",
    "gr": "wasdzxclvrhn",
    "il": "wasdzxclvrhn",
}
PLAYED = [
    Action[name] for name in ("UP", "LEFT", "DOWN", "RIGHT", "CONFIRM", "MENU", "SAVE", "LOAD")
]
PLAYED += [Action.SPEECH, Action.REPEAT, Action.WHERE, Action.NEXT]


def leave_keys_unanswered(application):
    application.director.close()
    application.ignore_all()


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
    leave_keys_unanswered(application)
    for layout, keys in LAYOUTS.items():
        subprocess.run(["setxkbmap", layout], check=True, timeout=60)
        assert actions_of(application, keys) == PLAYED, layout
        assert actions_of(application, ["Keypad_Enter"]) == [Action.CONFIRM], layout
        others = [key for key in "".join(ROWS.values()) if key not in keys]
        assert actions_of(application, others) == [Action.CONFIRM] * (layout == "de"), layout
        assert actions_of(application, ["Caps_Lock", *keys, "Caps_Lock"]) == PLAYED, layout
        xdotool("keydown", "Shift_L")
        assert actions_of(application, [*keys, "Up"]) == [*PLAYED, Action.UP], layout
        xdotool("keyup", "Shift_L")
    press_the_keypad(application)
    rebind_to_accents(application)


def press_the_keypad(application):
    for layout in ("us", "fr", "ru"):
        subprocess.run(["setxkbmap", layout], check=True, timeout=60)
        keypad = ["KP8", "KP4", "KP2", "KP6"]
        assert actions_of(application, ["8", *keypad]) == PLAYED[:4], layout
        assert actions_of(application, ["Num_Lock", *keypad, "Num_Lock"]) == [], layout


def rebind_to_accents(application):
    context = application.context
    path = context.data_dir / "settings.toml"
    for layout, position, printed in (
        ("fr", "`", "²"),
        ("es", "`", "º"),
        ("de(nodeadkeys)", "=", "\u00b4"),
    ):
        subprocess.run(["setxkbmap", layout], check=True, timeout=60)

        def catch(key):
            context.inputs.key_catcher = None
            context.settings.bindings = rebind(DEFAULT_BINDINGS, Action.SAVE, 0, key)

        context.inputs.key_catcher = catch
        actions_of(application, [position])
        store_setting(path, context.settings, "bindings")
        context.settings.bindings = load_settings(path)[0].bindings
        assert context.settings.bindings[Action.SAVE] == (printed,), context.settings.bindings
        assert actions_of(application, [position]) == [Action.SAVE], layout


def test_a_key_does_what_is_printed_on_it_and_nothing_else(display, tmp_path):
    require("setxkbmap")
    run_inside(display, tmp_path, type_on_each_layout)


def switch_among_loaded_layouts(application):
    leave_keys_unanswered(application)
    for pair in (("us", "fr"), ("us", "ru"), ("ru", "de"), ("fr", "ru")):
        subprocess.run(
            ["setxkbmap", ",".join(pair), "-option", "grp:caps_toggle"], check=True, timeout=60
        )
        for layout in pair:
            keys = LAYOUTS[layout]
            assert actions_of(application, keys) == PLAYED, (pair, layout)
            actions_of(application, ["Caps_Lock"])


def test_a_desktops_layout_switch_is_followed(display, tmp_path):
    require("setxkbmap")
    run_inside(display, tmp_path, switch_among_loaded_layouts)


def hold_keys(application):
    inputs, lost = application.context.inputs, []
    leave_keys_unanswered(application)
    application.accept(FOCUS_LOST, lambda: lost.append(True))

    def wait_for_held(*actions):
        wait_until(lambda: step(application) or inputs.held == set(actions), f"held {actions}")

    typed = []
    application.accept("key-typed", typed.append)
    xdotool("keydown", "Left", "keydown", "a")
    wait_until(lambda: step(application) or len(typed) > 3, "the key to repeat")
    assert inputs.take_pressed() == [Action.LEFT, Action.LEFT]
    xdotool("keyup", "a", "keydown", "w")
    wait_for_held(Action.LEFT, Action.UP)
    xdotool(*UNFOCUS)
    xdotool("keyup", "Left", "keyup", "w")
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


@pytest.mark.parametrize(
    "modifiers", [("ctrl", "Alt_L", "super"), ("Control_R", "Alt_R", "Super_R")]
)
def test_no_key_plays_while_ctrl_alt_or_super_is_held(start, modifiers):
    program = start("undertale1")
    program.key("z")
    program.wait_for_text("MOURNING MEADOW")
    program.key(*(f"{held}+{key}" for held in modifiers for key in ("c", "l", "Escape")))
    program.key("ctrl+alt+Return", "x")
    program.wait_for_text("FIELD MENU")
    assert {Flash.WRITTEN, Flash.NO_SAVE}.isdisjoint(program.transcript)
    assert not (program.data_dir / "save.json").exists()
    assert program.size == (640, 360)


def hold_ctrl_in_other_ways(application):
    inputs = application.context.inputs
    leave_keys_unanswered(application)

    def wait_for_held(*actions):
        wait_until(lambda: step(application) or inputs.held == set(actions), f"held {actions}")

    xdotool("keydown", "Left")
    wait_for_held(Action.LEFT)
    xdotool("keydown", "ctrl")
    wait_for_held()
    xdotool("keyup", "ctrl")
    wait_for_held(Action.LEFT)
    xdotool("keyup", "Left")
    inputs.take_pressed()

    unfocus(application)
    xdotool("keydown", "ctrl")
    focus(application)
    xdotool("key", CODES["c"], "keyup", "ctrl")
    assert actions_of(application, []) == []

    subprocess.run(["setxkbmap", "us", "-option", "ctrl:nocaps"], check=True, timeout=60)
    xdotool("keydown", CODES["Caps_Lock"], "key", "Up", "keyup", CODES["Caps_Lock"])
    assert actions_of(application, "c") == [Action.SAVE]


def test_ctrl_stops_a_walk_and_counts_from_before_the_focus_or_on_caps_lock(display, tmp_path):
    require("setxkbmap")
    run_inside(display, tmp_path, hold_ctrl_in_other_ways)
