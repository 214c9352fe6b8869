"""Walks reach their goal in the real rules, round everything solid and by the shortest way."""

import heapq
import math
from itertools import pairwise, product
from random import Random

import pytest

from scenes.undertale1.pointer.autowalk import AutoWalk
from scenes.undertale1.pointer.pathfind import CLEARANCE, distance, find_path
from scenes.undertale1.rules import world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.space import Area, Point
from scenes.undertale1.rules.world import Room
from tests.scenes.undertale1.player import Player

LONGEST_WALK = 330  # Ticks.


def anywhere(random):
    return Point(random.randrange(320), random.randrange(180))


def walk(player, target, act=False):
    """Returns the pads."""
    pads = []
    for pad in AutoWalk(player.game, target, act):
        pads.append(pad)
        assert len(pads) < LONGEST_WALK, (target, player.progress.position)
        player.step(pad)
    return pads


@pytest.mark.parametrize("room", Room)
def test_a_walk_ends_at_the_nearest_free_spot_and_never_bumps(room):
    random, player = Random(1), Player.loaded(room=room)
    player.facts.clear()
    for _ in range(25):
        spot = anywhere(random)
        walk(player, spot)
        assert player.progress.position.distance_squared(player.game.walker.nearest_free(spot)) <= 2
    assert Fact.BUMPED not in player.facts


@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("room", Room)
def test_every_thing_can_be_reached_from_anywhere(room, won):
    random = Random(2)
    for thing in Player.loaded(room=room, wraith_defeated=won).game.things:
        for _ in range(3):
            player = Player.loaded(room=room, wraith_defeated=won, position=anywhere(random))
            pads = walk(player, thing)
            assert player.game.walker.in_reach is thing
            assert not any(pad.pressed for pad in pads)


def test_it_acts_on_arrival_and_at_once_if_already_in_reach():
    player = Player().start()
    assert walk(player, world.MOTHKIN, act=True)[-1].pressed is Button.CONFIRM
    assert player.game.screen is Screen.DIALOGUE
    assert len(walk(player.read_on(), world.MOTHKIN, act=True)) == 1


def test_a_walk_to_a_spot_acts_on_nothing_there():
    player = Player().start()
    walk(player, world.WRAITH.centre, act=True)
    assert (player.game.walker.in_reach, player.game.screen) == (world.WRAITH, Screen.EXPLORE)


@pytest.mark.parametrize("button", [Button.MENU, Button.LOAD])
def test_a_walk_ends_with_its_screen_or_its_visit(button):
    player = Player().start().press(Button.SAVE)
    pads = iter(AutoWalk(player.game, world.PEL))
    player.step(next(pads)).press(button)
    assert list(pads) == []


def shortest_pixel_by_pixel(start, goal, solids, bounds):
    queue, seen = [(0, start)], set()
    while queue:
        length, here = heapq.heappop(queue)
        if here == goal:
            return length
        if here not in seen and bounds.holds(here) and not any(s.holds(here) for s in solids):
            seen.add(here)
            for x, y in product((-1, 0, 1), repeat=2):
                heapq.heappush(queue, (length + math.hypot(x, y), Point(here.x + x, here.y + y)))
    return None


def test_a_path_is_as_short_as_a_search_of_every_pixel_finds():
    bounds, solids = Area(0, 0, 50, 30), [Area(12, 0, 16, 20), Area(28, 10, 34, 30)]
    start, goal = Point(2, 3), Point(47, 27)
    path = [start, *find_path(start, [goal], solids, bounds)]
    roomy = [solid.grown(CLEARANCE, CLEARANCE) for solid in solids]
    length = sum(distance(*leg) for leg in pairwise(path))
    assert path[-1] == goal
    assert shortest_pixel_by_pixel(start, goal, solids, bounds) <= length
    assert length <= shortest_pixel_by_pixel(start, goal, roomy, bounds)


def test_there_is_no_path_through_a_wall():
    assert find_path(Point(0, 5), [Point(20, 5)], [Area(9, 0, 11, 10)], Area(0, 0, 20, 10)) == []
