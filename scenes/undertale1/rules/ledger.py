"""What the player has done, across every save: counts, and the entries that change them."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from scenes.undertale1.rules.progress import Outcome


class Entry(Enum):
    # Actions, stored as they happen.
    BLOW = auto()
    TALK = auto()
    MERCY = auto()
    FATAL_BLOW = auto()
    DEATH = auto()
    # Outcomes, stored only once the player saves, goes back or quits.
    WON_BY_KILLING = auto()
    WON_BY_KILLING_AFTER_JOKE = auto()
    WON_BY_SPARING = auto()
    # Going back takes two entries: UNDOING_ says what is undone, and one of the next three how.
    UNDOING_A_KILL = auto()
    UNDOING_A_SPARE = auto()
    UNDONE_BY_LOAD = auto()
    UNDONE_BY_RESTART = auto()
    LOST_TO_DAMAGE = auto()

    SAVE_SEEN = auto()
    SAVE_DAMAGED = auto()
    SAVE_MISSING = auto()
    VENDOR_WAS_SERIOUS = auto()  # Only revisions 1 and 2 enter this.


class Heard(NamedTuple):
    """The entry for a line that has been shown."""

    line_id: str


class Route(Enum):
    MERCIFUL = auto()  # Never killed.
    MIXED = auto()
    RELENTLESS = auto()  # Killed again after bringing it back.

    @property
    def last_word_id(self) -> str:
        """The id that is added to `Ledger.heard` when the last word on this route ends."""
        return f"last_word.{self.name.lower()}"


@dataclass
class Ledger:
    """The fields are memory.json's keys."""

    blows: int = 0
    talks: int = 0
    mercies: int = 0
    kills: int = 0
    deaths: int = 0

    times_killed: int = 0  # Unlike `kills`, leaves out those lost in a crash.
    times_spared: int = 0
    killed_laughing: int = 0
    laughed_last_time: bool = False  # The player used TALK before the latest kill.
    killed_again: int = 0  # Kills after a kill had been undone.
    killed_then_spared: int = 0
    spared_then_killed: int = 0
    standing: Outcome | None = None  # The latest outcome, until it is undone.

    kills_undone: int = 0
    spares_undone: int = 0
    undone_by_load: int = 0
    undone_by_restart: int = 0
    undone_by_deletion: int = 0
    last_undone: Outcome | None = None

    has_save: bool = False
    save_damaged: bool = False
    saves_deleted: int = 0
    deleted_since_outcome: bool = False
    vendor_was_serious: bool = False

    heard: tuple[str, ...] = ()  # Ids of lines, with the most recently heard last.

    @property
    def victories(self) -> int:
        return self.times_killed + self.times_spared

    @property
    def undone(self) -> int:
        return self.kills_undone + self.spares_undone

    @property
    def awake(self) -> bool:
        """Whether the player has undone a victory. There is no route until then."""
        return self.undone > 0

    @property
    def route(self) -> Route | None:
        if not self.awake:
            return None
        if self.killed_again:
            return Route.RELENTLESS
        return Route.MIXED if self.times_killed else Route.MERCIFUL

    @property
    def at_rest(self) -> bool:
        """Whether the door's last word on the present route has been heard."""
        return self.route is not None and self.route.last_word_id in self.heard

    @property
    def door_is_ready(self) -> bool:
        """The last word needs two victories. On the mixed route, the latest must be by mercy."""
        if not self.awake or self.victories < 2 or self.at_rest:
            return False
        return self.route is not Route.MIXED or self.latest is Outcome.SPARED

    @property
    def latest(self) -> Outcome | None:
        """The latest outcome, even if it has been undone."""
        return self.standing or self.last_undone

    def after(self, *entries: Entry | Heard) -> "Ledger":
        ledger = replace(self)
        for entry in entries:
            ledger._enter(entry)
        return ledger

    def _enter(self, entry: Entry | Heard) -> None:
        match entry:
            case Heard(line_id):
                self.heard = (*(each for each in self.heard if each != line_id), line_id)
            case Entry.BLOW:
                self.blows += 1
            case Entry.TALK:
                self.talks += 1
            case Entry.MERCY:
                self.mercies += 1
            case Entry.FATAL_BLOW:
                self.kills += 1
            case Entry.DEATH:
                self.deaths += 1
            case Entry.WON_BY_KILLING | Entry.WON_BY_KILLING_AFTER_JOKE:
                self.times_killed += 1
                self.laughed_last_time = entry is Entry.WON_BY_KILLING_AFTER_JOKE
                self.killed_laughing += self.laughed_last_time
                self.killed_again += self.kills_undone > 0
                self.spared_then_killed += self.last_undone is Outcome.SPARED
                self.standing, self.deleted_since_outcome = Outcome.KILLED, False
            case Entry.WON_BY_SPARING:
                self.times_spared += 1
                self.killed_then_spared += self.last_undone is Outcome.KILLED
                self.standing, self.deleted_since_outcome = Outcome.SPARED, False
            # Another copy of the program may have entered or undone an outcome in between.
            case Entry.UNDOING_A_KILL:
                self.standing = Outcome.KILLED if self.times_killed > self.kills_undone else None
            case Entry.UNDOING_A_SPARE:
                self.standing = Outcome.SPARED if self.times_spared > self.spares_undone else None
            case Entry.UNDONE_BY_LOAD | Entry.UNDONE_BY_RESTART if self.standing:
                self._undo(by_load=entry is Entry.UNDONE_BY_LOAD)
            case Entry.LOST_TO_DAMAGE:
                self.standing = None
            case Entry.SAVE_SEEN:
                self.has_save, self.save_damaged, self.deleted_since_outcome = True, False, False
            case Entry.SAVE_DAMAGED if self.has_save:
                self.save_damaged = True
            case Entry.SAVE_MISSING if self.save_damaged:
                # Removing a damaged save does not count as deleting a save.
                self.has_save, self.save_damaged, self.standing = False, False, None
            case Entry.SAVE_MISSING if self.has_save:
                self.saves_deleted += 1
                self.has_save, self.deleted_since_outcome = False, True
            case Entry.VENDOR_WAS_SERIOUS:
                self.vendor_was_serious = True

    def _undo(self, by_load: bool) -> None:
        self.kills_undone += self.standing is Outcome.KILLED
        self.spares_undone += self.standing is Outcome.SPARED
        if by_load:
            self.undone_by_load += 1
        elif self.deleted_since_outcome:
            self.undone_by_deletion += 1
        else:
            self.undone_by_restart += 1
        self.standing, self.last_undone = None, self.standing
