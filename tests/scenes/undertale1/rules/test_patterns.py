"""Every dodge can be won and must be played, and each mood moves in a way of its own."""

import math
from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean, median

import numpy as np
import pytest

from scenes.undertale1.rules import patterns_revision_1
from scenes.undertale1.rules.bullets import ARENA, BULLET_RADIUS, FORMING_TICKS, Kind
from scenes.undertale1.rules.dodge import DODGE_TICKS, Dodge
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.patterns import FORMATIONS, Mood, spawn, spawn_next
from tests.scenes.undertale1.battle_report import hits_when_still, share_never_hit
from tests.scenes.undertale1.late_player import hits_when_late
from tests.scenes.undertale1.player import LEDGERS, Player
from tests.scenes.undertale1.solver import MOVES, courses, path_through, safe_path

FIGHT, TALK, MERCY, ITEM = Command
SEEDS = range(100)
ANGRY = [(Mood.ANGRY, blows) for blows in (1, 2, 3)]
PATTERNS = [(mood, 0) for mood in Mood if mood is not Mood.ANGRY] + ANGRY
IN_EARNEST = [pattern for pattern in PATTERNS if pattern[0] is not Mood.RELUCTANT]
FIRST_PLAYTHROUGH = [(Mood.WARY, 0), (Mood.LAUGHING, 0), (Mood.HESITANT, 0), *ANGRY]


def dodge_of(mood, blows, seed):
    return Dodge(mood, spawn_next(mood, blows, Random(seed)), [])


@cache
def places(mood, blows, seed):
    return courses(spawn_next(mood, blows, Random(seed)))


@cache
def late_hits(mood, blows):
    return [hits_when_late(dodge_of(mood, blows, seed)) for seed in range(16)]


def hits(dodge, buttons):
    pads = {held: Pad(held) for held in MOVES}
    return sum(dodge.step(pads[held]) for held in buttons)


def tracks(bullets, kind=Kind.SHARD):
    """Each fragment's places, tick by tick."""
    chosen = [bullet for bullet in bullets if bullet.kind is kind]
    return courses(chosen)[FORMING_TICKS:].transpose(1, 0, 2).tolist()


def each_formation(mood, kind=Kind.SHARD):
    return [tracks(spawn(formation, 100, Random(0)), kind) for formation in FORMATIONS[mood]]


def moves(track, axis=0):
    """Pixels moved in each tick, leaving out the jumps from edge to edge."""
    return [step for a, b in pairwise(track) if abs(step := b[axis] - a[axis]) < 20]


def turns(steps):
    return sum(a * b < 0 for a, b in pairwise(step for step in steps if step))


@pytest.mark.parametrize(("mood", "blows"), PATTERNS)
def test_every_dodge_has_a_path_with_no_hit_through_the_real_dodge(mood, blows):
    for seed in SEEDS:
        path = path_through(places(mood, blows, seed))
        assert path, seed
        assert hits(dodge_of(mood, blows, seed), path) == 0, seed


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


def test_the_search_finds_no_path_where_there_is_none():
    wall = [patterns_revision_1.spawn_next(Mood.WARY, 0, Random(0))[0] for _ in range(8)]
    for row, bullet in enumerate(wall):
        bullet.y, bullet.speed_x = (ARENA.top + 4 + 8 * row) * 256, bullet.speed_x * 3
    assert safe_path(wall) is None


def test_a_still_heart_loses_5_to_spare_it_and_16_to_kill_it():
    def kill(seed):
        random, shown = Random(seed), []
        dodges = [Dodge(mood, spawn_next(mood, blows, random, shown), []) for mood, blows in ANGRY]
        return sum(map(hits_when_still, dodges))

    assert median(hits_when_still(dodge_of(Mood.LAUGHING, 0, seed)) for seed in SEEDS) >= 5
    assert median(map(kill, SEEDS)) >= 16


@pytest.mark.parametrize(("mood", "blows"), IN_EARNEST)
def test_a_heart_left_where_it_starts_is_hit(mood, blows):
    gaps = [abs(places(mood, blows, seed)[FORMING_TICKS:] - ARENA.centre) for seed in SEEDS]
    assert sum(gap.max(axis=2).min() < 4 for gap in gaps) >= 90


@pytest.mark.parametrize(("mood", "blows"), IN_EARNEST)
def test_there_is_almost_nowhere_to_hide(mood, blows):
    assert mean(share_never_hit(places(mood, blows, seed)) for seed in SEEDS[::4]) < 0.15


@pytest.mark.parametrize(("mood", "blows"), FIRST_PLAYTHROUGH)
def test_a_player_who_sees_late_loses_2_or_less_in_a_first_playthrough(mood, blows):
    assert median(late_hits(mood, blows)) <= 2


def test_its_laugh_is_harder_on_the_mixed_route_and_its_vengeance_is_hardest():
    cost = {pattern: mean(late_hits(*pattern)) for pattern in IN_EARNEST}
    assert cost[Mood.NERVOUS, 0] > cost[Mood.LAUGHING, 0] + 0.5
    assert max(cost, key=cost.get) == (Mood.VENGEFUL, 0)


@pytest.mark.parametrize("mood", Mood)
def test_a_mood_shows_all_its_formations_before_it_repeats_one(mood):
    assert len({tuple(formation.rows) for formation in FORMATIONS[mood]}) >= 3
    random, shown, names = Random(0), [], []
    for _ in range(9):
        spawn_next(mood, 1, random, shown)
        names.append(shown[-1].name)
        spawn_next(Mood.WARY if mood is Mood.ANGRY else Mood.ANGRY, 1, random, shown)
    assert all(len(set(names[start : start + 3])) == 3 for start in range(7))


def test_not_even_a_new_battle_shows_the_same_dodge_twice_running():
    player, seen = Player(), []
    for _ in range(12):
        bullets = player.start().meet_wraith().choose(TALK).reach_dodge().battle.dodge.bullets
        seen.append(bullets[0].speed_y // 100)  # Far apart in the three formations.
    assert all(one != other for one, other in pairwise(seen))


@pytest.mark.parametrize(("mood", "blows"), PATTERNS)
def test_nothing_spawns_near_the_heart(mood, blows):
    for seed in SEEDS:
        assert np.hypot(*(places(mood, blows, seed)[0] - ARENA.centre).T).min() > 20


@pytest.mark.parametrize(("mood", "blows"), PATTERNS)
def test_there_are_several_of_both_kinds_and_they_stay_in_the_arena(mood, blows):
    inside = ARENA.grown(-BULLET_RADIUS, -BULLET_RADIUS)
    for seed in range(10):
        kinds = [bullet.kind for bullet in spawn_next(mood, blows, Random(seed))]
        assert all(2 <= kinds.count(kind) <= 5 for kind in Kind)
        found = places(mood, blows, seed)
        assert (inside[:2] <= found).all() and (found <= inside[2:]).all()


@pytest.mark.parametrize("mood", Mood)
def test_rocks_bounce_and_never_wrap(mood):
    for found in each_formation(mood, Kind.ROCK):
        for track in found:
            assert turns(moves(track, axis=1)) >= 1
            assert max(math.dist(a, b) for a, b in pairwise(track)) < 8


@pytest.mark.parametrize("mood", [Mood.WARY, Mood.ANGRY, Mood.LAUGHING, Mood.RELUCTANT])
def test_shards_wrap_and_never_turn_back(mood):
    for found in each_formation(mood):
        assert any(math.dist(a, b) > 20 for track in found for a, b in pairwise(track))
        assert not any(turns(moves(track)) for track in found)


def test_fragments_ignore_the_heart():
    def ending(held):
        dodge = dodge_of(Mood.RELUCTANT, 0, 0)
        assert not hits(dodge, [held] * 6 + [Button.NONE] * (DODGE_TICKS - 6))
        return [bullet.exact for bullet in dodge.bullets]

    assert ending(Button.UP) == ending(Button.LEFT)


def test_each_blow_makes_it_faster():
    for seed in range(10):
        throws = [spawn_next(mood, blows, Random(seed)) for mood, blows in [(Mood.WARY, 0), *ANGRY]]
        speeds = [mean(abs(bullet.speed_x) for bullet in bullets) for bullets in throws]
        assert all(later > earlier * 1.1 for earlier, later in pairwise(speeds))


def test_laughter_hops_in_bursts_all_together():
    for found in each_formation(Mood.LAUGHING):
        assert all(turns(moves(track, axis=1)) > 15 for track in found)
        steps = abs(np.diff(found, axis=1))
        resting = (steps <= (0, 1)).all(axis=(0, 2)).tolist()  # It quivers by a pixel.
        assert 0.3 < mean(resting) < 0.5


def test_hesitation_draws_back():
    for found in each_formation(Mood.HESITANT):
        assert all(turns(moves(track)) >= 4 for track in found)


def test_play_loops_and_weaves():
    for found in each_formation(Mood.PLAYFUL):
        assert all(turns(moves(track, axis=1)) >= 2 for track in found)


def test_reluctance_goes_wide_but_can_still_hit():
    for seed in SEEDS:
        assert np.hypot(*(places(Mood.RELUCTANT, 0, seed) - ARENA.centre).T).min() > 14
    assert any(
        hits(dodge_of(Mood.RELUCTANT, 0, seed), [Button.UP] * 18 + [Button.NONE] * 160)
        for seed in range(5)
    )


def test_the_dodge_after_talk_is_not_won_by_luck():
    def flail(random):
        return [held for held in random.choices(list(MOVES), k=12) for _ in range(15)]

    assert sum(not hits(dodge_of(Mood.LAUGHING, 0, s), flail(Random(s))) for s in SEEDS) <= 10


def test_a_seed_fixes_the_pattern():
    def pattern(seed):
        return (
            Player(seed=seed).start().meet_wraith().choose(TALK).reach_dodge().battle.dodge.bullets
        )

    assert pattern(5) == pattern(5) != pattern(6)
