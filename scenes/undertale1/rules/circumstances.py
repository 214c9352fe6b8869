"""The conditions that a remark can depend on, and which of them the ledger makes true."""

from enum import Flag, auto

from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.progress import Outcome

MANY = 3


class When(Flag):
    """Join them with | to ask for all at once."""

    ALWAYS = 0

    # The wraith, in the world that the player is in now.
    STANDING = auto()
    KILLED = auto()
    SPARED = auto()

    # The outcome that was undone last.
    AFTER_A_KILL = auto()
    AFTER_A_SPARE = auto()
    IT_HAD_LAUGHED = auto()

    # The latest outcome, standing or undone, and what had come before it.
    KILLED_THEN_SPARED = auto()
    SPARED_THEN_KILLED = auto()

    MANY_KILLS_UNDONE = auto()
    MANY_SPARES_UNDONE = auto()
    OFTEN_KILLED_THEN_SPARED = auto()
    OFTEN_SPARED_THEN_KILLED = auto()
    OFTEN_KILLED_LAUGHING = auto()
    NEVER_KILLED = auto()
    KILLED_BUT_NOT_AGAIN = auto()
    KILLED_AGAIN = auto()
    HAS_STRUCK = auto()
    HAS_DIED = auto()

    SAVE_GONE = auto()
    ONCE_DELETED = auto()
    OFTEN_DELETED = auto()
    TIME_TO_BE_SERIOUS = auto()


def circumstances(past: Ledger, wraith: Outcome | None) -> When:
    # An outcome that was undone, and that a loaded save has brought back, does not count as new.
    outcome = wraith if wraith is past.standing else None
    latest = past.standing or past.last_undone
    tests = {
        When.STANDING: wraith is None,
        When.KILLED: outcome is Outcome.KILLED,
        When.SPARED: outcome is Outcome.SPARED,
        When.AFTER_A_KILL: past.last_undone is Outcome.KILLED,
        When.AFTER_A_SPARE: past.last_undone is Outcome.SPARED,
        When.IT_HAD_LAUGHED: latest is Outcome.KILLED and past.laughed_last_time,
        When.KILLED_THEN_SPARED: latest is Outcome.SPARED and past.killed_then_spared > 0,
        When.SPARED_THEN_KILLED: latest is Outcome.KILLED and past.spared_then_killed > 0,
        When.MANY_KILLS_UNDONE: past.kills_undone >= MANY,
        When.MANY_SPARES_UNDONE: past.spares_undone >= MANY,
        When.OFTEN_KILLED_THEN_SPARED: past.killed_then_spared >= MANY,
        When.OFTEN_SPARED_THEN_KILLED: past.spared_then_killed >= MANY,
        When.OFTEN_KILLED_LAUGHING: past.killed_laughing >= MANY,
        When.NEVER_KILLED: past.times_killed == 0,
        When.KILLED_BUT_NOT_AGAIN: past.times_killed > 0 and past.killed_again == 0,
        When.KILLED_AGAIN: past.killed_again > 0,
        When.HAS_STRUCK: past.blows > 0,
        When.HAS_DIED: past.deaths > 0,
        When.SAVE_GONE: past.saves_deleted > 0 and not past.has_save,
        When.ONCE_DELETED: past.saves_deleted > 0,
        When.OFTEN_DELETED: past.saves_deleted >= MANY,
        When.TIME_TO_BE_SERIOUS: past.killed_again > 0 and not past.vendor_was_serious,
    }
    true = When.ALWAYS
    for when, holds in tests.items():
        if holds:
            true |= when
    return true
