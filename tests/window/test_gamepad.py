"""A gamepad in the real window."""

from types import SimpleNamespace

from direct.showbase.MessengerGlobal import messenger
from panda3d.core import GamepadButton, InputDevice

from config.actions import Action
from tests.window.harness import wait_until
from tests.window.inside import focus, run_inside, step, unfocus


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


def test_a_gamepad_can_be_plugged_in_and_pulled_out_at_any_time(display, tmp_path):
    run_inside(display, tmp_path, play_with_a_gamepad)
