"""A replay: everything that reached the rules in one run, and a digest of the result."""

import contextlib
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from config.failure import Failure
from config.system.safe_write import write_safely
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.progress import Loaded, Progress
from scenes.undertale1.rules.revisions import CURRENT, REVISION_1, REVISIONS
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.storage.document import (
    Damaged,
    Newer,
    Value,
    check_size,
    decode,
    encode,
    read_bytes,
)
from scenes.undertale1.storage.memory_file import parse_ledger
from scenes.undertale1.storage.save_file import describe_progress, parse_progress

VERSION = 3  # Version 2 has no "remarks". Version 1 has no "revision" or "assist" either.
LARGEST = 16 * 1024 * 1024


@dataclass
class Stretch:
    """Consecutive ticks with the same pad (run-length encoding)."""

    ticks: int
    pad: Pad


@dataclass
class Replay:
    seed: int
    remembers: bool
    ledger: Ledger
    save: Progress | None
    # The result of each save and load. A load includes its progress only if an editor, or another
    # copy of the program, had changed the file.
    slot: list[Loaded] = field(default_factory=list)
    remarks: list[list[str]] = field(default_factory=list)  # The ids chosen for each talk.
    stretches: list[Stretch] = field(default_factory=list)
    digest: str = ""
    revision: int = CURRENT.number  # Of the rules.


def write_replay(path: Path, replay: Replay) -> None:
    """Raises OSError."""
    results = [
        {"result": flash.name.lower()} | ({"save": describe_progress(save)} if save else {})
        for flash, save in replay.slot
    ]
    values: dict[str, object] = {
        "revision": replay.revision,
        "seed": replay.seed,
        "memory": replay.remembers,
        "ledger": {name: value for name, value in asdict(replay.ledger).items() if value},
        "save": describe_progress(replay.save) if replay.save else None,
        "slot": results,
        "remarks": [" ".join(ids) for ids in replay.remarks],
        "ticks": [_describe_stretch(stretch) for stretch in replay.stretches],
        "digest": replay.digest,
    }
    data = encode(values, VERSION)
    check_size(data, LARGEST)
    write_safely(path, data)


def read_replay(path: Path) -> Replay:
    try:
        document = decode(read_bytes(path, LARGEST), VERSION)
        # Checked first, since the rest may use words that only its own revision knows.
        if (revision := _revision_of(document)) not in REVISIONS:
            raise Failure(
                f"{path} needs revision {revision} of the rules, and this version has only up to "
                f"{CURRENT.number}. Update the game to watch it."
            )
        return parse_replay(document)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except Damaged as damage:
        raise Failure(
            f"{path} is damaged or not a replay: {damage}. Make one with --record."
        ) from None
    except Newer:
        raise Failure(f"{path} is from a newer version. Update the game to watch it.") from None


def parse_replay(document: Value) -> Replay:
    def save_in(holder: Value) -> Progress | None:
        return parse_progress(save) if (save := holder.get("save")) else None

    remarks = document.get("remarks")
    return Replay(
        seed=document["seed"].integer(),
        remembers=document["memory"].flag(),
        ledger=parse_ledger(document["ledger"]),
        save=save_in(document),
        slot=[
            Loaded(row["result"].member(Flash), save_in(row)) for row in document["slot"].items()
        ],
        remarks=[row.text().lower().split() for row in remarks.items()] if remarks else [],
        stretches=[_parse_stretch(row) for row in document["ticks"].items()],
        digest=document["digest"].text().lower(),
        revision=_revision_of(document),
    )


def _revision_of(document: Value) -> int:
    revision = document.get("revision")
    return revision.integer(least=1) if revision else REVISION_1.number


def _describe_stretch(stretch: Stretch) -> str:
    """Such as "1 up left +confirm": the ticks, what was held, and what was newly pressed."""
    pad = stretch.pad
    words = [str(stretch.ticks)]
    words += [f"{button.name}" for button in pad.held]
    words += [f"+{button.name}" for button in pad.pressed]
    words += [f"@{pad.command}"] if pad.command else []
    words += ["instant"] if pad.instant_text else []
    words += ["assist"] if pad.assist else []
    return " ".join(words).lower()


def _parse_stretch(row: Value) -> Stretch:
    count, *words = row.text().upper().split(" ")
    held = pressed = Button.NONE
    command = None
    with contextlib.suppress(KeyError):
        for word in words:
            if word.startswith("+"):
                pressed |= Button[word[1:]]
            elif word.startswith("@"):
                command = Command[word[1:]]
            elif word not in ("INSTANT", "ASSIST"):
                held |= Button[word]
        if re.fullmatch("[1-9][0-9]{0,8}", count):
            pad = Pad(held, pressed, command, "INSTANT" in words, "ASSIST" in words)
            return Stretch(int(count), pad)
    raise row.is_not('a count of ticks and some buttons, such as "12 left +confirm"')
