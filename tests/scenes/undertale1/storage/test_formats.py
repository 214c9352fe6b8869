"""Reading saves, ledgers and replays: as written, after an editor, and damaged."""

import contextlib
import copy
import json
import sys
from dataclasses import asdict, fields, replace
from pathlib import Path
from random import Random

import pytest

from config.failure import Failure
from scenes.undertale1.replay import Playback
from scenes.undertale1.rules.ledger import Entry, Heard, Ledger
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Room
from scenes.undertale1.storage.memory_file import MemoryFile
from scenes.undertale1.storage.replay_file import Replay, Stretch, read_replay, write_replay
from scenes.undertale1.storage.save_file import SaveFile
from tests.scenes.undertale1.player import Player

SAVE = {
    "version": 1,
    "room": "meadow",
    "player": {"x": 160, "y": 96},
    "hp": 24,
    "gold": 12,
    "weapon": "Bent Knife",
    "inventory": ["Moss Biscuit", "Bent Knife", "Old Key"],
    "swords": [],
    "flags": {"wraith_defeated": False},
}
TEXT = json.dumps(SAVE, indent=2)
RELOAD = Path(__file__).parents[1] / "replays" / "reload.json"
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    2.5,
    10**30,
    1e999,
    "",
    "é",
    "\ud800",
    "\0",
    [],
    [1],
    {},
    {"x": []},
]


def changed(**values):
    return json.dumps(SAVE | values).encode()


def overwrite(path, data):
    path.unlink(missing_ok=True)  # On ext4, truncating a file waits for the disk.
    path.write_bytes(data)


def load(folder, data):
    overwrite(folder / "save.json", data)
    return SaveFile(folder).load()


def mutations(document, count):
    """Seeded: the document with one value replaced or removed, or some bytes overwritten."""
    random = Random(0)
    for _ in range(count):
        mutant = holder = copy.deepcopy(document)
        while True:
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list) and random.randrange(4)):
                break
            holder = holder[key]
        if random.randrange(5):
            holder[key] = random.choice(ODD_VALUES)
        else:
            del holder[key]
        yield json.dumps(mutant).encode()
        data = bytearray(json.dumps(document).encode())
        for _ in range(random.randint(1, 3)):
            data[random.randrange(len(data))] = random.randrange(256)
        yield bytes(data)


def test_a_new_game_is_saved_in_the_documented_form(tmp_path):
    SaveFile(tmp_path).save(Progress())
    assert json.loads((tmp_path / "save.json").read_text()) == SAVE


EDITED = {
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16-be": TEXT.encode("utf-16-be"),
    "reordered": json.dumps(SAVE, sort_keys=True).encode(),
    "extra keys": changed(note={"by": ["me"]}, player={"x": 160, "y": 96, "z": 0}),
    "ansi": json.dumps(SAVE | {"note": "café"}, ensure_ascii=False).encode("cp1252"),
    "fractions": changed(version=1.0, hp=24.0, player={"x": 160.2, "y": 95.8}),
    "letter case": changed(room="Meadow", inventory=["moss biscuit", "BENT KNIFE", " Old Key"]),
    "keys in capitals": TEXT.upper().replace("FALSE", "false").encode(),
    "no flags": changed(flags={}),
}


@pytest.mark.parametrize("data", EDITED.values(), ids=EDITED)
def test_an_edited_save_loads(tmp_path, data):
    assert load(tmp_path, data) == (Flash.LOADED, Progress())


def test_keys_match_in_any_letter_case(tmp_path):
    assert load(tmp_path, changed(flags={"Wraith_Defeated": True})).progress.wraith_defeated
    (tmp_path / "memory.json").write_text('{"Version": 1, "KILLS": 2, "Heard": ["Pel.Rune"]}')
    assert MemoryFile(tmp_path, pytest.fail).read() == Ledger(kills=2, heard=("pel.rune",))
    (tmp_path / "replay").write_text(RELOAD.read_text().replace('"s', '"S').replace('"r', '"R'))
    assert read_replay(tmp_path / "replay") == read_replay(RELOAD)


def test_a_value_in_another_encoding_is_named_and_the_rest_loads(tmp_path, caplog):
    data = json.dumps(SAVE | {"swords": ["Меч"], "hp": 5}, ensure_ascii=False).encode("cp1251")
    assert load(tmp_path, data).progress == Progress(hp=5, swords=["\ufffd" * 3])
    assert "swords[0] is not UTF-8. Save the file as UTF-8." in caplog.text


def test_a_read_only_save_and_its_previous_copy_are_left_alone(tmp_path, caplog):
    for gold in (1, 2):
        SaveFile(tmp_path).save(Progress(gold=gold))
    (tmp_path / "save.json").chmod(0o444)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert not SaveFile(tmp_path).save(Progress(gold=3))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert "read-only" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_private_save_stays_private_and_so_is_its_copy(tmp_path):
    SaveFile(tmp_path).save(Progress())
    (tmp_path / "save.json").chmod(0o600)
    SaveFile(tmp_path).save(Progress())
    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("save*")] == [0o600] * 2


@pytest.mark.parametrize(("written", "loaded"), [(0, 1), (-5, 1), (99, 24)])
def test_hp_is_brought_into_range(tmp_path, written, loaded):
    assert load(tmp_path, changed(hp=written)).progress.hp == loaded


DAMAGED = {
    "not JSON": bytes(len(TEXT)),
    "top level is not an object": b"[]",
    "version is missing": b"{}",
    "version is not a number": changed(version="1"),
    "hp is not a number": changed(hp=True),
    "gold is not a finite number": changed(gold=float("nan")),
    "player.y is missing": changed(player={"x": 1}),
    "inventory is not a list": changed(inventory="Old Key"),
    "inventory[1] is not plain text": changed(inventory=["Old Key", 7]),
    "flags.wraith_defeated is not true or false": changed(flags={"wraith_defeated": "no"}),
    "room is not one of meadow, plaza, sealed_dark": changed(room="attic"),
    "larger than 1,024 KiB": changed(note=" " * 2**20),
    "nested more than 32 deep": changed(note=json.loads("[" * 32 + "]" * 32)),
    "nested more than": b"[" * 500_000,
}


@pytest.mark.parametrize("reason", DAMAGED)
def test_a_damaged_save_is_named_and_gives_way_to_the_previous_one(tmp_path, caplog, reason):
    assert load(tmp_path, DAMAGED[reason]) == (Flash.DAMAGED, None)
    assert reason in caplog.text
    for gold in (1, 2):
        SaveFile(tmp_path).save(Progress(gold=gold))
    assert load(tmp_path, DAMAGED[reason]) == (Flash.PREVIOUS_LOADED, Progress(gold=1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_save_cut_short_at_any_length_is_damaged(tmp_path, encoding):
    data = TEXT.encode(encoding)
    assert {load(tmp_path, data[:length]).flash for length in range(len(data))} == {Flash.DAMAGED}


@pytest.mark.parametrize(
    ("data", "flash", "kind"),
    [(b"{", Flash.PREVIOUS_LOADED, "damaged"), (b'{"version": 2}', Flash.NEWER, "newer")],
)
def test_saving_over_a_bad_file_keeps_it_and_the_previous_good_one(tmp_path, data, flash, kind):
    for gold in (1, 2):
        SaveFile(tmp_path).save(Progress(gold=gold))
    assert load(tmp_path, data).flash is flash
    assert SaveFile(tmp_path).save(Progress(gold=3))
    assert [path.read_bytes() for path in tmp_path.glob(f"save.{kind}-*.json")] == [data]
    assert load(tmp_path, b"").progress.gold == 1


def test_a_save_near_the_limit_is_not_rewritten_past_it(tmp_path, caplog):
    data = json.dumps(SAVE | {"swords": ["é" * 200_000]}, ensure_ascii=False).encode()
    progress = load(tmp_path, data).progress
    assert not SaveFile(tmp_path).save(progress)
    assert "would be larger than 1,024 KiB" in caplog.text
    assert (tmp_path / "save.json").read_bytes() == data


def test_a_replay_is_not_written_past_its_limit(tmp_path, monkeypatch):
    replay, path = read_replay(RELOAD), tmp_path / "replay"
    write_replay(path, replay)
    monkeypatch.setattr("scenes.undertale1.storage.replay_file.LARGEST", path.stat().st_size)
    with pytest.raises(OSError, match="would be larger"):
        write_replay(path, replace(replay, stretches=replay.stretches * 2))
    assert read_replay(path) == replay


def test_a_deleted_save_stays_deleted(tmp_path):
    for _ in range(2):
        SaveFile(tmp_path).save(Progress())
    (tmp_path / "save.json").unlink()
    assert SaveFile(tmp_path).load() == (Flash.NO_SAVE, None)


def test_any_progress_comes_back_as_it_was_saved(tmp_path):
    random = Random(0)
    for _ in range(30):
        names = random.choices(
            ["Old Key", "Cracked Rune", 'Épée "🧙\u200d♂"'], k=random.randrange(5)
        )
        progress = Progress(
            random.choice(list(Room)),
            Point(random.randrange(320), random.randrange(180)),
            hp=random.randint(1, 24),
            gold=random.randrange(1000),
            inventory=names,
            swords=names[:1],
            wraith_defeated=random.random() < 0.5,
        )
        assert SaveFile(tmp_path).save(progress)
        assert SaveFile(tmp_path).load() == (Flash.LOADED, progress)


def test_any_mutant_save_is_played_or_named_as_bad(tmp_path):
    flashes = set()
    for data in mutations(SAVE, 400):
        overwrite(tmp_path / "save.json", data)
        game = Player(slot=SaveFile(tmp_path)).press(Button.MENU).hold(Button.LEFT, 3).game
        assert game.walker.is_free(game.progress.position)
        flashes.add(game.flash)
    assert flashes == {Flash.LOADED, Flash.DAMAGED, Flash.NEWER}


def test_any_ledger_comes_back_as_it_was_kept(tmp_path):
    random, file, ledger = Random(0), MemoryFile(tmp_path, pytest.fail), Ledger()
    for _ in range(40):
        entries = random.choices([*Entry, *map(Heard, "abc")], k=5)
        file.keep(entries)
        ledger = ledger.after(*entries)
        assert file.read() == ledger


def test_any_mutant_ledger_gives_a_sound_one(tmp_path):
    notices = []
    for data in mutations({"version": 1} | asdict(Ledger().after(*Entry)) | {"heard": ["a"]}, 300):
        overwrite(tmp_path / "memory.json", data)
        ledger = MemoryFile(tmp_path, notices.append).read()
        for field in fields(Ledger):
            value = getattr(ledger, field.name)
            assert isinstance(value, tuple if field.name == "heard" else field.type)
            assert field.type is not int or 0 <= value < 10**6
    assert 100 < len(notices) < 600


def test_a_damaged_ledger_is_named_kept_and_replaced_by_the_previous_one(tmp_path):
    notices = []
    file = MemoryFile(tmp_path, notices.append)
    for _ in range(3):
        file.keep([Entry.BLOW])
    (tmp_path / "memory.json").write_bytes(b"{")
    file.keep([Entry.TALK])
    assert notices == ["memory.json is damaged, so the previous one is used."]
    assert file.read() == Ledger(blows=2, talks=1)
    assert [path.read_bytes() for path in tmp_path.glob("memory.damaged-*.json")] == [b"{"]


def test_any_pads_come_back_from_a_replay(tmp_path):
    random = Random(0)

    def pad():
        held, pressed = (Button(random.randrange(2 ** len(Button))) for _ in range(2))
        options = (random.random() < 0.5 for _ in range(2))
        return Pad(held, pressed, random.choice([None, *Command]), *options)

    replay = Replay(-(10**25), False, Ledger().after(*Entry, Heard("a.b")), Progress(hp=3))
    replay.remarks = [["a.b", "c"], []]
    replay.stretches = [Stretch(random.randint(1, 999), pad()) for _ in range(300)]
    write_replay(tmp_path / "replay", replay)
    assert read_replay(tmp_path / "replay") == replay


def test_any_mutant_replay_plays_or_is_refused(tmp_path):
    played = 0
    for data in mutations(json.loads(RELOAD.read_text()), 300):
        overwrite(tmp_path / "replay", data)
        with contextlib.suppress(Failure):
            playback = Playback(read_replay(tmp_path / "replay"))
            for _ in range(100):
                playback.step(Pad())
            played += 1
    assert 0 < played < 300
