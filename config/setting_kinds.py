"""The three kinds of setting. Each describes a row of Options, and reads a value from the file."""

import re
from dataclasses import dataclass
from typing import NamedTuple

SWITCH_WORDS = dict.fromkeys(["true", "on", "yes", "1"], True)
SWITCH_WORDS |= dict.fromkeys(["false", "off", "no", "0"], False)


class Panel(NamedTuple):
    """A group of rows in Options."""

    tab: str
    title: str


@dataclass(frozen=True)
class Kind:
    panel: Panel
    label: str
    help: str  # One short line under the label.

    @property
    def allowed(self) -> str:
        """The values in words, for the file's comments and for error messages."""
        raise NotImplementedError

    def read(self, word: str) -> object | None:
        """The value of a word in lower case, or None if it is not allowed."""
        raise NotImplementedError


class Switch(Kind):
    """True or false."""

    @property
    def allowed(self) -> str:
        return "true or false"

    def read(self, word: str) -> bool | None:
        return SWITCH_WORDS.get(word)


@dataclass(frozen=True)
class Choice(Kind):
    """One of a few words or numbers."""

    labels: dict[str | int, str]  # Each value, and what Options shows for it.

    @property
    def allowed(self) -> str:
        return " or ".join(map(str, self.labels))

    def read(self, word: str) -> str | int | None:
        return next((value for value in self.labels if str(value).lower() == word), None)


@dataclass(frozen=True)
class Slider(Kind):
    """A whole number."""

    least: int = 0
    most: int = 100
    step: int = 10  # For Left and Right.
    unit: str = "%"
    notched: bool = False  # Marks each step, and makes dragging stop only there.

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    def read(self, word: str) -> int | None:
        number = re.fullmatch(r"(-?[0-9]{1,9})(\.0+)?\s*", word.removesuffix(self.unit.lower()))
        return int(number[1]) if number and self.least <= int(number[1]) <= self.most else None
