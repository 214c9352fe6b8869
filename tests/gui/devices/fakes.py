"""Gamepads as the engine presents them on each system, after its sources in panda/src/device."""

from types import SimpleNamespace

from direct.showbase.MessengerGlobal import messenger
from panda3d.core import InputDevice

WAYS = ("up", "down", "left", "right")


class FakePad:
    device_class = InputDevice.DeviceClass.gamepad

    def __init__(self, vendor=0, product=0, buttons=()):
        self.vendor_id, self.product_id = vendor, product
        self.stick = {InputDevice.Axis.left_x: 0, InputDevice.Axis.left_y: 0}
        self.states = {name: SimpleNamespace(known=False, pressed=False) for name in buttons}
        self.prefix = None

    def find_axis(self, axis):
        return SimpleNamespace(value=self.stick[axis])

    def find_button(self, name):
        return self.states.get(name)

    def tap(self, name):
        messenger.send(f"{self.prefix}-{name}")
        messenger.send(f"{self.prefix}-{name}-up")

    def report_hat(self, number):
        """As IOKitInputDevice::do_poll reads it."""
        pressed = number in (7, 0, 1), 3 <= number <= 5, 5 <= number <= 7, 1 <= number <= 3
        for way, is_pressed in zip(WAYS, pressed, strict=True):
            self.states[f"hat_{way}"] = SimpleNamespace(known=True, pressed=is_pressed)


class FakeBase:
    devices = SimpleNamespace(get_devices=lambda _kind: [])

    def attach_input_device(self, pad, prefix):
        pad.prefix = prefix

    def detach_input_device(self, pad):
        pad.prefix = None
