"""Who says what, and when. These go by ids, so that lines can be reworded and added freely."""

import pytest

from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.circumstances import When, battle_circumstances, circumstances
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.ledger import Entry, Ledger
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.remark_picker import TEXTS, with_counts
from scenes.undertale1.rules.remarks import DIRECTIONS, REMARKS, Topic
from tests.scenes.undertale1.player import LEDGERS, UNDO_A_SPARE, Player

Z, X = Button.CONFIRM, Button.MENU
FIGHT, TALK, MERCY, ITEM = Command
PEOPLE = (world.MOTHKIN, world.PEL, world.VENDOR)


@pytest.fixture
def player():
    return Player(assist=True).start()


def test_every_remark_has_an_id_of_its_own_that_a_replay_can_store():
    ids = [each.id for table in (*REMARKS.values(), *DIRECTIONS.values()) for each in table]
    assert sorted(ids) == sorted(TEXTS), "two remarks have the same id"
    assert [each for each in ids if each.lower().split() != [each]] == []


def test_nothing_is_remarked_before_the_first_victory(player):
    player.die().read_on().meet_wraith().turns(MERCY, ITEM).wait(200).start()
    for thing in (*PEOPLE, world.GRAVES, world.SIGN, world.DOOR):
        assert not player.game.has_news(thing)
        player.talk_to(thing)
    brief = {script.INTRO, script.JOKE, script.EATEN, script.WAKE, script.SIGN}
    assert set(player.lines) == brief.union(*script.TALKS.values())
    assert player.game.knock_remark is None


@pytest.mark.parametrize("victory", ["kill", "spare"])
def test_each_person_notices_the_first_victory(player, victory):
    getattr(player, victory)()
    for person in PEOPLE:
        assert player.game.has_news(person)
        assert f"{person.name}.first_{victory}" in player.hear_out(person)
    assert "mothkin.before" in player.remarks


@pytest.mark.parametrize("victory", ["kill", "spare"])
@pytest.mark.parametrize(
    ("person", "remark", "direction"),
    [
        (world.PEL, "pel.swords", "pel.one_page"),
        (world.VENDOR, "vendor.mystery_tag", "vendor.refunds"),
    ],
)
def test_the_first_talk_after_a_victory_explains_the_swords_and_the_trade(
    player, victory, person, remark, direction
):
    getattr(player, victory)().talk_to(person)
    assert player.remarks == [f"{person.name}.first_{victory}", remark, direction]


def test_new_lines_come_first_once_the_three_have_been_heard(player):
    player.talk_to(world.PEL)
    player.spare()
    assert tuple(player.talk_to(world.MOTHKIN)[:3]) == script.TALKS[world.MOTHKIN.speaker]
    lines = player.talk_to(world.PEL)
    assert len(lines) > 3 and tuple(lines[-3:]) == script.TALKS[world.PEL.speaker]
    player.hear_out(world.PEL)
    assert tuple(player.talk_to(world.PEL)[:3]) == script.TALKS[world.PEL.speaker]


def test_x_leaves_a_talk_only_when_nothing_new_is_left(player):
    assert player.use(world.PEL).read_on().press(Z, X).game.screen is Screen.DIALOGUE
    game = player.read_on().spare().use(world.PEL).game
    assert player.press(X).game.screen is Screen.DIALOGUE
    player.until(lambda: not game.line.remembered, lambda: player.press(Z))
    assert player.press(X).game.screen is Screen.EXPLORE


def test_what_people_try_is_answered(player):
    player.kill()
    assert {"pel.rune", "vendor.rune"} <= {
        *player.hear_out(world.PEL),
        *player.hear_out(world.VENDOR),
    }
    assert "graves.fourth" in player.hear_out(world.GRAVES)
    game = player.use(world.DARK_PORTAL).game
    assert game.knock_remark
    assert player.press(Z).progress.room is world.Room.SEALED_DARK
    assert player.start().die().read_on().lines[-2] == script.WAKE
    assert player.remarks[-1] in [each.id for each in REMARKS[Topic.WAKING]]
    assert "vendor.carbon" in player.hear_out(world.VENDOR)


def test_sparing_it_again_and_again_is_noticed():
    player = Player(ledger=Ledger().after(*UNDO_A_SPARE * 2), assist=True).start().spare()
    said = {remark for person in PEOPLE for remark in player.hear_out(person)}
    assert {"mothkin.goodbyes", "pel.ditto", "vendor.loyalty"} <= said


@pytest.mark.parametrize(
    ("commands", "state"),
    [
        ([], When.OPENING),
        ([MERCY], When.AFTER_MERCY | When.UNHURT),
        ([FIGHT, MERCY], When.AFTER_MERCY | When.WOUNDED),
        ([TALK], When.AFTER_TALK | When.UNHURT),
        ([FIGHT], When.AFTER_FIGHT | When.NOT_YET_DYING),
        ([FIGHT] * 3, When.AFTER_FIGHT | When.ONE_BLOW_LEFT),
        ([ITEM], When.AFTER_ITEM),
    ],
)
def test_the_battles_line_follows_the_wraiths_state(commands, state):
    player = Player(ledger=LEDGERS["mixed"], assist=True).start().meet_wraith().turns(*commands)
    battle = player.until(lambda: not player.battle.typing).battle
    true = battle_circumstances(battle, player.progress.hp)
    ledger = player.game.memory.ledger
    remark = next(each for each in REMARKS[Topic.BATTLE] if each.id == ledger.heard[-1])
    assert state in true
    assert remark.when in true | circumstances(ledger, None)
    assert (battle.line.text, battle.aside.text) == (script.INTRO, with_counts(remark.text, ledger))


def test_a_victory_lost_with_a_damaged_save_brings_no_talk_of_going_back():
    ledger = Ledger().after(Entry.WON_BY_SPARING, Entry.LOST_TO_DAMAGE)
    said = Player(ledger=ledger).start().hear_out(world.PEL)
    assert "pel.checked_out" not in said and "pel.totals" not in said
