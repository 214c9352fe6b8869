"""Maps the engine's names for a gamepad's buttons to their positions.

The engine names buttons by their order in the pad's reports, as if each pad were an Xbox 360's.
Each pad's real order is taken from SDL's controller database.
"""

from collections.abc import Mapping

# From the engine's name of a button to its position, a key of `config.pad_buttons.BUTTON_NAMES`.
Layout = Mapping[str, str]

MICROSOFT, SONY, NINTENDO = 0x045E, 0x054C, 0x057E
DUALSHOCK_4 = (0x05C4, 0x09CC, 0x0BA0)
DUALSENSE = (0x0CE6, 0x0DF2)
SWITCH_PRO = 0x2009
XBOX_BLUETOOTH = (0x02FD, 0x0B05, 0x0B13, 0x0B20, 0x0B21, 0x0B22)
XBOX_FIRST_BLUETOOTH = 0x02E0

DPAD = {name: name for name in ("dpad_up", "dpad_down", "dpad_left", "dpad_right")}
USUAL: Layout = DPAD | {
    "face_a": "south",
    "face_b": "east",
    "face_x": "west",
    "face_y": "north",
    "lshoulder": "l1",
    "rshoulder": "r1",
    "ltrigger": "l2",
    "rtrigger": "r2",
    "lstick": "l3",
    "rstick": "r3",
    "back": "select",
    "start": "start",
}

# The names that the engine gives to a pad's first, second, third... button.
ENGINE_ORDERS = {
    "win32": "face_a face_b face_x face_y lshoulder rshoulder back start lstick rstick",
    "darwin": "face_a face_b face_x face_y lshoulder rshoulder lstick rstick start back guide "
    "dpad_up dpad_down dpad_left dpad_right",
    "linux": "face_a face_b face_c face_x face_y face_z lshoulder rshoulder ltrigger rtrigger "
    "back start",
}
# Where those buttons are. A dash is a gap, or a button that has no use here.
PLAYSTATION_ORDER = "west south east north l1 r1 l2 r2 select start l3 r3 - - -"
PAD_ORDERS = {
    **{(SONY, product): PLAYSTATION_ORDER for product in (*DUALSHOCK_4, *DUALSENSE)},
    **{
        (MICROSOFT, product): "south east - west north - l1 r1 - - select start - l3 r3"
        for product in XBOX_BLUETOOTH
    },
    (MICROSOFT, XBOX_FIRST_BLUETOOTH): "south east west north l1 r1 select start l3 r3 - - - - -",
    (NINTENDO, SWITCH_PRO): "south east west north l1 r1 l2 r2 select start l3 r3 - - -",
}


def pad_layout(system: str, vendor: int, product: int, has_face_c: bool) -> Layout:
    """`system` is a `sys.platform`. On Linux, a pad has `face_c` if no driver knows its make."""
    if system == "linux" and not has_face_c:
        # The drivers for these makes use BTN_NORTH and BTN_WEST, which equal BTN_X and BTN_Y.
        swapped = {"face_x": "north", "face_y": "west"} if vendor in (SONY, NINTENDO) else {}
        return {**USUAL, **swapped}
    if system == "win32" and (vendor == MICROSOFT or (vendor == SONY and product in DUALSHOCK_4)):
        return USUAL  # XInput names the first, and the engine has a table for the second.
    if system not in ENGINE_ORDERS or (vendor, product) not in PAD_ORDERS:
        return USUAL
    pairs = zip(ENGINE_ORDERS[system].split(), PAD_ORDERS[vendor, product].split(), strict=False)
    return {name: position for name, position in (DPAD | dict(pairs)).items() if position != "-"}


class Hat:
    """A D-pad that is a hat switch, which reports one of eight directions as a number.

    On macOS the engine takes every hat to count from 0. One that counts from 1 reads as up while
    it rests, and otherwise reads 45° too far clockwise.
    """

    CLOCKWISE = ("up", "up right", "right", "right down", "down", "down left", "left", "left up")
    # What the engine reports for the numbers 0 to 8.
    READINGS = (*(frozenset(words.split()) for words in CLOCKWISE), frozenset[str]())

    def __init__(self, vendor: int) -> None:
        self._first: int | None = 1 if vendor == MICROSOFT else None
        self._began_up = False

    def directions(self, reading: frozenset[str]) -> frozenset[str]:
        """Which ways it is pushed, given the ways that the engine reports."""
        number = self.READINGS.index(reading) if reading in self.READINGS else 8
        if self._first is None:
            if number == 0:  # At rest or pushed up. The next reading shows which.
                self._began_up = True
                return frozenset()
            # A straight push reads as a diagonal, an odd number, if the hat counts from 1.
            self._first = number % 2 if self._began_up else 0
        return self.READINGS[number - self._first]
