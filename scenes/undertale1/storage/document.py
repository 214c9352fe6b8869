"""Versioned JSON documents: read within limits, and checked value by value."""

import errno
import json
import logging
import math
import stat
import unicodedata
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import TypeVar

from config.system.safe_write import retry_if_locked
from config.system.text_file import SAVE_AS_UTF8, decode_text, has_undecoded_bytes

FIRST_VERSION = 1
MAX_DEPTH = 32
NOT_TEXT = ("Cc", "Cs")  # Control characters, and halves of a UTF-16 pair.

Member = TypeVar("Member", bound=Enum)


class Damaged(Exception):
    """The message says what is wrong. It is shown after "it is damaged: "."""


class Newer(Exception):
    """A later version of the program wrote the document."""


def read_bytes(path: Path, largest: int) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    with retry_if_locked(lambda: path.open("rb")) as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise Damaged(f"it is larger than {largest // 1024:,} KiB")
    return data


def check_size(data: bytes, largest: int) -> None:
    """Raises OSError for data that `read_bytes` would refuse, so that it is never written."""
    if len(data) > largest:
        raise OSError(errno.EFBIG, f"It would be larger than {largest // 1024:,} KiB")


def encode(values: dict[str, object], version: int = FIRST_VERSION) -> bytes:
    return f"{json.dumps({'version': version} | values, indent=2)}\n".encode()


def decode(data: bytes, version: int = FIRST_VERSION) -> "Value":
    """`version` is the newest that the caller can read."""
    too_deep = Damaged(f"it is nested more than {MAX_DEPTH} deep")
    try:
        root = json.loads(decode_text(data), object_pairs_hook=_lower_case_keys)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Damaged(f"it is not JSON ({error})") from None
    if _depth(root) > MAX_DEPTH:
        raise too_deep
    document = Value(root)
    if document["version"].integer(least=1) > version:
        raise Newer
    return document


def _lower_case_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keys match in any letter case. As in any JSON, the last of two equal keys wins."""
    return {key.lower(): value for key, value in pairs}


def _depth(root: object) -> int:
    depth, level = 0, [root]
    while nested := [value for value in level if isinstance(value, dict | list)]:
        depth += 1
        level = [
            child
            for value in nested
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    return depth


@dataclass(frozen=True)
class Value:
    """A part of a document. Each method returns it as one type, or raises Damaged and names it."""

    raw: object
    name: str = ""

    def __getitem__(self, key: str) -> "Value":
        value = self.get(key)
        if value is None:
            raise Damaged(f"{self._name_of(key)} is missing")
        return value

    def get(self, key: str) -> "Value | None":
        if not isinstance(self.raw, dict):
            raise self.is_not("an object")
        raw = self.raw.get(key)
        return None if raw is None else Value(raw, self._name_of(key))

    def items(self) -> list["Value"]:
        if not isinstance(self.raw, list):
            raise self.is_not("a list")
        return [Value(raw, f"{self.name}[{index}]") for index, raw in enumerate(self.raw)]

    def integer(self, least: float = -math.inf) -> int:
        """A number, rounded: tools in other languages write 160 as 160.0 or 160.25."""
        if isinstance(self.raw, bool) or not isinstance(self.raw, int | float):
            raise self.is_not("a number")
        if isinstance(self.raw, float) and not math.isfinite(self.raw):
            raise self.is_not("a finite number")
        if self.raw < least:
            raise self.is_not(f"{least} or more")
        return round(self.raw)

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self.is_not("true or false")
        return self.raw

    def text(self) -> str:
        words = " ".join(self.raw.split()) if isinstance(self.raw, str) else None
        if words is None or any(unicodedata.category(letter) in NOT_TEXT for letter in words):
            raise self.is_not("plain text")
        if has_undecoded_bytes(words):
            logging.warning("%s is not UTF-8. %s", self.name, SAVE_AS_UTF8)
        return words

    def member(self, kind: type[Member]) -> Member:
        """The member with this name, in any letter case."""
        try:
            return kind[self.text().upper()]
        except KeyError:
            raise self.is_not(f"one of {', '.join(kind.__members__).lower()}") from None

    def is_not(self, wanted: str) -> Damaged:
        return Damaged(f"{self.name or 'its top level'} is not {wanted}")

    def _name_of(self, key: str) -> str:
        return f"{self.name}.{key}" if self.name else key
