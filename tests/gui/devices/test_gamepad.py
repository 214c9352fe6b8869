from types import SimpleNamespace

import pytest
from direct.showbase.MessengerGlobal import messenger
from direct.task.TaskManagerGlobal import taskMgr

from gui.devices import gamepad
from gui.devices.gamepad import Gamepads
from tests.gui.devices.fakes import WAYS, FakeBase, FakePad

DUALSHOCK, DUALSENSE, SWITCH = (0x054C, 0x09CC), (0x054C, 0x0CE6), (0x057E, 0x2009)
XBOX_360, XBOX_SERIES, XBOX_ONE_S = (0x045E, 0x028E), (0x045E, 0x0B13), (0x045E, 0x02E0)
POSITIONS = "south east west north l1 r1 select start"
USUAL = "face_a face_b face_x face_y lshoulder rshoulder back start"
SWAPPED = "face_a face_b face_y face_x lshoulder rshoulder back start"
# What the engine sends for the buttons at POSITIONS.
SENT = [
    ("linux", XBOX_360, USUAL),
    ("linux", XBOX_SERIES, USUAL),
    ("linux", DUALSHOCK, SWAPPED),
    ("linux", DUALSENSE, SWAPPED),
    ("linux", SWITCH, SWAPPED),
    # These three on a kernel with no driver for them.
    ("linux", DUALSENSE, "face_b face_c face_a face_x face_y face_z ltrigger rtrigger"),
    ("linux", SWITCH, "face_a face_b face_c face_x face_y face_z ltrigger rtrigger"),
    ("linux", XBOX_ONE_S, "face_a face_b face_c face_x face_y face_z lshoulder rshoulder"),
    ("win32", XBOX_360, USUAL),
    ("win32", XBOX_SERIES, USUAL),
    ("win32", DUALSHOCK, USUAL),
    ("win32", DUALSENSE, "face_b face_x face_a face_y lshoulder rshoulder lstick rstick"),
    ("win32", SWITCH, "face_a face_b face_x face_y lshoulder rshoulder lstick rstick"),
    ("darwin", XBOX_360, USUAL),
    ("darwin", XBOX_SERIES, "face_a face_b face_y lshoulder lstick rstick guide dpad_up"),
    ("darwin", XBOX_ONE_S, "face_a face_b face_x face_y lshoulder rshoulder lstick rstick"),
    ("darwin", DUALSHOCK, "face_b face_x face_a face_y lshoulder rshoulder start back"),
    ("darwin", DUALSENSE, "face_b face_x face_a face_y lshoulder rshoulder start back"),
    ("darwin", SWITCH, "face_a face_b face_x face_y lshoulder rshoulder start back"),
    *((system, (0x1234, 0x5678), USUAL) for system in ("linux", "win32", "darwin")),
]
HAT = [f"hat_{way}" for way in WAYS]
COMPASS = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"]


@pytest.fixture
def pads(monkeypatch):
    pressed, held = [], {}

    def press(source, button):
        pressed.append(button)
        held[source] = button

    def plug(system, make, buttons=()):
        monkeypatch.setattr(gamepad, "sys", SimpleNamespace(platform=system))
        plugged.append(FakePad(*make, buttons))
        messenger.send("connect-device", [plugged[-1]])
        return plugged[-1]

    def turn_hat(pad, number):
        pad.report_hat(number)
        taskMgr.step()
        return set(held.values())

    plugged, gamepads = [], Gamepads(FakeBase(), press, press, held.pop)
    yield SimpleNamespace(plug=plug, turn_hat=turn_hat, pressed=pressed, held=held)
    for pad in plugged:
        messenger.send("disconnect-device", [pad])
    gamepads.ignore_all()
    gamepads.remove_all_tasks()


@pytest.mark.parametrize(("system", "make", "sent"), SENT)
def test_buttons_are_reported_by_position(pads, system, make, sent):
    pad = pads.plug(system, make, sent.split())
    for name in sent.split():
        pad.tap(name)
    assert pads.pressed == POSITIONS.split()
    assert pads.held == {}


@pytest.mark.parametrize("system", ["linux", "win32"])
@pytest.mark.parametrize("make", [XBOX_SERIES, DUALSHOCK, DUALSENSE, SWITCH])
def test_a_dpad_that_the_engine_names_is_kept(pads, system, make):
    pads.plug(system, make).tap("dpad_left")
    assert pads.pressed == ["dpad_left"]


def test_on_macos_a_touchpad_click_is_not_the_dpad(pads):
    pads.plug("darwin", DUALSENSE).tap("dpad_left")
    assert pads.pressed == []


def test_two_makes_at_once_each_keep_their_layout(pads):
    first, second = pads.plug("win32", XBOX_360), pads.plug("win32", DUALSENSE)
    first.tap("face_x")
    second.tap("face_x")
    assert pads.pressed == ["west", "east"]


@pytest.mark.parametrize(
    ("make", "north", "rest"), [(DUALSENSE, 0, 8), (XBOX_SERIES, 1, 0), ((0x1234, 1), 1, 0)]
)
def test_a_hat_rests_and_points_eight_ways_whatever_it_counts_from(pads, make, north, rest):
    pad = pads.plug("darwin", make, HAT)
    taskMgr.step()
    pads.turn_hat(pad, 0)  # What any hat reads before its first report.
    pads.turn_hat(pad, rest)
    assert pads.pressed == []
    for number, ways in enumerate(COMPASS, north):
        assert pads.turn_hat(pad, number) == {f"dpad_{way}" for way in ways.split()}
        assert pads.turn_hat(pad, rest) == set()
    assert len(pads.pressed) == len(" ".join(COMPASS).split())


def test_a_pulled_cable_lets_go_of_the_hat(pads):
    pad = pads.plug("darwin", DUALSENSE, HAT)
    assert pads.turn_hat(pad, 2) == {"dpad_right"}
    messenger.send("disconnect-device", [pad])
    assert pads.held == {}
