"""A game that is being recorded, and one that is being played back.

A replay does not depend on what remarks.py says. It stores the ids of the remarks that were
chosen, and what each press of Confirm did, so remarks can be reworded, added or removed.
"""

import copy
import zlib
from collections.abc import Iterable
from dataclasses import replace
from itertools import repeat

from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.progress import Loaded, Progress, Slot
from scenes.undertale1.rules.revisions import REVISIONS
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.storage.replay_file import Replay, Stretch

LOADS_THAT_WORK = (Flash.LOADED, Flash.PREVIOUS_LOADED)
# Frozen: the ledger's fields that end every digest, in order. A new field is not added here.
DIGESTED_FIELDS = """
    blows talks mercies kills deaths times_killed times_spared killed_laughing laughed_last_time
    killed_again killed_then_spared spared_then_killed standing kills_undone spares_undone
    undone_by_load undone_by_restart undone_by_deletion last_undone has_save save_damaged
    saves_deleted deleted_since_outcome vendor_was_serious
"""


class Digest:
    """A running checksum of the game's state at each tick. It includes no dialogue text."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._checksum = 0

    def add_tick(self) -> None:
        game, battle = self._game, self._game.battle
        progress = game.progress
        seen: list[object] = [game.screen, progress.room, *progress.position, progress.hp]
        seen += [progress.gold, progress.wraith_defeated, *progress.inventory]
        seen += [game.flash.name] if game.flash else []
        if battle:
            seen += [battle.phase, battle.command, battle.wraith_hp]
        if battle and battle.dodge:
            seen += battle.dodge.heart
            seen += [place for bullet in battle.dodge.bullets for place in bullet.position]
        self._checksum = self._with(seen)

    def closing(self) -> str:
        ledger = self._game.memory.ledger
        return f"{self._with(getattr(ledger, name) for name in DIGESTED_FIELDS.split()):08x}"

    def _with(self, values: Iterable[object]) -> int:
        return zlib.crc32(" ".join(map(str, values)).encode(), self._checksum)


def without_timing(pad: Pad, game: Game) -> Pad:
    """The pad, rewritten to do the same thing however much of a line has been typed."""
    battle = game.battle
    line = battle.line if battle else game.line
    if Button.CONFIRM not in pad.pressed or not line:
        return pad
    others = pad.pressed & ~Button.CONFIRM
    if battle and battle.phase is Phase.COMMAND:
        if battle.typing:
            return replace(pad, pressed=others, instant_text=True)
        return replace(pad, pressed=others, command=pad.command or battle.command)
    dismisses = line.complete or pad.instant_text
    return replace(pad, pressed=pad.pressed if dismisses else others, instant_text=True)


class Recording:
    """Steps a game and records its pads. It wraps the game's Slot to record saves and loads."""

    def __init__(self, seed: int, slot: Slot, memory: Memory) -> None:
        self._slot = slot
        self._latest_save = slot.load().progress
        self._replay = Replay(seed, memory.enabled, memory.ledger, self._latest_save)
        self.game = Game(seed, self, memory, review=self._note_remarks)
        self._digest = Digest(self.game)

    @property
    def replay(self) -> Replay:
        self._replay.digest = self._digest.closing()
        return self._replay

    def step(self, pad: Pad) -> list[Fact]:
        pad = without_timing(pad, self.game)
        # Recorded first, so that a tick that crashes is in the replay.
        stretches = self._replay.stretches
        if stretches and stretches[-1].pad == pad:
            stretches[-1].ticks += 1
        else:
            stretches.append(Stretch(1, pad))
        facts = self.game.step(pad)
        self._digest.add_tick()
        return facts

    def save(self, progress: Progress) -> bool:
        written = self._slot.save(progress)
        self._replay.slot.append(Loaded(Flash.WRITTEN if written else Flash.NOT_WRITTEN))
        if written:
            self._latest_save = copy.deepcopy(progress)
        return written

    def load(self) -> Loaded:
        flash, progress = self._slot.load()
        changed = copy.deepcopy(progress) if progress != self._latest_save else None
        self._latest_save = changed or self._latest_save
        self._replay.slot.append(Loaded(flash, changed))
        return Loaded(flash, progress)

    def _note_remarks(self, ids: list[str]) -> list[str]:
        self._replay.remarks.append(ids)
        return ids


class Playback:
    """Plays a replay. It acts as the game's Slot, with the recorded results, and uses no file."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._latest_save = replay.save
        self._results = iter(replay.slot)
        self._pads = (pad for part in replay.stretches for pad in repeat(part.pad, part.ticks))
        self.length = sum(part.ticks for part in replay.stretches)
        memory = Memory(replay.ledger, enabled=replay.remembers)
        remarks, revision = iter(replay.remarks), REVISIONS[replay.revision]
        self.game = Game(replay.seed, self, memory, revision, lambda _chosen: next(remarks, []))
        self._digest = Digest(self.game)

    @property
    def finished(self) -> bool:
        return self.game.ticks >= self.length

    @property
    def diverged(self) -> bool:
        return self._digest.closing() != self._replay.digest

    def step(self, pad: Pad) -> list[Fact]:
        """Play the next recorded tick. A live `pad` changes nothing."""
        if self.finished:
            return []
        facts = self.game.step(next(self._pads))
        self._digest.add_tick()
        return facts

    def save(self, progress: Progress) -> bool:
        written = next(self._results, Loaded(Flash.NOT_WRITTEN)).flash is Flash.WRITTEN
        if written:
            self._latest_save = copy.deepcopy(progress)
        return written

    def load(self) -> Loaded:
        flash, changed = next(self._results, Loaded(Flash.UNREADABLE))
        self._latest_save = changed or self._latest_save
        return Loaded(flash, copy.deepcopy(self._latest_save) if flash in LOADS_THAT_WORK else None)
