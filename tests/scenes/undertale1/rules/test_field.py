"""The title, the rooms, people, portals, the menu, and saving as the rules see it."""

import math

import pytest

from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import FLASH_TICKS, Screen
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.walker import BOUNDS, Facing
from scenes.undertale1.rules.world import Room
from tests.scenes.undertale1.player import MemorySlot, Player

Z, X, C, L = Button.CONFIRM, Button.MENU, Button.SAVE, Button.LOAD


@pytest.fixture
def player():
    return Player().start()


def test_a_run_begins_in_the_meadow_with_three_things(player):
    assert player.game.screen is Screen.EXPLORE
    assert player.progress == Progress(
        Room.MEADOW,
        Point(160, 96),
        hp=24,
        gold=12,
        weapon="Bent Knife",
        inventory=["Moss Biscuit", "Bent Knife", "Old Key"],
        swords=[],
        wraith_defeated=False,
    )


def test_the_archive_opens_with_c_and_closes_with_z():
    player = Player().press(C)
    assert player.press(X, C, L).game.screen is Screen.ARCHIVE
    assert player.press(Z).game.screen is Screen.TITLE


def test_loading_with_no_save_says_so_and_changes_nothing(player):
    title = Player().press(X).game
    assert (title.screen, title.flash) == (Screen.TITLE, "NO SAVE FILE FOUND.")
    where = player.hold(Button.LEFT, 9).progress.position
    assert player.press(L).game.flash == "NO SAVE FILE FOUND."
    assert player.progress.position == where


def test_start_leaves_the_save_alone():
    slot = MemorySlot(Progress(hp=5))
    assert Player(slot=slot).start().progress.hp == 24
    assert slot.progress.hp == 5


@pytest.mark.parametrize("opening", [[], [X]], ids=["field", "menu"])
def test_c_saves_and_l_loads(player, opening):
    saved = player.hold(Button.LEFT, 9).progress.position
    assert player.press(*opening, C).game.flash == "SAVE FILE WRITTEN."
    player.press(*opening).use(world.TRADING_PORTAL)
    assert player.press(*opening, L).game.flash == "SAVE FILE LOADED."
    assert player.game.screen is Screen.EXPLORE
    assert (player.progress.room, player.progress.position) == (Room.MEADOW, saved)


@pytest.mark.parametrize("thing", [world.PEL, world.WRAITH], ids=["dialogue", "battle"])
def test_there_is_no_saving_loading_or_menu_in(player, thing):
    screen = player.use(thing).game.screen
    player.press(C, L, X)
    assert player.game.screen is screen
    assert Fact.FLASHED not in player.facts


def test_a_flash_fades(player):
    assert player.press(C).wait(FLASH_TICKS - 1).game.flash
    assert player.wait(1).game.flash is None


@pytest.mark.parametrize("closing", [X, Z])
def test_the_menu_opens_with_x_and_closes_without_acting(player, closing):
    assert player.walk_to(world.PEL).press(X).game.screen is Screen.MENU
    assert player.press(closing).wait(5).game.screen is Screen.EXPLORE


@pytest.mark.parametrize("opening", [Z, X], ids=["dialogue", "menu"])
def test_walking_pauses_during(player, opening):
    where = player.walk_to(world.PEL).press(opening).progress.position
    assert player.hold(Button.DOWN, 30).progress.position == where


def test_a_held_key_repeats_nothing(player):
    player.use(world.PEL).hold(Z | X | C, 600)
    assert player.lines == [script.TALKS[script.Speaker.PEL][0]]


def test_diagonals_are_no_faster():
    def distance(buttons):
        return math.dist(world.START, Player().start().hold(buttons, 32).progress.position)

    assert distance(Button.RIGHT) == 40
    assert 39 <= distance(Button.RIGHT | Button.UP) <= 40


def test_a_tap_too_short_to_be_held_still_moves_and_turns(player):
    player.press(Button.LEFT)
    assert (player.progress.position, player.game.walker.facing) == ((159, 96), Facing.LEFT)


@pytest.mark.parametrize("room", Room)
def test_the_walls_hold(room):
    player = Player.loaded(room=room, position=Point(30, 60))
    assert player.hold(Button.LEFT | Button.UP, 200).progress.position == BOUNDS[:2]
    player = Player.loaded(room=room, position=Point(270, 120))
    assert player.hold(Button.RIGHT | Button.DOWN, 200).progress.position == BOUNDS[2:]
    assert player.game.walker.steps == 0


@pytest.mark.parametrize(
    ("room", "thing"),
    [
        (Room.MEADOW, world.MOTHKIN),
        (Room.MEADOW, world.PEL),
        (Room.MEADOW, world.WRAITH),
        (Room.PLAZA, world.VENDOR),
        (Room.PLAZA, world.SHOP),
        (Room.SEALED_DARK, world.DOOR),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_solid_things_stop_the_player_and_do_nothing_by_touch(room, thing):
    player = Player.loaded(room=room, position=Point(thing.area.left - 20, thing.centre.y))
    player.hold(Button.RIGHT, 90)
    assert thing.area.left - 8 < player.progress.position.x < thing.area.left
    assert player.game.screen is Screen.EXPLORE


def test_a_portal_is_solid_and_does_nothing_by_touch(player):
    assert player.hold(Button.LEFT, 200).progress.room is Room.MEADOW
    assert player.progress.position.x > world.WEST_ARCH.right
    assert player.game.walker.in_reach is world.TRADING_PORTAL


def test_walking_is_announced_step_by_step_and_a_bump_only_once(player):
    facts = player.hold(Button.DOWN, 100).facts
    told = [facts.count(fact) for fact in (Fact.FOOTSTEP, Fact.CAME_INTO_REACH, Fact.BUMPED)]
    assert told == [2, 1, 1]
    assert player.wait(1).hold(Button.DOWN, 9).facts.count(Fact.BUMPED) == 2


def test_the_counter_and_the_graves_answer_z_without_a_word():
    for room, thing, y in ((Room.PLAZA, world.SHOP, 108), (Room.MEADOW, world.GRAVES, 128)):
        player = Player.loaded(room=room, position=Point(thing.centre.x, y)).wait(FLASH_TICKS)
        assert player.press(Z).facts[-1] is Fact.SCENERY_TOUCHED
        assert (player.game.screen, player.game.touched) == (Screen.EXPLORE, thing)


def test_the_sign_shows_its_own_words(player):
    assert player.talk_to(world.SIGN) == ["MOURNING MEADOW"]


@pytest.mark.parametrize("room", Room)
def test_a_save_inside_anything_is_moved_to_a_free_spot_nearby(room):
    slot = MemorySlot()
    player = Player(slot=slot).start()
    for x in range(-8, 330, 7):
        for y in range(-8, 190, 7):
            slot.progress = Progress(room, Point(x, y))
            player.press(L)
            assert player.game.walker.is_free(player.progress.position)
            assert math.dist(BOUNDS.clamp(Point(x, y)), player.progress.position) < 60
            if player.game.walker.is_free(Point(x, y)):
                assert player.progress.position == (x, y)


@pytest.mark.parametrize(("distance", "screen"), [(24, Screen.DIALOGUE), (25, Screen.EXPLORE)])
def test_reach_is_24_pixels(distance, screen):
    assert Player.loaded(position=Point(244 - distance, 66)).press(Z).game.screen is screen


@pytest.mark.parametrize(
    ("person", "lines"),
    [
        (
            world.MOTHKIN,
            [
                "I am waiting for the wind to remember me.",
                "The portal sells things that were never made.",
                "If the dark door hums, pretend you did not hear it.",
            ],
        ),
        (
            world.PEL,
            [
                "Nine swords. Six colors. Three lies.",
                "The seventh was erased from the box art.",
                "Do not ask who keeps the save files.",
            ],
        ),
        (
            world.VENDOR,
            [
                "Fresh rumors! Slightly dented!",
                "Trade a Moss Biscuit for a Mystery Tag?",
                "The Plaza is not on any map I sell.",
            ],
        ),
    ],
    ids=["mothkin", "pel", "vendor"],
)
def test_a_talk_plays_three_lines_closes_and_starts_over(player, person, lines):
    assert player.talk_to(person) == lines
    assert player.wait(5).game.screen is Screen.EXPLORE
    assert player.talk_to(person) == lines
    assert (player.progress.gold, player.progress.inventory) == (12, Progress().inventory)


def test_the_player_turns_to_whoever_speaks():
    assert Player.loaded(position=Point(244, 88)).press(Z).game.walker.facing is Facing.UP


def test_z_first_completes_a_line_and_then_advances(player):
    line = player.use(world.PEL).wait(6).game.line
    assert 0 < line.shown < len(line.text)
    assert player.press(Z).game.line is line
    assert line.complete
    assert player.press(Z).game.line is not line


def test_typing_pauses_after_punctuation(player):
    line = player.use(world.PEL).game.line
    shown = [player.wait(1).game.line.shown for _ in range(60)]
    stop = line.text.index(".") + 1
    assert shown.count(stop) > 4 * shown.count(stop - 1) > 0


def test_instant_text_needs_one_z_a_line(player):
    player.use(world.PEL).step(Pad(instant_text=True))
    assert player.game.line.complete
    for _ in range(3):
        player.step(Pad(pressed=Z, instant_text=True))
    assert player.game.screen is Screen.EXPLORE


def test_portals_set_the_player_down_by_the_way_back(player):
    assert player.use(world.TRADING_PORTAL).progress.room is Room.PLAZA
    assert player.game.walker.in_reach is world.MEADOW_PORTAL
    assert player.press(Z).progress.room is Room.MEADOW
    assert player.game.walker.in_reach is world.TRADING_PORTAL


def test_the_dark_portal_refuses_once_and_then_drags_the_player_in(player):
    assert player.use(world.DARK_PORTAL).game.flash == "SEALED UNTIL THE NINTH BLADE."
    assert player.progress.room is Room.MEADOW
    assert player.hold(Button.RIGHT, 4).wait(600).press(Z).progress.room is Room.SEALED_DARK


def test_walking_out_of_reach_seals_the_dark_portal_again(player):
    player.use(world.DARK_PORTAL).hold(Button.LEFT, 5).use(world.DARK_PORTAL)
    assert player.progress.room is Room.MEADOW


def test_the_first_z_in_the_sealed_dark_does_not_throw_the_player_out(player):
    assert player.enter_the_dark().press(Z).progress.room is Room.SEALED_DARK
    assert player.game.flash == "THE WALL SAYS: NO."
    assert player.hold(Button.LEFT, 8).game.walker.in_reach is world.RIFT


def test_in_the_sealed_dark_only_the_rift_answers(player):
    player.use(world.DARK_PORTAL).press(Z)
    for ticks in (20, 200):  # in the open, then against the door
        assert player.hold(Button.RIGHT, ticks).wait(FLASH_TICKS).press(Z).game.flash == (
            "THE WALL SAYS: NO."
        )
    assert player.use(world.RIFT).progress.room is Room.MEADOW
    assert player.press(Z).progress.room is Room.MEADOW


@pytest.mark.parametrize("thing", [world.PEL, world.WRAITH, world.TRADING_PORTAL])
def test_the_title_can_be_reached_from_anywhere(player, thing):
    game = player.use(thing).press(Button.TITLE).game
    assert (game.screen, game.line, game.battle) == (Screen.TITLE, None, None)
