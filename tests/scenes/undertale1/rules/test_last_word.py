"""The trail to the door's last word, and the word itself."""

from itertools import product

import pytest

from scenes.undertale1.rules import world
from scenes.undertale1.rules.game import TICKS_PER_SECOND, Screen
from scenes.undertale1.rules.last_word import PAUSE_TICKS, Stage
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.remarks import DIRECTIONS, Topic
from scenes.undertale1.rules.script import Flash
from tests.scenes.undertale1.player import Player

Z = Button.CONFIRM
ROUTES = {
    "spare spare": Route.MERCIFUL,
    "kill spare": Route.MIXED,
    "spare kill spare": Route.MIXED,
    "kill kill": Route.RELENTLESS,
    "kill spare kill": Route.RELENTLESS,
}


def after(victories):
    player = Player(assist=True)
    for victory in victories.split():
        getattr(player.start(), victory)()
    return player


@pytest.mark.parametrize(("victories", "route"), ROUTES.items())
def test_each_route_comes_to_rest_and_play_goes_on(victories, route):
    player = after(victories)
    game = player.game
    assert game.has_news(world.DARK_PORTAL)
    assert "pel.knock_twice" in player.hear_out(world.PEL)
    assert f"name.{route.name.lower()}" in player.hear_out(world.DOOR)
    assert (game.is_at_rest, game.screen, game.memory.route) == (True, Screen.EXPLORE, route)
    assert not game.has_news(world.DOOR)
    assert f"name.{route.name.lower()}" in player.hear_out(world.DOOR)
    assert game.flash is Flash.WALL
    assert player.hold(Button.RIGHT, 90).progress.position.x < world.DOOR.area.left
    assert "pel.closed" in player.hear_out(world.PEL)


@pytest.mark.parametrize(
    ("victories", "goes_back"), list(product(["kill", "spare", "spare kill"], [False, True]))
)
def test_until_then_mothkin_pel_and_the_door_each_give_the_next_step(victories, goes_back):
    player = after(victories).start() if goes_back else after(victories)
    for thing in (world.MOTHKIN, world.PEL, world.DOOR):
        player.talk_to(thing)
        assert player.remarks[-1] in [each.id for each in DIRECTIONS[Topic[thing.name.upper()]]]
    assert (player.game.is_at_rest, player.game.must_go_back) == (False, not goes_back)


@pytest.mark.parametrize("victories", ["spare spare", "kill spare", "kill spare kill"])
def test_it_takes_under_a_minute_at_a_readers_pace(victories):
    player = after(victories).enter_the_dark().use(world.DOOR)
    game, began = player.game, player.game.ticks
    while game.last_word:
        player.wait(90).press(Z) if game.line and game.line.complete else player.wait(1)
    assert 20 < (game.ticks - began) / TICKS_PER_SECOND < 60


def test_no_key_shortens_a_pause_and_the_silence_lasts_until_the_song():
    player = after("spare spare").enter_the_dark().use(world.DOOR)
    stages, hushed = [], set()
    while word := player.game.last_word:
        stages.append(word.stage)
        hushed |= {word.stage} if player.game.music_is_off else set()
        player.press(Z | Button.MENU)
    assert {stage: stages.count(stage) for stage in PAUSE_TICKS} == PAUSE_TICKS
    assert hushed == {Stage.DIMMING, Stage.DEEDS, Stage.SILENCE, Stage.NAME}


def test_a_word_that_was_cut_short_begins_again():
    player = after("spare spare").enter_the_dark().use(world.DOOR).wait(400)
    assert player.start().game.door_is_ready


def test_a_new_route_has_a_new_last_word():
    player = after("spare spare")
    player.talk_to(world.DOOR)
    assert not player.start().kill().game.is_at_rest
    assert "name.mixed" in player.start().spare().hear_out(world.DOOR)
