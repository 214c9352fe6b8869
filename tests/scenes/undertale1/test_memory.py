"""Histories, played through the rules against real files, with a restart between every step."""

import json
from random import Random

import pytest

from config.command_line import CommandLine
from config.failure import Failure
from scenes.undertale1.forget import forget
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.circumstances import When, circumstances
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.ledger import Ledger, Route
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.progress import Loaded
from scenes.undertale1.run import Run
from tests.scenes.undertale1.player import MemorySlot, Player

PEOPLE = (world.PEL, world.MOTHKIN, world.VENDOR)


class Household:
    """One data folder, and the program being started and ended in it."""

    def __init__(self, folder, **options):
        self.folder = folder
        self._options = CommandLine(data_dir=folder, seed=1, **options)
        self.crash()

    @property
    def ledger(self):
        return json.loads((self.folder / "memory.json").read_text())

    def crash(self):
        self.run = Run(self._options)
        self.player = Player(self.run.driver, assist=True)

    def live(self, history):
        for word in history.split():
            self._do(word)
        return self

    def _do(self, word):
        player = self.player
        match word:
            case "start":
                player.start()
            case "kill":
                player.kill()
            case "joke-kill":
                player.kill(Command.TALK)
            case "spare":
                player.spare()
            case "die":
                player.die().read_on()
            case "save":
                player.press(Button.SAVE)
            case "load":
                player.press(Button.TITLE, Button.MENU)
            case "L":
                player.press(Button.LOAD)
            case "quit":
                self.run.close()
                self.crash()
            case "crash":
                self.crash()
            case "delete":
                (self.folder / "save.json").unlink()
            case "damage":
                (self.folder / "save.json").write_bytes(b"")
            case "forget":
                forget(self.folder, yes=True)
            case _:
                raise ValueError(word)

    def is_asleep(self):
        true = circumstances(self.player.game.memory.ledger, self.player.progress.outcome)
        return When.ASLEEP in true and self.player.game.memory.route is None


class BreakableSlot(MemorySlot):
    damaged = False

    def save(self, progress):
        self.damaged = False
        return super().save(progress)

    def load(self):
        return Loaded(script.Flash.DAMAGED) if self.damaged else super().load()


@pytest.fixture
def home(tmp_path):
    return Household(tmp_path)


@pytest.mark.parametrize(
    "history",
    [
        "start save die load quit load die kill save load quit load",
        "start die spare save quit load",
        "start save quit delete load start",
        "start save quit start save quit start",
        # An unsaved outcome that a crash took is forgiven.
        "start save kill crash load",
        "start spare crash start",
        # So is one that went with a damaged save.
        "start save kill save quit damage load",
        "start kill save quit damage load start",
        "start kill save quit damage load quit delete start",
        "start save kill damage L delete start quit start",
        # Forgetting leaves no grudge, whatever the save still holds.
        "start kill start kill save quit forget crash load",
        "start kill start kill save quit forget crash load start",
    ],
)
def test_the_memory_sleeps_through(home, history):
    assert home.live(history).is_asleep()


KILL, SPARE, JOKE_KILL = "start kill quit ", "start spare quit ", "start joke-kill quit "
HISTORIES = {
    KILL + "start": "certificate",
    SPARE + "start": "checked_out",
    KILL + "start spare save quit load": "filed_on_top",
    SPARE + "start kill save quit load": "you_knew",
    KILL + "start kill": "runes_issued",
    SPARE + "start spare": "duplicate",
    JOKE_KILL + "start": "laughed_first",
    KILL + SPARE + "start": "kept_neither",
    SPARE + KILL + "start": "curiosity",
    "start spare save quit delete start": "your_copy",
    "start save kill load": "certificate",
    "start save kill quit load": "certificate",
    "start kill save crash start": "certificate",
}


@pytest.mark.parametrize(("history", "remark"), HISTORIES.items())
def test_pel_tells_apart(home, history, remark):
    assert f"pel.{remark}" in home.live(history).player.hear_out(world.PEL)


@pytest.mark.parametrize(
    ("history", "route"),
    [
        (SPARE * 2 + "start", Route.MERCIFUL),
        ("start kill crash " + SPARE + "start", Route.MERCIFUL),
        (KILL + "start", Route.MIXED),
        (KILL + SPARE + "start", Route.MIXED),
        (SPARE + "start kill", Route.MIXED),
        (KILL + "start kill crash", Route.MIXED),
        (KILL + "start kill", Route.RELENTLESS),
        (KILL * 2 + SPARE * 3 + "start save quit delete start", Route.RELENTLESS),
    ],
)
def test_the_route(home, history, route):
    assert home.live(history).player.game.memory.route is route


def test_acts_are_on_disk_at_the_moment_they_are_done(home):
    player = home.live("start").player.meet_wraith()
    for command, count in {"MERCY": "mercies", "TALK": "talks", "FIGHT": "blows"}.items():
        player.choose(Command(command))
        assert home.ledger[count] == 1
        player.reach_dodge().dodge()
    player.turns(Command.FIGHT, Command.FIGHT).choose(Command.FIGHT)
    assert (home.ledger["blows"], home.ledger["kills"]) == (4, 1)
    assert home.live("crash start die").ledger["deaths"] == 1


@pytest.mark.parametrize(
    ("history", "counts"),
    [
        ("start save spare load", (1, 0, 0, 0)),
        ("start spare save start", (0, 1, 0, 0)),
        ("start spare save delete start", (0, 0, 1, 1)),
        ("start spare save quit delete load quit start", (0, 0, 1, 1)),
        ("start save delete start spare start", (0, 1, 0, 1)),
        ("start spare save start load start load start", (0, 1, 0, 0)),
        ("start spare save start spare save damage start", (0, 1, 0, 0)),
    ],
)
def test_each_undoing_is_entered_once_under_its_true_cause(home, history, counts):
    ledger = home.live(history).ledger
    names = ("undone_by_load", "undone_by_restart", "undone_by_deletion", "saves_deleted")
    assert tuple(ledger[name] for name in names) == counts


def test_the_stored_ledger_equals_the_live_one_once_settled():
    """Whatever is done, in any order, to the game and to its save."""
    for seed in range(60):
        random, stored, slot = Random(seed), [], BreakableSlot()
        memory = Memory(Ledger(), stored.extend)
        player = Player(Game(seed, slot, memory)).start()
        for act in random.choices(["win", "save", "load", "start", "damage", "delete"], k=40):
            match act:
                case "win" if not player.progress.wraith_defeated:
                    player.meet_wraith().battle.wraith_hp = 7
                    player.battle.mercy = random.randrange(2)
                    player.turns(Command.MERCY if player.battle.mercy else Command.FIGHT)
                case "save" | "load":
                    player.press(Button[act.upper()])
                case "start":
                    player.start()
                case "damage":
                    slot.damaged = slot.progress is not None
                case "delete":
                    slot.progress, slot.damaged = None, False
            if random.random() < 0.2:
                memory.settle()
                assert Ledger().after(*stored) == memory.ledger, seed


def test_the_memory_holds_no_grudge_for_the_assist_option():
    helped, unaided = (Player(assist=on).start().kill(Command.TALK).start() for on in (True, False))
    assert helped.game.memory.ledger == unaided.game.memory.ledger


def test_the_vendor_is_serious_just_once(home):
    said = []
    for _ in range(3):
        said += home.live(KILL + "start").player.hear_out(world.VENDOR)
    assert said.count("vendor.serious") == 1


def test_what_has_been_heard_is_not_news_at_the_next_launch(home):
    for person in PEOPLE:
        home.live("" if person is not world.PEL else SPARE + "start").player.hear_out(person)
    assert "pel.checked_out" in home.ledger["heard"]
    assert not any(map(home.live("crash start").player.game.has_news, PEOPLE))


def test_the_last_word_is_stored_with_the_victory_that_earned_it(home):
    home.live(KILL + "start spare").player.talk_to(world.DOOR)
    assert home.live("crash").player.game.is_at_rest


@pytest.mark.parametrize("earlier", ["", KILL * 2 + "start quit"])
def test_no_memory_plays_the_bare_game_and_touches_no_ledger(tmp_path, earlier):
    Household(tmp_path).live(earlier)
    before = {path: path.read_bytes() for path in tmp_path.glob("memory*")}
    home = Household(tmp_path, no_memory=True)
    assert home.live("start save kill load kill save quit delete start").is_asleep()
    assert home.player.kill().hear_out(world.PEL) == []
    assert {path: path.read_bytes() for path in tmp_path.glob("memory*")} == before


@pytest.mark.parametrize(
    ("answer", "erased"), [("y", True), (" YES ", True), ("", False), ("n", False)]
)
def test_forget_asks_and_leaves_the_save(home, monkeypatch, answer, erased):
    save = (home.live(KILL + "start save quit").folder / "save.json").read_bytes()
    monkeypatch.setattr("builtins.input", lambda question: answer)
    forget(home.folder, yes=False)
    assert (not list(home.folder.glob("memory*"))) == erased
    assert (home.folder / "save.json").read_bytes() == save


def test_forget_empties_a_linked_memory_and_keeps_the_link(tmp_path):
    synced, link = tmp_path / "synced.json", tmp_path / "data" / "memory.json"
    link.parent.mkdir()
    synced.write_text('{"version": 1}')
    link.symlink_to(synced)
    home = Household(link.parent).live(KILL + "start quit")
    assert json.loads(synced.read_text())["kills"] == 1
    assert home.live("forget crash").player.game.memory.ledger == Ledger()
    assert (json.loads(synced.read_text()), link.is_symlink()) == ({"version": 1}, True)


def test_forget_refuses_a_read_only_memory(home):
    (home.live(KILL).folder / "memory.json").chmod(0o444)
    with pytest.raises(Failure, match="read-only"):
        home.live("forget")
    assert home.ledger["kills"] == 1


def test_forget_with_nobody_to_ask_erases_nothing(home, monkeypatch):
    def no_answer(question):
        raise EOFError

    monkeypatch.setattr("builtins.input", no_answer)
    with pytest.raises(Failure, match="--yes"):
        forget(home.live("start save").folder, yes=False)
    assert home.ledger


@pytest.mark.parametrize(("deed", "undone"), [("kill", (2, 0)), ("spare", (1, 1))])
def test_two_copies_each_enter_their_own_undoing(tmp_path, deed, undone):
    one, other = Household(tmp_path), Household(tmp_path)
    one.live("start kill save")
    other.live(f"start {deed} save")
    one.live("start")
    ledger = other.live("start").ledger
    assert (ledger["kills_undone"], ledger["spares_undone"]) == undone


def test_two_copies_do_not_undo_one_outcome_twice(tmp_path):
    one, other = Household(tmp_path).live(KILL), Household(tmp_path)
    one.live("start")
    ledger = other.live("start").ledger
    assert (ledger["kills_undone"], ledger["undone_by_restart"]) == (1, 1)
