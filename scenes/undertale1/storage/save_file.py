"""save.json: the one save slot."""

import logging
from pathlib import Path

from config.system.safe_write import locked
from scenes.undertale1.rules import script
from scenes.undertale1.rules.progress import MAX_HP, Loaded, Progress
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Room
from scenes.undertale1.storage.document import Damaged, Newer, Value, encode
from scenes.undertale1.storage.kept_file import KeptFile

VERSION = 1
MOST_GOLD = 999_999
ITEMS = {name.lower(): name for name in (script.BISCUIT, script.KNIFE, script.KEY, script.RUNE)}


def describe_progress(progress: Progress) -> dict[str, object]:
    return {
        "room": progress.room.value,
        "player": progress.position._asdict(),
        "hp": progress.hp,
        "gold": progress.gold,
        "weapon": progress.weapon,
        "inventory": list(progress.inventory),
        "swords": list(progress.swords),
        "flags": {"wraith_defeated": progress.wraith_defeated},
    }


def parse_progress(save: Value) -> Progress:
    def item(value: Value) -> str:
        return ITEMS.get(value.text().lower(), value.text())

    defeated = save["flags"].get("wraith_defeated")
    return Progress(
        room=save["room"].member(Room),
        position=Point(save["player"]["x"].integer(), save["player"]["y"].integer()),
        hp=min(max(save["hp"].integer(), 1), MAX_HP),
        gold=min(max(save["gold"].integer(), 0), MOST_GOLD),
        weapon=item(save["weapon"]),
        inventory=[item(value) for value in save["inventory"].items()],
        swords=[value.text() for value in save["swords"].items()],
        wraith_defeated=defeated.flag() if defeated else False,
    )


class SaveFile:
    """The rules' Slot. A flash tells the player what went wrong, and the log says why."""

    def __init__(self, folder: Path) -> None:
        self._file = KeptFile(folder / "save.json", parse_progress, VERSION)

    def save(self, progress: Progress) -> bool:
        try:
            with locked(self._file.path.parent):
                self._file.write(encode(describe_progress(progress), VERSION))
        except OSError as error:
            logging.warning("%s could not be written: %s", self._file.path, error)
            return False
        return True

    def load(self) -> Loaded:
        path = self._file.path
        try:
            progress = self._file.read()
        except Damaged as damage:
            logging.warning("%s is damaged: %s", path, damage)
            progress = self._file.read_previous()
            return Loaded(Flash.PREVIOUS_LOADED if progress else Flash.DAMAGED, progress)
        except Newer:
            logging.warning("%s is from a newer version of the game", path)
            return Loaded(Flash.NEWER)
        except OSError as error:
            logging.warning("%s could not be read: %s", path, error)
            return Loaded(Flash.UNREADABLE)
        return Loaded(Flash.LOADED if progress else Flash.NO_SAVE, progress)
