"""The player's input for one tick."""

from dataclasses import dataclass
from enum import Flag, StrEnum, auto
from functools import cached_property


class Button(Flag):
    NONE = 0
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    MENU = auto()
    SAVE = auto()
    LOAD = auto()
    # The application sends these two, not the player. They are buttons so that replays record them.
    PAUSE = auto()
    TITLE = auto()


class Command(StrEnum):
    FIGHT = "FIGHT"
    TALK = "TALK"
    MERCY = "MERCY"
    ITEM = "ITEM"


@dataclass(frozen=True)
class Pad:
    held: Button = Button.NONE
    pressed: Button = Button.NONE
    command: Command | None = None  # Picked by pointer.
    instant_text: bool = False
    assist: bool = False  # Fragments are harmless.

    @cached_property
    def direction(self) -> tuple[int, int]:
        """-1, 0 or 1 on each axis, with y down. A tap too short to be held still counts."""
        down = self.held | self.pressed
        return (
            (Button.RIGHT in down) - (Button.LEFT in down),
            (Button.DOWN in down) - (Button.UP in down),
        )
