"""The three rooms and what stands in them. Positions are centres, in canvas pixels."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from scenes.undertale1.rules import script
from scenes.undertale1.rules.script import Speaker
from scenes.undertale1.rules.space import Area, Point

FLOOR = Area(10, 20, 310, 162)  # Inside the walls.
START = Point(160, 96)
BESIDE_SIGN = Point(168, 70)
WEST_ARRIVAL = Point(44, 96)
EAST_ARRIVAL = Point(276, 96)
CLEAR_OF_RIFT = Point(56, 96)


class Room(StrEnum):
    MEADOW = "meadow"
    PLAZA = "plaza"
    SEALED_DARK = "sealed_dark"


@dataclass(frozen=True)
class Thing:
    name: str
    centre: Point
    solid_size: tuple[int, int] | None = None
    scenery: bool = False  # It is in reach only when no other thing is.
    speaker: Speaker | None = None
    leads_to: tuple[Room, Point] | None = None

    @cached_property
    def area(self) -> Area:
        width, height = self.solid_size or (0, 0)
        return Area(*self.centre, *self.centre).grown(width // 2, height // 2)


PERSON = (22, 22)

SIGN = Thing("sign", Point(168, 52), scenery=True)
GRAVES = Thing("graves", Point(44, 146), scenery=True)
MOTHKIN = Thing("mothkin", Point(104, 56), PERSON, speaker=Speaker.MOTHKIN)
PEL = Thing("pel", Point(244, 66), PERSON, speaker=Speaker.PEL)
WRAITH = Thing("wraith", Point(160, 134), (20, 16))
TRADING_PORTAL = Thing("trading_portal", Point(24, 96), leads_to=(Room.PLAZA, EAST_ARRIVAL))
DARK_PORTAL = Thing("dark_portal", Point(296, 96), leads_to=(Room.SEALED_DARK, CLEAR_OF_RIFT))
# The player's ghost, there only after a victory. Acting on it goes back to before that victory.
AFTERIMAGE = Thing("afterimage", Point(86, 138))

SHOP = Thing("shop", Point(148, 62), (100, 64), scenery=True)
VENDOR = Thing("vendor", Point(232, 72), PERSON, speaker=Speaker.VENDOR)
MEADOW_PORTAL = Thing("meadow_portal", Point(296, 96), leads_to=(Room.MEADOW, WEST_ARRIVAL))

DOOR = Thing("door", Point(160, 84), (44, 56), scenery=True, speaker=Speaker.DOOR)
RIFT = Thing("rift", Point(24, 96), leads_to=(Room.MEADOW, EAST_ARRIVAL))

THINGS = {
    Room.MEADOW: (SIGN, MOTHKIN, PEL, WRAITH, TRADING_PORTAL, DARK_PORTAL, GRAVES),
    Room.PLAZA: (SHOP, VENDOR, MEADOW_PORTAL),
    Room.SEALED_DARK: (DOOR, RIFT),
}
WEST_ARCH, EAST_ARCH = Area(8, 78, 40, 106), Area(280, 78, 312, 106)
SIGN_BOARD = Area(136, 20, 200, 62)
WALL_AND_LEDGE, WRITTEN_SLAB = Area(40, 20, 280, 58), Area(68, 131, 252, 162)
OBSTACLES = {
    Room.MEADOW: (WEST_ARCH, EAST_ARCH, SIGN_BOARD),
    Room.PLAZA: (EAST_ARCH,),
    Room.SEALED_DARK: (WALL_AND_LEDGE, WRITTEN_SLAB),
}
OBSTACLES_REVISION_2 = OBSTACLES | {
    Room.MEADOW: (WEST_ARCH, EAST_ARCH),
    Room.SEALED_DARK: (Area(40, 20, 280, 46), WRITTEN_SLAB),
}
ROOM_NAMES = {
    Room.MEADOW: script.MEADOW_NAME,
    Room.PLAZA: script.PLAZA_NAME,
    Room.SEALED_DARK: script.SEALED_DARK_NAME,
}
