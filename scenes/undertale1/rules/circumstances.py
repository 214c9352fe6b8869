"""The conditions that a remark can depend on, and which of them the ledger makes true."""

from enum import Flag, auto

from scenes.undertale1.rules.battle import KNIFE_DAMAGE, NEARLY_DEAD_HP, Battle
from scenes.undertale1.rules.ledger import Ledger, Route
from scenes.undertale1.rules.pad import Command
from scenes.undertale1.rules.progress import Outcome

MANY = 3


class When(Flag):
    """Join conditions with | to require all of them."""

    ALWAYS = 0  # From the first victory on. Nothing is remarked before it.
    ASLEEP = auto()  # No victory has been undone yet.
    AWAKE = auto()

    MERCIFUL = auto()
    MIXED = auto()
    RELENTLESS = auto()

    # The next step towards the door's last word. Exactly one of these is true.
    MUST_GO_BACK = auto()
    MUST_WIN_AGAIN = auto()
    DOOR_IS_READY = auto()
    AT_REST = auto()  # The last word has been heard.

    # The wraith in the current run.
    STANDING = auto()  # Not defeated.
    KILLED = auto()
    SPARED = auto()
    HAS_RUNE = auto()

    # The outcome that was undone last.
    AFTER_A_KILL = auto()
    AFTER_A_SPARE = auto()
    IT_HAD_LAUGHED = auto()

    # The latest outcome, even if it was undone, and what came before it.
    KILLED_THEN_SPARED = auto()
    SPARED_THEN_KILLED = auto()

    OFTEN_SPARED = auto()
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
    NEVER_DELETED = auto()
    ONCE_DELETED = auto()
    OFTEN_DELETED = auto()
    TIME_TO_BE_SERIOUS = auto()  # For the vendor's one serious line, after a second kill.

    # In a battle: the latest command, and the state of the wraith and the player.
    OPENING = auto()
    AFTER_FIGHT = auto()
    AFTER_TALK = auto()
    AFTER_MERCY = auto()
    AFTER_ITEM = auto()
    HEARD_NO_JOKE = auto()
    HEARD_A_JOKE = auto()
    HEARD_MANY_JOKES = auto()
    UNHURT = auto()
    WOUNDED = auto()
    NOT_YET_DYING = auto()
    ONE_BLOW_LEFT = auto()
    PLAYER_NEARLY_DEAD = auto()


def circumstances(past: Ledger, wraith: Outcome | None) -> When:
    # An outcome that was undone, and that a loaded save has brought back, does not count as new.
    outcome = wraith if wraith is past.standing else None
    latest, on_the_way = past.latest, not (past.door_is_ready or past.at_rest)
    tests = {
        When.ASLEEP: not past.awake,
        When.AWAKE: past.awake,
        When.MERCIFUL: past.route is Route.MERCIFUL,
        When.MIXED: past.route is Route.MIXED,
        When.RELENTLESS: past.route is Route.RELENTLESS,
        When.MUST_GO_BACK: on_the_way and wraith is not None,
        When.MUST_WIN_AGAIN: on_the_way and wraith is None,
        When.DOOR_IS_READY: past.door_is_ready,
        When.AT_REST: past.at_rest,
        When.STANDING: wraith is None,
        When.KILLED: outcome is Outcome.KILLED,
        When.SPARED: outcome is Outcome.SPARED,
        When.HAS_RUNE: wraith is Outcome.KILLED,
        When.AFTER_A_KILL: past.last_undone is Outcome.KILLED,
        When.AFTER_A_SPARE: past.last_undone is Outcome.SPARED,
        When.IT_HAD_LAUGHED: latest is Outcome.KILLED and past.laughed_last_time,
        When.KILLED_THEN_SPARED: latest is Outcome.SPARED and past.killed_then_spared > 0,
        When.SPARED_THEN_KILLED: latest is Outcome.KILLED and past.spared_then_killed > 0,
        When.OFTEN_SPARED: latest is Outcome.SPARED and past.times_spared >= MANY,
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
        When.NEVER_DELETED: past.saves_deleted == 0,
        When.ONCE_DELETED: past.saves_deleted > 0,
        When.OFTEN_DELETED: past.saves_deleted >= MANY,
        When.TIME_TO_BE_SERIOUS: past.killed_again > 0 and not past.vendor_was_serious,
    }
    return _all_true(tests)


def battle_circumstances(battle: Battle, player_hp: int) -> When:
    if battle.turn == 0:
        return When.OPENING
    tests = {
        When.AFTER_FIGHT: battle.command is Command.FIGHT,
        When.AFTER_TALK: battle.command is Command.TALK,
        When.AFTER_MERCY: battle.command is Command.MERCY,
        When.AFTER_ITEM: battle.command is Command.ITEM,
        When.HEARD_NO_JOKE: battle.mercy == 0,
        When.HEARD_A_JOKE: battle.mercy > 0,
        When.HEARD_MANY_JOKES: battle.mercy >= MANY,
        When.UNHURT: battle.blows == 0,
        When.WOUNDED: battle.blows > 0,
        When.NOT_YET_DYING: battle.wraith_hp > KNIFE_DAMAGE,
        When.ONE_BLOW_LEFT: battle.wraith_hp <= KNIFE_DAMAGE,
        When.PLAYER_NEARLY_DEAD: player_hp <= NEARLY_DEAD_HP,
    }
    return _all_true(tests)


def _all_true(tests: dict[When, bool]) -> When:
    true = When.ALWAYS
    for when, holds in tests.items():
        if holds:
            true |= when
    return true
