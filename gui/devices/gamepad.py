"""Gamepads, plugged in at any time."""

from collections.abc import Callable
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import InputDevice

from config.actions import Action

# The engine's type stubs take these members for plain numbers.
GAMEPAD = cast(InputDevice.DeviceClass, InputDevice.DeviceClass.gamepad)
RIGHTWARD = cast(InputDevice.Axis, InputDevice.Axis.left_x)
UPWARD = cast(InputDevice.Axis, InputDevice.Axis.left_y)

BUTTONS = {
    "dpad_up": Action.UP,
    "dpad_down": Action.DOWN,
    "dpad_left": Action.LEFT,
    "dpad_right": Action.RIGHT,
    "face_a": Action.CONFIRM,
    "start": Action.CONFIRM,
    "face_b": Action.MENU,
    "face_x": Action.SAVE,
    "face_y": Action.LOAD,
    "back": Action.BACK,
}
STICK = {
    Action.UP: (UPWARD, 1),
    Action.DOWN: (UPWARD, -1),
    Action.LEFT: (RIGHTWARD, -1),
    Action.RIGHT: (RIGHTWARD, 1),
}
# The gap keeps a stick that trembles at the threshold from pressing again and again.
PUSHED, LET_GO = 0.5, 0.35


class Gamepads(DirectObject):
    """Reports the buttons and the left stick of every gamepad, by a name for each source."""

    def __init__(
        self,
        base: ShowBase,
        on_press: Callable[[str, Action], None],
        on_release: Callable[[str], None],
    ) -> None:
        self._base = base
        self._on_press = on_press
        self._on_release = on_release
        self._devices: list[InputDevice] = []
        self._pushed: set[Action] = set()
        for button, action in BUTTONS.items():
            self.accept(f"gamepad-{button}", on_press, [f"gamepad-{button}", action])
            self.accept(f"gamepad-{button}-up", on_release, [f"gamepad-{button}"])
        self.accept("connect-device", self._connect)
        self.accept("disconnect-device", self._disconnect)
        for device in base.devices.get_devices(GAMEPAD):
            self._connect(device)

    def _connect(self, device: InputDevice) -> None:
        if device.device_class != GAMEPAD or device in self._devices:
            return
        self._base.attach_input_device(device, prefix="gamepad")
        if not self._devices:
            self.add_task(self._read_sticks, "read-sticks", sort=-10)
        self._devices.append(device)

    def _disconnect(self, device: InputDevice) -> None:
        if device not in self._devices:
            return
        self._devices.remove(device)
        self._base.detach_input_device(device)
        # A pulled cable sends no releases.
        for button in BUTTONS:
            self._on_release(f"gamepad-{button}")

    def _read_sticks(self, task: Task) -> int:
        for action, (axis, sign) in STICK.items():
            push = max((sign * pad.find_axis(axis).value for pad in self._devices), default=0)
            if push > PUSHED and action not in self._pushed:
                self._pushed.add(action)
                self._on_press(f"stick-{action.value}", action)
            elif push < LET_GO and action in self._pushed:
                self._pushed.remove(action)
                self._on_release(f"stick-{action.value}")
        return Task.DS_cont if self._devices else Task.DS_done
