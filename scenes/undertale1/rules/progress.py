"""What a save holds, and the slot that it is kept in."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Protocol

from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Room, Thing

MAX_HP = 24


class Outcome(StrEnum):
    KILLED = "killed"
    SPARED = "spared"


@dataclass
class Progress:
    room: Room = Room.MEADOW
    position: Point = world.START
    hp: int = MAX_HP
    gold: int = 12
    weapon: str = script.KNIFE
    inventory: list[str] = field(default_factory=lambda: [script.BISCUIT, script.KNIFE, script.KEY])
    swords: list[str] = field(default_factory=list)
    wraith_defeated: bool = False

    def copy(self) -> "Progress":
        return replace(self, inventory=self.inventory[:], swords=self.swords[:])

    @property
    def outcome(self) -> Outcome | None:
        if not self.wraith_defeated:
            return None
        return Outcome.KILLED if script.RUNE in self.inventory else Outcome.SPARED

    @property
    def things(self) -> tuple[Thing, ...]:
        """The things in the current room."""
        gone = world.WRAITH if self.wraith_defeated else None
        return tuple(thing for thing in world.THINGS[self.room] if thing is not gone)


class Loaded(NamedTuple):
    """The result of a load: a message, and the progress if any was loaded."""

    flash: Flash
    progress: Progress | None = None


class Slot(Protocol):
    def save(self, progress: Progress) -> bool:
        """True only once the save is safely stored."""

    def load(self) -> Loaded: ...
