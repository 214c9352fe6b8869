"""Every dodge can be won and must be played. battle_report.py measures the same on more seeds."""

import math
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from scenes.undertale1.rules import patterns
from scenes.undertale1.rules.bullets import ARENA, BULLET_RADIUS, Bullet, Variation
from scenes.undertale1.rules.dodge import DODGE_TICKS
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.pad import Command, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.steps import Aim, Fly, Form, Formation, Glide, Kind, Wait
from tests.scenes.undertale1 import battle_report as report
from tests.scenes.undertale1 import dodgers
from tests.scenes.undertale1.battle_report import PATTERNS, dodge_of
from tests.scenes.undertale1.late_player import hits_when_late
from tests.scenes.undertale1.player import LEDGERS, Player
from tests.scenes.undertale1.solver import safe_path

ANGRY = [pattern for pattern in PATTERNS if pattern[0] is Mood.ANGRY]
IN_EARNEST = [pattern for pattern in PATTERNS if pattern[0] is not Mood.RELUCTANT]
FIRST_PLAYTHROUGH = [(Mood.WARY, 0), (Mood.LAUGHING, 0), (Mood.HESITANT, 0), *ANGRY]
SEEDS = range(3)
CORNERS = [(x, y) for x in (104, 216) for y in (86, 142)]


@cache
def still_cost(pattern):
    return report.cost(dodgers.keep_still, pattern, SEEDS)


@cache
def late_hits(pattern):
    return sorted(hits_when_late(dodge_of(*pattern, seed)) for seed in range(5))


@pytest.mark.parametrize("pattern", PATTERNS, ids=str)
def test_every_pattern_has_a_path_with_no_hit(pattern):
    assert report.safe_paths(pattern, SEEDS) == len(SEEDS)


def test_the_search_finds_no_path_through_a_wall():
    ends = [tuple((x, y) for y in range(-28, 29, 8)) for x in (-57, 57)]
    wall = Formation([Kind.ROCK] * 8, [Form(1, ends[0]), Wait(20), Glide(30, ends[1])])
    assert safe_path([Bullet(wall, member, Variation()) for member in range(8)]) is None


@pytest.mark.parametrize(
    ("route", "hp", "turns_and_moods"),
    [
        (None, 24, "ITEM wary, MERCY hesitant, TALK laughing, FIGHT angry, FIGHT angry"),
        (None, 1, "TALK reluctant"),
        ("merciful", 24, "ITEM playful, MERCY playful, TALK playful, FIGHT angry, TALK laughing"),
        ("merciful", 1, "TALK reluctant"),
        ("mixed", 24, "ITEM wary, MERCY hesitant, TALK nervous, FIGHT angry"),
        ("relentless", 1, "MERCY vengeful, TALK vengeful, FIGHT vengeful, ITEM vengeful"),
    ],
)
def test_the_wraith_learns_and_can_still_be_faced_unhurt(route, hp, turns_and_moods):
    player = Player(ledger=LEDGERS.get(route, Ledger())).start().meet_wraith()
    for command, mood in map(str.split, turns_and_moods.split(", ")):
        player.progress.hp = hp
        assert player.choose(Command(command)).reach_dodge().battle.dodge.mood.name == mood.upper()
        before = player.progress.hp
        assert (player.dodge().progress.hp, player.battle.dodge) == (before, None)


def test_a_still_heart_loses_5_to_spare_it_and_16_to_kill_it():
    assert still_cost((Mood.LAUGHING, 0)) >= 5
    assert sum(map(still_cost, ANGRY)) >= 16


def test_a_reluctant_wraith_misses_a_still_heart_but_can_hit_a_moving_one():
    assert not any(dodgers.keep_still(dodge_of(Mood.RELUCTANT, 0, seed)) for seed in range(6))
    assert report.cost_of_not_looking(dodgers.circle, (Mood.RELUCTANT, 0), range(5)) > 0


@pytest.mark.parametrize("pattern", IN_EARNEST, ids=str)
def test_a_player_who_does_not_look_loses_3(pattern):
    assert min(dodgers.hide(dodge_of(*pattern, 0), corner) for corner in CORNERS) >= 3
    assert report.cost_of_not_looking(dodgers.circle, pattern, range(5)) >= 3
    assert report.cost_of_not_looking(dodgers.zigzag, pattern, range(5)) >= 3


@pytest.mark.parametrize("pattern", FIRST_PLAYTHROUGH, ids=str)
def test_a_player_who_sees_late_loses_2_or_less_in_a_first_playthrough(pattern):
    assert late_hits(pattern)[2] <= 2


def test_vengeance_is_hardest():
    assert max(IN_EARNEST, key=lambda pattern: mean(late_hits(pattern))) == (Mood.VENGEFUL, 0)


@pytest.mark.parametrize("pattern", IN_EARNEST, ids=str)
def test_a_listener_loses_half_of_what_keeping_still_costs_or_less(pattern):
    assert report.cost(dodgers.listen, pattern, SEEDS) <= still_cost(pattern) / 2


@pytest.mark.parametrize("mood", Mood)
def test_every_throw_is_aimed_in_view_for_longer_than_a_reaction(mood):
    for formation in patterns.PATTERNS[mood]:
        for step, following in pairwise(formation.steps):
            assert not isinstance(following, Fly) or isinstance(step, Aim | Fly)
            assert not isinstance(step, Aim) or (step.ticks >= 18 and isinstance(following, Fly))


@pytest.mark.parametrize("mood", Mood)
def test_several_of_both_kinds_start_clear_of_the_heart_and_stay_in_the_arena(mood):
    dodge = dodge_of(mood, 1, 0)
    kinds = [bullet.kind for bullet in dodge.bullets]
    assert all(3 <= kinds.count(kind) <= 6 for kind in Kind)
    assert min(math.dist(bullet.position, ARENA.centre) for bullet in dodge.bullets) > 8
    inside, pad = ARENA.grown(-BULLET_RADIUS, -BULLET_RADIUS), dodgers.PADS[1, 1]
    for _ in range(DODGE_TICKS):
        dodge.step(pad)
        assert all(inside.holds(bullet.position) for bullet in dodge.bullets)


def test_each_blow_makes_it_throw_faster():
    def flight_ticks(pattern):
        dodge = dodge_of(*pattern, 0)
        while not dodge.bullets[-1].aims:
            dodge.step(Pad())
        return dodge.bullets[-1].ticks_to_target

    first, second, third = map(flight_ticks, ANGRY)
    assert first > second > third


def test_a_seed_fixes_the_pattern():
    def places(seed):
        player = Player(seed=seed).start().meet_wraith().choose(Command.TALK).reach_dodge()
        return [bullet.position for bullet in player.wait(45).battle.dodge.bullets]

    assert places(5) == places(5) != places(6)
