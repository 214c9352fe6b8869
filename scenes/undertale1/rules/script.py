"""The fixed text of the game. What is said from the first victory on is in remarks.py."""

from enum import StrEnum
from typing import NamedTuple

from scenes.undertale1.rules.pad import Button


class Hints(NamedTuple):
    """A row of control hints, `gap` spaces apart. "{key}" stands for the button's key."""

    gap: int
    parts: tuple[tuple[Button, str], ...]


SUBTITLE = "a forgotten build"
TITLE = "UNDERTALE1"
TAGLINE = "THE SAVE FILE THAT SHOULD NOT EXIST"
START_HINT = Hints(0, ((Button.CONFIRM, "{key}  START"),))
TITLE_HINTS = Hints(4, ((Button.MENU, "{key}  LOAD"), (Button.SAVE, "{key}  ARCHIVE")))

ARCHIVE_HEADER = "UNDERTALE1 / ASSET BIBLE"
ARCHIVE_NOTES = (
    "A completely original forgotten-build concept",
    "visual 160x90 pixel logic",
    "worlds Mourning Meadow / Trading Plaza / Sealed Dark / The Room That Isn’t",
    "six color blades plus three erased identities and one world-valued secret",
    "the Admin Sphere",
    "sparse square/triangle-wave audio",
    "local browser save data",
)
ARCHIVE_HINT = Hints(0, ((Button.CONFIRM, "PRESS {key} TO RETURN"),))

FIELD_HINTS = Hints(
    2,
    ((Button.CONFIRM, "{key} interact"), (Button.MENU, "{key} menu"), (Button.SAVE, "{key} save")),
)
MEADOW_NAME = "MOURNING MEADOW"
PLAZA_NAME = "TRADING PLAZA"
SEALED_DARK_NAME = "THE SEALED DARK"
SIGN = "MOURNING MEADOW"
TRADING_LABEL = "TRADING"
DARK_LABEL = "SEALED DARK"
MEADOW_LABEL = "MEADOW"
SHOP_SIGN = ("TIN / TAG / RUMOR", "— TRADE WINDOW —", "BUY NOTHING", "IT IS ALL USED")
ACCESS_DENIED = "ACCESS DENIED"
DOOR_REMEMBERS = "THE DOOR REMEMBERS YOUR NAME"
DOOR_LABEL = "???"
REJECTED = "The dark portal rejects you."


class Speaker(StrEnum):
    NARRATOR = ""
    MOTHKIN = "MOTHKIN"
    PEL = "ARCHIVIST PEL"
    VENDOR = "TIN VENDOR"
    DOOR = "???"


TALKS = {
    Speaker.MOTHKIN: (
        "I am waiting for the wind to remember me.",
        "The portal sells things that were never made.",
        "If the dark door hums, pretend you did not hear it.",
    ),
    Speaker.PEL: (
        "Nine swords. Six colors. Three lies.",
        "The seventh was erased from the box art.",
        "Do not ask who keeps the save files.",
    ),
    Speaker.VENDOR: (
        "Fresh rumors! Slightly dented!",
        "Trade a Moss Biscuit for a Mystery Tag?",
        "The Plaza is not on any map I sell.",
    ),
}
NEXT_HINT = Hints(0, ((Button.CONFIRM, "{key} next"),))
HURRY_HINT = Hints(0, ((Button.CONFIRM, "hold {key} hurry"),))
LEAVE_HINT = Hints(0, ((Button.MENU, "{key} leave"),))
KNOCK_HINT = Hints(0, ((Button.CONFIRM, "{key} knock again"),))

BISCUIT = "Moss Biscuit"
KNIFE = "Bent Knife"
KEY = "Old Key"
RUNE = "Cracked Rune"

MENU_HEADER = "FIELD MENU / ARCHIVE"
HP = "HP {hp}/{max_hp}"
GOLD = "GOLD {gold}"
SWORDS_HEADER = "LEGENDARY SWORDS"
SWORDS = (
    ("RED", "Heat of the first argument"),
    ("GREEN", "A promise made under leaves"),
    ("BLUE", "A quiet cut through memory"),
    ("ORANGE", "Never point it at a clock"),
    ("YELLOW", "The blade that finds lost doors"),
    ("PURPLE", "A royal color with no kingdom"),
    ("???", "The seventh was removed from the save"),
    ("???", "The eighth sleeps in a room that is not there"),
    ("???", "The ninth is worth more than the world"),
)
NOT_FOUND = "not found"
MENU_HINTS = Hints(
    3, ((Button.CONFIRM, "{key} close"), (Button.SAVE, "{key} save"), (Button.LOAD, "{key} load"))
)


class Flash(StrEnum):
    SEALED = "SEALED UNTIL THE NINTH BLADE."
    WALL = "THE WALL SAYS: NO."
    WRITTEN = "SAVE FILE WRITTEN."
    NOT_WRITTEN = "SAVE FILE COULD NOT BE WRITTEN."
    LOADED = "SAVE FILE LOADED."
    NO_SAVE = "NO SAVE FILE FOUND."
    PREVIOUS_LOADED = "SAVE FILE DAMAGED. PREVIOUS SAVE LOADED."
    DAMAGED = "SAVE FILE IS DAMAGED."
    NEWER = "SAVE FILE IS FROM A NEWER VERSION."
    UNREADABLE = "SAVE FILE COULD NOT BE READ."


BATTLE_HEADER = "BATTLE // UNVERIFIED BUILD"
WRAITH_NAME = "PEBBLE WRAITH"
INTRO = "A pebble remembers being a mountain."
JOKE = "The wraith remembers a mountain joke."
ROLLS_AWAY = "The pebble wraith rolls away, relieved."
EATEN = "You eat a Moss Biscuit. It tastes like a basement."
LINT = "Your pockets contain only lint."
DODGE = "DODGE THE MEMORY FRAGMENTS."
WAKE = "You wake beside the old sign."
PAUSED_HINT = Hints(0, ((Button.CONFIRM, "PAUSED  {key} resume"),))
