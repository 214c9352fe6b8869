"""What a listener is told, with no window: each step's facts go through the messenger."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger

from config.actions import DEFAULT_BINDINGS, Action, key_label
from config.command_line import CommandLine
from config.settings import Settings
from gui.devices.inputs import PRESSED
from gui.narration import NARRATED, WHERE_ASKED
from scenes.context import Context
from scenes.undertale1 import narration_text
from scenes.undertale1.controls import Controls
from scenes.undertale1.narrator import Narrator
from scenes.undertale1.replay import Playback
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.storage.replay_file import read_replay
from tests.scenes.undertale1.player import Player

REPLAYS = sorted(Path(__file__).with_name("replays").rglob("*.json"))


class Listener(Player, DirectObject):
    def __init__(self, subject=None, speech=True, **options):
        super().__init__(subject, **options)
        self.said, self.interruptions = [], []
        self.accept(NARRATED, self._note)
        settings = Settings(speech=speech)
        inputs = SimpleNamespace(
            held=set(), take_pressed=list, label=lambda it: key_label(DEFAULT_BINDINGS[it][0])
        )
        self.controls = Controls(inputs, settings)
        context = Context(None, settings, inputs, CommandLine(), print)
        self.narrator = Narrator(context, self.game, self.controls)

    def step(self, pad):
        before = len(self.facts)
        super().step(pad)
        for fact in self.facts[before:]:
            messenger.send(fact)
        self.narrator.update()
        return self

    def next_thing(self):
        messenger.send(PRESSED, [Action.NEXT])
        return self.until(
            lambda: not self.controls.following, lambda: self.step(self.controls.next_pad())
        )

    def where(self):
        messenger.send(WHERE_ASKED)
        return self.said[-1]

    def news(self):
        """All that was said since this was last asked."""
        said, self.said = self.said, []
        return " ".join(said)

    def _note(self, line, interrupts):
        self.said.append(line)
        self.interruptions += [line] if interrupts else []


@pytest.fixture
def listen():
    listeners = []

    def listen(*arguments, **options):
        listeners.append(Listener(*arguments, **options))
        return listeners[-1]

    yield listen
    for listener in listeners:
        listener.ignore_all()
        listener.narrator.close()
        listener.controls.close()


def test_everything_in_the_rules_has_words():
    things = {thing for room in world.THINGS.values() for thing in room} | {world.AFTERIMAGE}
    assert set(narration_text.THINGS) == things
    assert set(narration_text.MOODS) == set(narration_text.SHAPES) == set(Mood)
    assert set(narration_text.SEALED_DARKS) == set(narration_text.MEADOWS) == {None, *Route}


def test_the_title_is_told_once(listen):
    assert listen().wait(2).said == [
        "Undertale1, a forgotten build. The save file that should not exist. "
        "Z start, X load, C archive."
    ]


def test_a_room_is_told_from_the_nearest_thing_outwards(listen):
    assert listen().start().said[-1] == (
        "Mourning Meadow. Dark grass, stones and a few graves. Pebble Wraith, 2 steps down. "
        "Old sign, 2 steps up. Mothkin, 4 steps up left. Archivist Pel, 5 steps right. "
        "Graves, 7 steps down left. Trading portal, 8 steps left. "
        "Sealed Dark portal, 8 steps right. N walks to the next thing. "
        "Z interact, X menu, C save, Esc launcher."
    )


def test_no_two_things_are_given_the_same_place(listen):
    game = listen().start().spare().game
    for game.progress.position in (world.START, world.WEST_ARRIVAL, world.EAST_ARRIVAL):
        places = [told.split(", ")[1] for told in narration_text.things(game)]
        assert len(set(places)) == len(places), places


def test_the_next_key_starts_from_the_nearest_thing(listen):
    player = listen().start()
    assert player.next_thing().game.walker.in_reach is world.WRAITH
    assert player.hold(Button.RIGHT, 85).next_thing().game.walker.in_reach is world.DARK_PORTAL


def test_the_dark_portal_says_to_press_again(listen):
    player = listen().start().use(world.DARK_PORTAL)
    assert player.said[-1].endswith("Press Z again to push through.")
    assert player.start().spare().use(world.DARK_PORTAL).game.knock_remark in player.said[-1]


def test_the_lesson_on_dodging_comes_before_the_first_battles_intro(listen):
    player = listen().start().meet_wraith()
    assert player.said[-1].startswith(narration_text.DODGE_BY_EAR)
    assert narration_text.DODGE_BY_EAR in player.wait(200).where()


def test_the_doors_last_word_is_told_with_its_pauses_and_so_is_the_new_title(listen):
    player = listen(assist=True).start().kill().start().spare()
    assert "Sealed Dark portal, 8 steps right, calling you" in player.said[-1]
    lines, said = player.talk_to(world.DOOR), player.news()
    told = ["candles go out", lines[0], "The eye closes", "Moonlight", lines[-1], "sleeps"]
    assert sorted(told, key=said.index) == told
    assert "mended with gold" in player.press(Button.TITLE).said[-1]


def test_the_next_key_walks_to_each_thing_in_each_room(listen):
    player = listen().start().spare()
    for go_on in (
        lambda: player.use(world.TRADING_PORTAL),
        lambda: player.use(world.MEADOW_PORTAL).enter_the_dark(),
        lambda: None,
    ):
        reached = []
        for _ in player.game.things:
            thing = player.next_thing().game.walker.in_reach
            assert player.said[-1].startswith(f"{narration_text.THINGS[thing][0]}, in reach")
            reached.append(thing)
        assert set(reached) == set(player.game.things)
        go_on()


def test_the_next_key_does_nothing_with_speech_off(listen):
    assert listen(speech=False).start().next_thing().progress.position == world.START


def test_a_talk_names_the_speaker_and_says_when_it_is_over(listen):
    player = listen().start().walk_to(world.MOTHKIN)
    assert player.said[-1] == "Mothkin, in reach. Z to talk."
    player.news()
    player.use(world.MOTHKIN).read_on()
    first, second, third = (f"Mothkin: {line}" for line in script.TALKS[script.Speaker.MOTHKIN])
    assert player.said == [f"{first} Z next.", second, third, "End of talk."]


def test_hurried_lines_leave_no_queue_before_the_new_one(listen):
    player = listen().start().spare().use(world.AFTERIMAGE)
    player.use(world.PEL).hold(Button.CONFIRM, 200)
    assert player.said[-1].startswith("Archivist Pel, remembering: ")
    assert player.interruptions[-4:] == player.said[-4:]


def test_a_press_that_only_completes_a_line_is_answered(listen):
    player = listen().start().use(world.PEL).wait(5)
    messenger.send(PRESSED, [Action.CONFIRM])
    assert player.press(Button.CONFIRM).said[-1] == "Z next."
    assert "Z next." not in player.interruptions


def test_a_press_with_nothing_in_reach_is_answered_after_the_room(listen):
    player = listen().start()
    messenger.send(PRESSED, [Action.CONFIRM])
    assert player.said[-1] == "Nothing in reach."
    assert player.interruptions[-1].startswith("Mourning Meadow")


def test_the_menu_and_the_archive_are_read_whole(listen):
    player = listen().press(Button.SAVE)
    assert all(words in player.said[-1] for words in ("Admin Sphere", "Press Z to return"))
    menu = player.press(Button.CONFIRM).start().press(Button.MENU).said[-1]
    assert "HP 24 of 24. Gold 12. You carry: Moss Biscuit, Bent Knife (weapon), Old Key." in menu
    assert all(lore in menu for _, lore in script.SWORDS)
    assert player.where() == menu
    assert player.press(Button.SAVE).said[-1] == "Save file written."
    assert "There is a save." in player.press(Button.TITLE).said[-1]


def test_what_a_battle_only_pictures_is_said(listen):
    player = listen().start().meet_wraith()
    assert player.turns(Command.MERCY).said[-1].endswith("Talk is lit. Try it.")
    assert (
        "Mercy fails. It flinches, and Talk lights up. Dodge the memory fragments. "
        "HP 24 of 24. The fragments drew a question mark. It shrinks"
    ) in player.news()
    player.choose(Command.FIGHT).reach_dodge().press(Button.PAUSE)
    assert player.said[-3:] == ["Wraith HP 21 of 28. It cracks.", "Dodge!", "Paused. Z resumes."]
    player.press(Button.CONFIRM).stand_still()
    assert player.progress.hp < 24
    assert player.said[-1].startswith(
        f"HP {player.progress.hp} of 24. The fragments drew a mountain"
    )
    assert "It rears up, angry. Fight, 1 of 4." in player.said[-1]
    player.turns(*[Command.FIGHT] * 3)
    blow, crumbling, meadow = player.said[-3:]
    assert "Cracked Rune" in crumbling
    assert "Rubble" in meadow
    assert "your own afterimage, under a rewind sign." in meadow
    assert player.interruptions[-1] == blow  # The other two come by themselves, and wait.


def test_a_death_is_told_in_order(listen):
    player = listen().start().die().read_on()
    breaking, waking, meadow = player.said[-3:]
    assert breaking == "Your heart breaks."
    assert waking.startswith(f"{script.WAKE} HP 24 of 24.")
    assert waking not in player.interruptions
    assert meadow.startswith("Mourning Meadow.")


def test_the_marks_of_the_memory_are_said(listen):
    player = listen().start().press(Button.SAVE).kill()
    assert "under a rewind sign and the L key" in player.said[-1]
    meadow = player.press(Button.LOAD).said[-1]
    assert meadow.startswith("Save file loaded. Time runs back.")
    assert "Mothkin, 4 steps up left, has news" in meadow
    assert "Trading portal, 8 steps left, news beyond it" in meadow

    player.news()
    player.meet_wraith().until(lambda: not player.battle.typing)
    assert player.said[-2:] == [player.battle.aside.text, "Fight, 1 of 4."]
    assert player.interruptions[-1] == player.said[-3]
    player.turns(*[Command.FIGHT] * 4)
    assert "withered" in player.said[-1]
    assert "face turned away" in player.press(Button.LOAD).said[-1]
    lines = player.talk_to(world.DOOR)
    said = player.news()
    assert "Red light" in said
    assert "spared 0, killed 2" in said
    assert all(f"Sealed door, remembering: {line}" in said for line in lines)
    assert "crack scars the name" in player.press(Button.TITLE).said[-1]


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_a_replay_is_told_line_for_line_and_ends_as_it_did(listen, path):
    playback = Playback(read_replay(path))
    player = listen(playback)
    while not playback.finished:
        before = len(player.facts)
        player.step(Pad())
        battle, facts = player.battle, player.facts[before:]
        if Fact.LINE_BEGUN in facts:
            assert player.lines[-1] in player.said[-1]
        if Fact.BULLETS_CLEARED in facts and battle.phase is Phase.COMMAND:
            assert f"HP {player.progress.hp} of 24" in player.said[-1]
        if Fact.SCREEN_CHANGED in facts or Fact.PHASE_CHANGED in facts:
            assert player.where()
    assert not playback.diverged
