import pytest

from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.bullets import ARENA, SETTLING_TICKS, Bullet, Variation
from scenes.undertale1.rules.dodge import HEART_RADIUS
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.steps import Form, Formation, Kind, Wait
from tests.scenes.undertale1.player import LEDGERS, Player

FIGHT, TALK, MERCY, ITEM = Command
Z = Button.CONFIRM
HURTS_AT = 24


@pytest.fixture
def player():
    return Player().start().meet_wraith()


def dodging_one_still_fragment(player, pixels_from_heart):
    dodge = player.choose(TALK).reach_dodge().battle.dodge
    steps = [Form(HURTS_AT - 1 - SETTLING_TICKS, ((pixels_from_heart, 0),)), Wait(180)]
    dodge.bullets = [Bullet(Formation([Kind.ROCK], steps), 0, Variation())]
    return dodge


def test_it_opens_on_fight_with_the_intro(player):
    assert player.lines == ["A pebble remembers being a mountain."]
    assert (player.battle.command, player.battle.wraith_hp) == (FIGHT, 28)
    assert player.wait(300).battle.aside is None


def test_the_commands_are_a_row_that_is_live_during_the_intro(player):
    assert [player.press(Button.RIGHT).battle.command for _ in range(4)] == [
        "TALK",
        "MERCY",
        "ITEM",
        "FIGHT",
    ]
    assert player.press(Button.UP, Button.LEFT, Button.LEFT, Button.DOWN).battle.command is MERCY
    assert not player.battle.line.complete


def test_z_completes_the_intro_before_it_gives_a_command(player):
    battle = player.press(Z).battle
    assert (battle.line.complete, battle.phase) == (True, Phase.COMMAND)
    assert player.press(Z).battle.phase is Phase.STRIKE


@pytest.mark.parametrize("ticks", [0, 70, 71, 72, 80])
def test_z_completes_the_memorys_line_too(ticks):
    player = Player(ledger=LEDGERS["mixed"]).start().meet_wraith().wait(ticks)
    while player.battle.typing:
        assert player.press(Z).battle.phase is Phase.COMMAND
    assert player.battle.aside.complete
    assert player.press(Z).battle.phase is Phase.STRIKE


def test_with_assist_a_fragment_passes_through_the_heart(player):
    dodging_one_still_fragment(player, 0)
    for _ in range(100):
        player.step(Pad(assist=True))
    assert (player.progress.hp, Fact.HEART_HIT in player.facts) == (24, False)
    assert player.wait(1).progress.hp == 23


def test_a_pointer_picks_a_command_only_while_the_row_is_live(player):
    assert player.step(Pad(command=TALK)).battle.phase is Phase.JOKE
    assert player.step(Pad(command=FIGHT)).battle.wraith_hp == 28


def test_the_cursor_stays_where_it_was_left(player):
    assert player.turns(TALK).battle.command is TALK


def test_four_wordless_blows_of_seven_kill_it_and_give_the_rune(player):
    assert [player.turns(FIGHT).battle.wraith_hp for _ in range(3)] == [21, 14, 7]
    player.turns(FIGHT)
    assert player.game.screen is Screen.EXPLORE
    assert player.facts.count(Fact.BULLETS_SPAWNED) == 3
    assert len(player.lines) == 1
    assert player.progress.inventory[-1] == "Cracked Rune"
    assert player.progress.wraith_defeated


@pytest.mark.parametrize("wounds", [0, 3])
def test_one_talk_is_enough_for_mercy_which_gives_no_rune(player, wounds):
    player.turns(TALK, *[FIGHT] * wounds, MERCY)
    assert player.lines[1:] == [
        "The wraith remembers a mountain joke.",
        "The pebble wraith rolls away, relieved.",
    ]
    assert player.game.screen is Screen.EXPLORE
    assert player.facts.count(Fact.BULLETS_SPAWNED) == 1 + wounds
    assert player.progress.wraith_defeated
    assert "Cracked Rune" not in player.progress.inventory


def test_mercy_before_talk_fails_without_a_word(player):
    assert player.choose(MERCY).reach_dodge().battle.phase is Phase.DODGE
    assert len(player.lines) == 1
    assert not player.progress.wraith_defeated


@pytest.mark.parametrize("win", [Player.kill, Player.spare])
def test_a_defeated_wraith_is_gone_from_the_meadow(win):
    player = win(Player().start())
    assert player.press(Z).game.screen is Screen.EXPLORE
    assert player.hold(Button.DOWN, 60).progress.position.y > world.WRAITH.area.bottom


@pytest.mark.parametrize(("before", "after"), [(10, 18), (20, 24), (24, 24)])
def test_a_biscuit_restores_8_up_to_24_and_a_dodge_follows(before, after):
    player = Player.loaded(hp=before).meet_wraith().choose(ITEM).reach_dodge()
    assert player.lines[-1] == "You eat a Moss Biscuit. It tastes like a basement."
    assert (player.progress.hp, player.progress.inventory) == (after, ["Bent Knife", "Old Key"])
    assert player.battle.phase is Phase.DODGE


def test_lint_costs_no_dodge(player):
    assert player.turns(ITEM).choose(ITEM).reach_dodge().battle.phase is Phase.COMMAND
    assert player.lines[-1] == "Your pockets contain only lint."


def test_a_message_waits_for_z(player):
    assert player.choose(TALK).wait(1000).battle.phase is Phase.JOKE
    assert player.press(Z).battle.phase is Phase.DODGE


def test_a_dodge_lasts_180_ticks_hits_included(player):
    player.choose(TALK).reach_dodge().wait(179)
    assert player.battle.phase is Phase.DODGE
    assert player.progress.hp < 24
    assert (player.wait(1).battle.phase, player.battle.dodge) == (Phase.COMMAND, None)


def test_a_hit_costs_1_hp_and_gives_20_ticks_of_grace(player):
    dodging_one_still_fragment(player, 0)
    assert player.wait(HURTS_AT - 1).progress.hp == 24
    assert [player.wait(1).progress.hp for _ in range(22)] == [23] * 21 + [22]


def test_a_hit_stops_the_heart_for_a_moment(player):
    dodge = dodging_one_still_fragment(player, 0)
    player.wait(HURTS_AT)
    assert player.hold(Button.LEFT, 4).battle.dodge.heart == ARENA.centre
    player.hold(Button.LEFT, 1)
    assert dodge.heart != ARENA.centre


def test_a_fragment_can_graze_the_sprite_without_a_hit(player):
    dodging_one_still_fragment(player, HEART_RADIUS + 1)
    assert player.stand_still().progress.hp == 24


@pytest.mark.parametrize(("pixels", "near_misses"), [(2, 0), (5, 1), (8, 0)])
def test_a_near_miss_is_a_fragment_that_passes_close_without_a_hit(player, pixels, near_misses):
    dodging_one_still_fragment(player, pixels)
    assert Fact.NEAR_MISS not in player.wait(30).facts
    assert player.hold(Button.LEFT, 40).facts.count(Fact.NEAR_MISS) == near_misses


@pytest.mark.parametrize("way", [Button.LEFT | Button.UP, Button.RIGHT | Button.DOWN])
def test_the_heart_stays_in_the_arena(player, way):
    heart = player.choose(TALK).reach_dodge().hold(way, 150).battle.dodge.heart
    assert ARENA.grown(-HEART_RADIUS, -HEART_RADIUS).holds(heart)
    assert abs(heart.x - ARENA.centre.x) > 50


def test_death_wakes_the_player_by_the_sign_and_resets_all_but_the_biscuit(player):
    player.turns(ITEM, FIGHT, TALK).die()
    assert (player.game.screen, player.lines[-1]) == (
        Screen.DIALOGUE,
        "You wake beside the old sign.",
    )
    assert player.progress.hp == 24
    assert player.progress.position.distance_squared(world.SIGN.centre) < 24**2
    assert "Moss Biscuit" not in player.progress.inventory
    battle = player.read_on().meet_wraith().battle
    assert (battle.wraith_hp, battle.mercy, battle.mood) == (28, 0, Mood.WARY)


@pytest.mark.parametrize(
    ("commands", "mood"),
    [
        ([ITEM], Mood.WARY),
        ([FIGHT], Mood.ANGRY),
        ([FIGHT, ITEM], Mood.ANGRY),
        ([FIGHT, TALK], Mood.LAUGHING),
        ([TALK, FIGHT], Mood.ANGRY),
        ([MERCY], Mood.HESITANT),
    ],
)
def test_the_mood_follows_what_was_done(player, commands, mood):
    *earlier, last = commands
    assert player.turns(*earlier).choose(last).reach_dodge().battle.dodge.mood is mood


@pytest.mark.parametrize(
    ("hp", "earlier", "mood"),
    [(6, [], Mood.RELUCTANT), (7, [], Mood.LAUGHING), (6, [FIGHT], Mood.LAUGHING)],
)
def test_it_holds_back_only_for_the_nearly_dead_who_never_struck(hp, earlier, mood):
    player = Player.loaded(hp=hp).meet_wraith().turns(*earlier)
    assert player.choose(TALK).reach_dodge().battle.dodge.mood is mood


def test_pause_holds_a_dodge_until_the_next_press(player):
    dodge = player.choose(TALK).reach_dodge().wait(30).battle.dodge
    places = [bullet.position for bullet in dodge.bullets]
    player.press(Button.PAUSE).hold(Button.LEFT, 600)
    assert (dodge.paused, dodge.ticks, dodge.heart) == (True, 30, ARENA.centre)
    assert [bullet.position for bullet in dodge.bullets] == places
    player.press(Button.LEFT)
    assert (dodge.paused, dodge.ticks) == (False, 31)


def test_a_dodge_that_begins_while_the_player_is_away_waits_too(player):
    dodge = player.choose(FIGHT).press(Button.PAUSE).wait(600).battle.dodge
    assert (dodge.paused, dodge.ticks) == (True, 0)


def test_a_pause_at_the_commands_is_over_once_one_is_given(player):
    assert not player.press(Button.PAUSE).choose(FIGHT).wait(60).battle.dodge.paused
