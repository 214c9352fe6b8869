"""Going back to before a victory, and hurrying through what has been read."""

import pytest

from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.script import Flash, Speaker
from scenes.undertale1.rules.walker import REACH
from tests.scenes.undertale1.player import LEDGERS, MemorySlot, Player

Z, C, L = Button.CONFIRM, Button.SAVE, Button.LOAD


def test_the_afterimage_comes_with_a_victory_and_stays_in_the_meadow():
    player = Player(assist=True).start()
    assert (player.game.afterimage_key, player.game.can_go_back) == (None, False)
    assert world.AFTERIMAGE in player.spare().game.things
    assert player.game.can_go_back
    assert player.use(world.TRADING_PORTAL).game.afterimage_key is None
    assert world.AFTERIMAGE in player.use(world.MEADOW_PORTAL).game.things


def test_there_is_no_afterimage_without_the_memory():
    game = Game(1, MemorySlot(), Memory(Ledger(), enabled=False))
    Player(game, assist=True).start().spare()
    assert (game.afterimage_key, game.can_go_back) == (None, False)


def test_no_spare_press_after_a_victory_can_undo_it():
    assert world.AFTERIMAGE.centre.distance_squared(world.WRAITH.centre) > (2 * REACH) ** 2


@pytest.mark.parametrize(
    ("before", "after", "key", "cause"),
    [
        ([], [], Z, "restart"),
        ([C], [], L, "load"),
        ([], [C], Z, "restart"),
        ([C], [C], Z, "restart"),
    ],
    ids=["never saved", "saved before", "saved after", "saved over"],
)
def test_the_afterimage_wakes_the_memory_and_leaves_the_save_alone(before, after, key, cause):
    slot = MemorySlot()
    player = Player(slot=slot, assist=True).start().press(*before).kill().press(*after)
    saved, game = slot.progress, player.game
    assert game.afterimage_key is key
    player.use(world.AFTERIMAGE)
    assert (player.progress, slot.progress) == (Progress(), saved)
    assert getattr(game.memory.ledger, f"undone_by_{cause}") == 1
    assert {Fact.REWOUND, Fact.MEMORY_WOKE} <= set(player.facts)
    assert (game.afterimage_key, game.can_go_back) == (None, False)


def test_the_afterimage_still_works_if_its_save_has_gone():
    slot = MemorySlot()
    player = Player(slot=slot, assist=True).start().press(C).spare()
    slot.progress = None
    assert player.press(L).game.flash is Flash.NO_SAVE
    assert player.game.afterimage_key is Z
    assert not player.use(world.AFTERIMAGE).progress.wraith_defeated


def test_the_title_knows_whether_there_is_a_save():
    slot = MemorySlot(Progress())
    player = Player(slot=slot)
    assert player.game.saved
    player.start()
    slot.progress = None
    assert player.press(Button.TITLE).game.saved is None


def test_only_the_memorys_lines_are_marked_as_remembered():
    player = Player(ledger=LEDGERS["mixed"]).start().use(world.PEL)
    marks = [player.press(*[Z] * presses).game.line.remembered for presses in (0, 2, 2, 2)]
    assert marks == [False, False, False, True]
    assert player.facts.count(Fact.REMARK_BEGUN) == 1
    assert player.read_on().meet_wraith().wait(200).battle.aside.remembered


def test_holding_z_hurries_to_the_new_line_and_no_further():
    player = Player(ledger=LEDGERS["mixed"]).start().use(world.PEL).hold(Z, 70)
    line = player.game.line
    assert line.remembered and not line.complete
    assert player.hold(Z, 600).game.line is line


def test_holding_z_hurries_only_what_has_been_read_and_never_closes_a_talk():
    player = Player().start().use(world.PEL)
    lines = script.TALKS[Speaker.PEL]
    assert player.hold(Z, 300).game.line.text == lines[0]
    assert player.read_on().press(Z).hold(Z, 10).wait(1).hold(Z, 10).game.line.shown < 15
    assert player.hold(Z, 300).game.line.text == lines[2]
