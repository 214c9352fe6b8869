"""A gamepad in the real window."""

from direct.showbase.MessengerGlobal import messenger
from panda3d.core import GamepadButton, InputDevice

from config.actions import Action
from config.settings_file import load_settings
from gui.narration import NARRATED
from gui.screens.options import TABS, Options
from tests.gui.devices.fakes import FakePad
from tests.window.harness import wait_until
from tests.window.inside import focus, run_inside, step, unfocus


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
