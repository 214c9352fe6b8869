"""Every dodge can be won and must be played, and each mood moves in a way of its own."""

import math
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from scenes.undertale1.rules.bullets import ARENA, BULLET_RADIUS, FORMING_TICKS, Kind
from scenes.undertale1.rules.dodge import DODGE_TICKS, Dodge
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.patterns_revision_1 import throw
from tests.scenes.undertale1.player import Player
from tests.scenes.undertale1.solver import CELLS, MOVES, cells_hit, courses, safe_path

FIGHT, TALK, MERCY, ITEM = Command
SEEDS = range(100)
PATTERNS = [(mood, 0) for mood in list(Mood)[:5] if mood is not Mood.ANGRY] + [
    (Mood.ANGRY, blows) for blows in (1, 2, 3)
]
IN_EARNEST = [pattern for pattern in PATTERNS if pattern[0] is not Mood.RELUCTANT]


def hits(mood, blows, seed, buttons):
    dodge = Dodge(mood, throw(mood, blows, Random(seed)), [])
    return sum(dodge.step(Pad(held)) for held in buttons)


def tracks(mood, blows=0, seed=0, kind=Kind.SHARD):
    """Each fragment's places, tick by tick."""
    bullets = [bullet for bullet in throw(mood, blows, Random(seed)) if bullet.kind is kind]
    return list(zip(*courses(bullets)[FORMING_TICKS:], strict=True))


def moves(track, axis=0):
    """Pixels moved in each tick, leaving out the jumps from edge to edge."""
    return [step for a, b in pairwise(track) if abs(step := b[axis] - a[axis]) < 20]


def turns(steps):
    return sum(a * b < 0 for a, b in pairwise(step for step in steps if step))


@pytest.mark.parametrize(
    ("hp", "turns_and_moods"),
    [
        (24, {ITEM: Mood.WARY, MERCY: Mood.HESITANT, TALK: Mood.LAUGHING, FIGHT: Mood.ANGRY}),
        (1, {TALK: Mood.RELUCTANT}),
    ],
    ids=["in earnest", "nearly dead"],
)
def test_every_mood_has_a_path_with_no_hit_through_the_real_rules(hp, turns_and_moods):
    for seed in SEEDS:
        player = Player.loaded(seed=seed, hp=hp).meet_wraith()
        for command, mood in turns_and_moods.items():
            for _ in range(3 if command is FIGHT else 1):
                assert player.choose(command).reach_dodge().battle.dodge.mood is mood
                assert player.dodge().progress.hp == hp, (seed, mood)
                assert player.battle.dodge is None


def test_the_search_finds_no_path_where_there_is_none():
    wall = [throw(Mood.WARY, 0, Random(0))[0] for _ in range(8)]
    for row, bullet in enumerate(wall):
        bullet.y, bullet.speed_x = (ARENA.top + 4 + 8 * row) * 256, bullet.speed_x * 3
    assert safe_path(wall) is None


@pytest.mark.parametrize(("mood", "blows"), IN_EARNEST)
def test_a_heart_left_where_it_starts_is_hit(mood, blows):
    still = [Button.NONE] * DODGE_TICKS
    assert sum(hits(mood, blows, seed, still) > 0 for seed in SEEDS) >= 90


@pytest.mark.parametrize(("mood", "blows"), PATTERNS)
def test_nothing_spawns_near_the_heart(mood, blows):
    for seed in SEEDS:
        for bullet in throw(mood, blows, Random(seed)):
            assert math.dist(bullet.position, ARENA.centre) > 20


@pytest.mark.parametrize(("mood", "blows"), PATTERNS)
def test_there_are_several_of_both_kinds_and_they_stay_in_the_arena(mood, blows):
    inside = ARENA.grown(-BULLET_RADIUS, -BULLET_RADIUS)
    for seed in range(10):
        for kind in Kind:
            found = tracks(mood, blows, seed, kind)
            assert 2 <= len(found) <= 5
            assert all(inside.holds(place) for track in found for place in track)


@pytest.mark.parametrize(("mood", "blows"), PATTERNS)
def test_rocks_bounce_and_never_wrap(mood, blows):
    for track in tracks(mood, blows, kind=Kind.ROCK):
        assert turns(moves(track, axis=1)) >= 1
        assert max(math.dist(a, b) for a, b in pairwise(track)) < 8


@pytest.mark.parametrize("mood", [Mood.WARY, Mood.ANGRY, Mood.LAUGHING, Mood.RELUCTANT])
def test_shards_wrap_and_never_turn_back(mood):
    found = tracks(mood, blows=1)
    assert any(len(moves(track)) < len(track) - 1 for track in found)
    assert not any(turns(moves(track)) for track in found)


def test_fragments_ignore_the_heart():
    def places(held):
        dodge = Dodge(Mood.RELUCTANT, throw(Mood.RELUCTANT, 0, Random(0)), [])
        assert not any(dodge.step(Pad(held if tick < 6 else Button.NONE)) for tick in range(180))
        return [bullet.exact for bullet in dodge.bullets]

    assert places(Button.UP) == places(Button.LEFT)


def test_each_blow_makes_it_faster_and_tighter():
    speeds, gaps = [], []
    for mood, blows in [(Mood.WARY, 0), (Mood.ANGRY, 1), (Mood.ANGRY, 2), (Mood.ANGRY, 3)]:
        found = tracks(mood, blows)
        speeds.append(mean(abs(step) for track in found for step in moves(track)))
        gaps.append(mean(b - a for a, b in pairwise(sorted(track[0].y for track in found))))
    assert all(later > earlier * 1.15 for earlier, later in pairwise(speeds))
    assert all(later < earlier - 1 for earlier, later in pairwise(gaps))


def test_laughter_hops_in_bursts_all_together():
    found = tracks(Mood.LAUGHING)
    assert all(turns(moves(track, axis=1)) > 15 for track in found)
    resting = [all(t[i].x == t[i + 1].x for t in found) for i in range(len(found[0]) - 1)]
    assert 0.3 < mean(resting) < 0.5


def test_hesitation_draws_back():
    assert all(turns(moves(track)) >= 4 for track in tracks(Mood.HESITANT))


def test_reluctance_goes_wide_but_can_still_hit():
    for seed in range(20):
        places = [
            place for tick in courses(throw(Mood.RELUCTANT, 0, Random(seed))) for place in tick
        ]
        assert min(math.dist(place, ARENA.centre) for place in places) > 14
    assert hits(Mood.RELUCTANT, 0, 0, [Button.UP] * 18 + [Button.NONE] * 160)


def test_the_dodge_after_talk_is_not_won_by_hiding_or_by_luck():
    def flail(random):
        return [held for held in random.choices(list(MOVES), k=12) for _ in range(15)]

    assert sum(hits(Mood.LAUGHING, 0, seed, flail(Random(seed))) == 0 for seed in SEEDS) <= 10
    unsafe = [
        cells_hit(courses(throw(Mood.LAUGHING, 0, Random(seed))), (0, 0)).bit_count()
        for seed in range(20)
    ]
    assert mean(unsafe) > 0.95 * len(CELLS)


def test_a_seed_fixes_the_pattern():
    def pattern(seed):
        return (
            Player(seed=seed).start().meet_wraith().choose(TALK).reach_dodge().battle.dodge.bullets
        )

    assert pattern(5) == pattern(5) != pattern(6)
