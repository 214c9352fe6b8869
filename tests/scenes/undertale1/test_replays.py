import json
import shutil
from dataclasses import asdict, replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from config.command_line import CommandLine
from config.failure import Failure
from scenes.undertale1.replay import Playback, Recording
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.battle import WRAITH_HP, Phase
from scenes.undertale1.rules.bullets import ARENA
from scenes.undertale1.rules.circumstances import When
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.ledger import Ledger, Route
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.progress import Outcome, Progress
from scenes.undertale1.rules.remark_picker import TEXTS
from scenes.undertale1.rules.remarks import REMARKS, Remark
from scenes.undertale1.rules.revisions import REVISIONS
from scenes.undertale1.rules.world import Room
from scenes.undertale1.run import Run
from scenes.undertale1.storage.replay_file import read_replay, write_replay
from scenes.undertale1.storage.save_file import SaveFile
from tests.scenes.undertale1.player import LEDGERS, MemorySlot, Player
from tests.scenes.undertale1.record_replays import (
    FOLDER,
    RUNS,
    Reader,
    at_a_readers_pace,
    record_missing,
)


def watch(path):
    playback = Playback(read_replay(path))
    while not playback.finished:
        playback.step(Pad())
    return playback


ENDINGS = {
    "fight": lambda game: game.progress.outcome is Outcome.KILLED,
    "mercy": lambda game: game.progress.outcome is Outcome.SPARED,
    "death": lambda game: game.line.text == script.WAKE,
    "reload": lambda game: game.memory.ledger.undone_by_load == 1,
    "rooms": lambda game: game.progress.room is Room.SEALED_DARK,
    "merciful": lambda game: game.memory.route is Route.MERCIFUL,
    "mixed": lambda game: game.memory.route is Route.MIXED,
    "relentless": lambda game: game.memory.route is Route.RELENTLESS,
    "damaged": lambda game: game.memory.ledger.undone_by_deletion == 1,
    "reluctant": lambda game: not game.memory.enabled,
    "random": lambda game: game.ticks == 2500,
    "reader": lambda game: game.is_at_rest,
    "afterimage": lambda game: game.memory.ledger.undone_by_restart == 1,
}
# The digests that version 1.0 wrote, so that recording one of its replays again fails too.
RELEASED = {
    "damaged": "c214b7d9",
    "death": "cb6eb541",
    "fight": "d2d1a277",
    "merciful": "b1854b75",
    "mercy": "044fd0c8",
    "mixed": "f239e11b",
    "random": "8cfdbd79",
    "relentless": "e2ecba87",
    "reload": "34400c0e",
    "reluctant": "b8504eb1",
    "rooms": "4828bcba",
}


@pytest.mark.parametrize(
    "path", sorted(FOLDER.rglob("*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_recorded_run_still_plays_the_same(path):
    playback = watch(path)
    assert not playback.diverged, "a changed rule needs a new revision: see rules/revisions.py"
    assert ENDINGS[path.stem](playback.game)


def test_every_revision_has_replays_and_the_first_ones_are_as_they_were_released():
    assert {read_replay(path).revision for path in FOLDER.rglob("*.json")} == set(REVISIONS)
    first = {path.stem: json.loads(path.read_text()) for path in FOLDER.glob("*.json")}
    assert {name: replay["digest"] for name, replay in first.items()} == RELEASED
    assert {replay["version"] for replay in first.values()} == {1}


def test_the_recording_script_replaces_nothing(tmp_path):
    for name in list(RUNS)[1:]:
        (tmp_path / f"{name}.json").write_text("earlier")
    record_missing(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()].count("earlier") == len(RUNS) - 1
    assert not watch(tmp_path / "fight.json").diverged


def test_a_replay_from_a_newer_revision_is_refused_by_name(tmp_path):
    replay = json.loads((FOLDER / "reload.json").read_text()) | {"revision": 99, "ticks": ["1 fly"]}
    (tmp_path / "newer").write_text(json.dumps(replay))
    with pytest.raises(Failure, match="needs revision 99 of the rules"):
        read_replay(tmp_path / "newer")


def test_the_save_and_the_memory_of_version_1_0_open_whole(tmp_path):
    folder = shutil.copytree(FOLDER.with_name("released"), tmp_path / "data")
    run = Run(CommandLine(data_dir=folder))
    stored = json.loads((folder / "memory.json").read_text())
    assert {"version": 1} | asdict(run.game.memory.ledger) == stored | {"heard": ()}
    assert run.game.memory.route is Route.RELENTLESS
    player = Player(run.driver).press(Button.MENU)
    # It was saved on the wall's writing, where nobody can stand any more.
    assert replace(player.progress, position=(137, 26)) == SaveFile(folder).load().progress
    assert (player.progress.room, player.progress.outcome) == (Room.SEALED_DARK, Outcome.KILLED)
    assert "name.relentless" in player.hear_out(world.DOOR)


@pytest.mark.parametrize(
    "edit",
    [
        lambda replay: replay.update(seed=99),
        lambda replay: replay.update(memory=False),
        lambda replay: replay.update(digest="0" * 8),
        lambda replay: replay["ledger"].update(deaths=1),
        lambda replay: replay["slot"][1].update(result="not_written"),
        lambda replay: replay["slot"].clear(),
        lambda replay: replay["ticks"].pop(),
        lambda replay: replay["ticks"].insert(3, "1 left"),
    ],
    ids=["seed", "memory", "digest", "ledger", "result", "no results", "shorter", "longer"],
)
def test_an_edited_replay_diverges(tmp_path, edit):
    replay = json.loads((FOLDER / "reload.json").read_text())
    edit(replay)
    (tmp_path / "edited").write_text(json.dumps(replay))
    assert watch(tmp_path / "edited").diverged


def test_a_replay_holds_all_that_the_files_did_and_needs_none_of_them(tmp_path):
    data, path = tmp_path / "data", tmp_path / "run.json"
    earlier = Run(CommandLine(data_dir=data))
    Player(earlier.driver).start().press(Button.SAVE).kill()
    earlier.close()

    run = Run(CommandLine(data_dir=data, record=path))
    player = Player(run.driver).press(Button.MENU)
    said = player.talk_to(world.PEL)
    SaveFile(data).save(Progress(hp=9))
    player.press(Button.LOAD).spare()
    (data / "save.json").write_bytes(b"")
    player.press(Button.LOAD)
    (data / "save.json").unlink()
    (data / "save.json").mkdir()
    player.press(Button.SAVE, Button.LOAD)
    run.to_title()
    run.close()

    replayed = Run(CommandLine(data_dir=tmp_path / "untouched", replay=path))
    viewer = Player(replayed.driver)
    while not replayed.driver.finished:
        viewer.press(Button.CONFIRM)
    replayed.close()
    assert not replayed.driver.diverged
    assert len(said) > 3
    assert viewer.lines == player.lines
    assert not (tmp_path / "untouched").exists()


def test_a_replay_that_is_stopped_early_is_a_failure(tmp_path):
    run = Run(CommandLine(data_dir=tmp_path, replay=FOLDER / "reload.json"))
    Player(run.driver).wait(5)
    with pytest.raises(Failure, match="stopped at tick 5 of"):
        run.check_replay()
    Player(run.driver).until(lambda: run.driver.finished)
    run.check_replay()


@pytest.fixture(scope="module")
def readers_replay(tmp_path_factory):
    recording, path = Recording(3, MemorySlot(), Memory(Ledger())), tmp_path_factory.mktemp("run")
    reader = Reader(recording, assist=True)
    at_a_readers_pace(reader)
    write_replay(path / "run.json", recording.replay)
    return path / "run.json", reader.remarks


@pytest.mark.parametrize(
    "reword", [lambda text: text * 3, lambda text: "No."], ids=["longer", "shorter"]
)
def test_a_readers_replay_outlives_any_change_to_the_remarks(readers_replay, monkeypatch, reword):
    for remark_id, text in TEXTS.items():
        monkeypatch.setitem(TEXTS, remark_id, reword(text))
    monkeypatch.delitem(TEXTS, "pel.first_kill")
    monkeypatch.setitem(TEXTS, "added", "A new line.")
    for topic, remarks in REMARKS.items():
        monkeypatch.setitem(REMARKS, topic, (Remark("added", When.ALWAYS, ""), *remarks[::-2]))
    path, remarks = readers_replay
    playback = Playback(read_replay(path))
    viewer = Player(playback).wait(playback.length)
    assert not playback.diverged
    assert viewer.remarks == remarks
    assert playback.game.is_at_rest


def test_a_crash_leaves_a_replay_that_ends_with_the_tick_that_crashed(tmp_path, monkeypatch):
    run = Run(CommandLine(data_dir=tmp_path / "new"))
    player = Player(run.driver).start().walk_to(world.WRAITH)
    monkeypatch.setattr(Game, "enterBattle", lambda game: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        player.press(Button.CONFIRM)
    path = run.rescue()
    assert path == tmp_path / "new" / "crash-replay.json"
    with pytest.raises(ZeroDivisionError):
        watch(path)


@pytest.mark.parametrize("option", ["record", "replay", "transcript"])
def test_a_bad_path_is_refused_before_the_run(tmp_path, option):
    path = tmp_path / "no such folder" / "file"
    with pytest.raises(Failure, match="no such folder"):
        Run(
            CommandLine(
                data_dir=tmp_path, **{option: str(path) if option == "transcript" else path}
            )
        )


def test_outputs_may_go_in_a_data_folder_that_is_yet_to_be_made(tmp_path):
    folder = tmp_path / "new"
    Run(CommandLine(data_dir=folder, record=folder / "run", transcript=f"{folder}/text")).close()
    assert {"run", "text"} <= {path.name for path in folder.iterdir()}


def test_an_earlier_recording_lasts_until_the_new_one_is_whole(tmp_path):
    path = tmp_path / "run.json"
    path.write_text("earlier")
    run = Run(CommandLine(data_dir=tmp_path / "data", record=path))
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]
    Player(run.driver).start()
    run.close()
    assert not watch(path).diverged


@cache
def pad_of(held, holding_confirm, *rest):
    return Pad(held | Button.CONFIRM if holding_confirm else held, *rest)


def random_pads(random, game):
    """Restless, but drawn to things, so that it gets everywhere."""
    ways = [Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT]
    presses = {
        Button.NONE: 700,
        Button.CONFIRM: 150,
        Button.MENU: 8,
        Button.SAVE: 1,
        Button.LOAD: 1,
    }
    presses |= dict.fromkeys(ways, 12) | {Button.PAUSE: 2, Button.TITLE: 0.2}
    towards = [[upright | across for across in ways[2:]] for upright in ways[:2]]
    favourite = None
    while True:
        goal, aimless = random.choice(game.things).centre, Button(random.randrange(16))
        instant, wandering = random.random() < 0.2, random.random() < 0.3
        assist, holding = random.random() < 0.2, random.random() < 0.3
        if not game.battle or random.random() < 0.1:
            favourite = random.choice([None, *Command])
        ticks = random.randrange(200)
        for pressed in random.choices(list(presses), list(presses.values()), k=ticks):
            x, y = game.progress.position
            held = aimless if wandering or game.battle else towards[goal.y > y][goal.x > x]
            if random.random() < 0.1:
                pressed |= random.choices(list(presses), list(presses.values()))[0]
            command = favourite if random.random() < 0.3 else None
            yield pad_of(held, holding, pressed, command, instant, assist)


def check_invariants(game):
    progress, battle, ledger = game.progress, game.battle, game.memory.ledger
    assert game.state == game.screen
    assert (battle is not None) == (game.screen is Screen.BATTLE)
    assert bool(game.line or game.last_word) == (game.screen is Screen.DIALOGUE)
    assert game.walker.is_free(progress.position)
    assert 0 <= progress.hp <= 24
    assert progress.hp or (battle.phase is Phase.FALL if battle else not game.walker.steps)
    assert (progress.gold, progress.swords) == (12, [])
    assert progress.inventory.count(script.RUNE) <= progress.wraith_defeated
    assert ledger.undone == ledger.times_killed + ledger.times_spared - bool(ledger.standing)
    if battle:
        assert 0 <= battle.wraith_hp <= WRAITH_HP
        assert (battle.dodge is not None) == (battle.phase is Phase.DODGE)
    if battle and battle.dodge:
        assert ARENA.holds(battle.dodge.heart)


def test_a_random_player_breaks_nothing_and_can_be_replayed(tmp_path):
    """Several short runs, from different memories, reach more than one long run does."""
    facts, rooms = set(), set()
    for seed, ledger in enumerate([Ledger(), Ledger(), *LEDGERS.values()]):
        recording = Recording(seed, MemorySlot(Progress(hp=1 + 4 * seed)), Memory(ledger))
        game = Player(recording).press(Button.MENU).game
        for pad in islice(random_pads(Random(seed), game), 8000):
            facts.update((recording if seed == 0 else game).step(pad))
            rooms.add(game.progress.room)
            check_invariants(game)
        if seed == 0:
            write_replay(tmp_path / "run", recording.replay)
    assert (set(Fact) - facts, set(Room) - rooms) == (set(), set())
    assert not watch(tmp_path / "run").diverged
