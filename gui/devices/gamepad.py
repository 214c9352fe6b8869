"""Gamepads, plugged in at any time."""

import sys
from collections.abc import Callable
from itertools import count
from typing import Final, cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import InputDevice

from config.actions import Action
from gui.devices.pad_layouts import Hat, pad_layout

GAMEPAD_LOST: Final = "gamepad-lost"  # It was unplugged, or its battery or its link failed.

# The engine's type stubs take these members for plain numbers.
GAMEPAD = cast(InputDevice.DeviceClass, InputDevice.DeviceClass.gamepad)
RIGHTWARD = cast(InputDevice.Axis, InputDevice.Axis.left_x)
UPWARD = cast(InputDevice.Axis, InputDevice.Axis.left_y)

STICK = {
    Action.UP: (UPWARD, 1),
    Action.DOWN: (UPWARD, -1),
    Action.LEFT: (RIGHTWARD, -1),
    Action.RIGHT: (RIGHTWARD, 1),
}
# Hysteresis: a stick that trembles at the threshold must not press again and again.
PUSHED, LET_GO = 0.5, 0.35


class Gamepad(DirectObject):
    """One pad's buttons. A press is reported with a name for its source, and its position."""

    def __init__(
        self,
        device: InputDevice,
        prefix: str,
        on_button: Callable[[str, str], None],
        on_release: Callable[[str], None],
    ) -> None:
        self._device = device
        self._prefix = prefix
        self._on_button = on_button
        self._on_release = on_release
        self._held: set[str] = set()
        self._hat = Hat(device.vendor_id) if device.find_button("hat_up") else None
        self._hat_ways: frozenset[str] = frozenset()
        has_face_c = bool(device.find_button("face_c"))
        layout = pad_layout(sys.platform, device.vendor_id, device.product_id, has_face_c)
        for name, position in layout.items():
            self.accept(f"{prefix}-{name}", self._press, [position])
            self.accept(f"{prefix}-{name}-up", self._release, [position])

    def read_hat(self) -> None:
        """Polled: its four events come one at a time, and would show false directions between."""
        if self._hat is None:
            return
        states = {way.value: self._device.find_button(f"hat_{way.value}") for way in STICK}
        if all(state.known for state in states.values()):
            ways = self._hat.directions(frozenset(way for way in states if states[way].pressed))
            for way in sorted(ways ^ self._hat_ways):
                (self._press if way in ways else self._release)(f"dpad_{way}")
            self._hat_ways = ways

    def close(self) -> None:
        self.ignore_all()
        for position in list(self._held):  # A pulled cable sends no releases.
            self._release(position)

    def _press(self, position: str) -> None:
        self._held.add(position)
        self._on_button(f"{self._prefix}-{position}", position)

    def _release(self, position: str) -> None:
        self._held.discard(position)
        self._on_release(f"{self._prefix}-{position}")


class Gamepads(DirectObject):
    """Reports the buttons and the left stick of every gamepad, by a name for each source.

    The stick's direction goes to `on_stick`, and a button's position to `on_button`.
    """

    def __init__(
        self,
        base: ShowBase,
        on_stick: Callable[[str, Action], None],
        on_button: Callable[[str, str], None],
        on_release: Callable[[str], None],
    ) -> None:
        self._base = base
        self._on_stick = on_stick
        self._on_release = on_release
        self._on_button = on_button
        self._pads: dict[InputDevice, Gamepad] = {}
        self._numbers = count(1)
        self._pushed: set[Action] = set()
        self.accept("connect-device", self._connect)
        self.accept("disconnect-device", self._disconnect)
        for device in base.devices.get_devices(GAMEPAD):
            self._connect(device)

    def _connect(self, device: InputDevice) -> None:
        if device.device_class != GAMEPAD or device in self._pads:
            return
        prefix = f"gamepad{next(self._numbers)}"  # Each pad has its own button layout.
        self._base.attach_input_device(device, prefix=prefix)
        self._pads[device] = Gamepad(device, prefix, self._on_button, self._on_release)
        self.remove_all_tasks()
        self.add_task(self._poll, "poll-gamepads", sort=-10)

    def _disconnect(self, device: InputDevice) -> None:
        if device in self._pads:
            self._pads.pop(device).close()
            self._base.detach_input_device(device)
            messenger.send(GAMEPAD_LOST)

    def _poll(self, task: Task) -> int:
        for pad in self._pads.values():
            pad.read_hat()
        for action, (axis, sign) in STICK.items():
            push = max((sign * device.find_axis(axis).value for device in self._pads), default=0)
            if push > PUSHED and action not in self._pushed:
                self._pushed.add(action)
                self._on_stick(f"stick-{action.value}", action)
            elif push < LET_GO and action in self._pushed:
                self._pushed.remove(action)
                self._on_release(f"stick-{action.value}")
        return Task.DS_cont if self._pads else Task.DS_done
