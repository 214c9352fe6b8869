"""settings.toml. People edit it, so reading forgives and writing keeps what they wrote."""

import logging
import re
import tomllib
from collections.abc import MutableMapping
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from config.actions import (
    DEFAULT_BINDINGS,
    ESCAPE,
    KEYS_PER_ACTION,
    NAMED_KEYS,
    Action,
    Bindings,
    is_bindable,
)
from config.failure import Failure
from config.loose_toml import mend, plain_name, plain_word
from config.safe_write import write_safely
from config.settings import PERCENTAGES, Renderer, Scaling, Settings
from config.text_file import decode_text

VERSION = 1
LARGEST_FILE = 16 * 1024
MOST_LINES = 400
CHOICES = {"scaling": get_args(Scaling), "renderer": get_args(Renderer)}
SWITCHES = dict.fromkeys(["true", "on", "yes", "1"], True)
SWITCHES |= dict.fromkeys(["false", "off", "no", "0"], False)
KEY_ALIASES = {label.lower(): key for key, label in NAMED_KEYS.items()} | {"return": "enter"}
# Any other default key came later, when a player's file may have had a use for it already.
FIRST_DEFAULT_KEYS = {*"wasdzxcl", "enter", ESCAPE, "f11", "f12"}
FIRST_DEFAULT_KEYS |= {"arrow_up", "arrow_down", "arrow_left", "arrow_right"}
SPARE_KEYS = [*"bgijkmotuqe", *(f"f{number}" for number in range(1, 11)), *"1234567890"]
VALUE_NAMES = [field.name for field in fields(Settings) if field.name != "bindings"]

TEMPLATE = f"""\
# Options for Forgotten Build. Edit freely: the program keeps your comments.
version = {VERSION}

music_volume = 100  # 0 to 100
effects_volume = 100  # 0 to 100
speed = 100  # 50 to 100
instant_text = false
reduced_motion = false
scaling = "whole"  # or "fill"
fullscreen = false
renderer = "auto"  # or "pbr", "lite"
speech = false
mono = false
assist = false  # true makes fragments harmless

# One or two keys for each action.
[keys]
""" + "".join(
    "{} = [{}]\n".format(action.value, ", ".join(f'"{key}"' for key in keys))
    for action, keys in DEFAULT_BINDINGS.items()
)


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each thing in the file that had to be passed over."""
    try:
        settings, problems = parse_settings(_read(path) or "")
    except OSError as error:
        settings, problems = Settings(), [f"it cannot be read ({error.strerror}); using defaults."]
    problems = [f"{path.name}: {problem}" for problem in problems]
    for problem in problems:
        logging.warning(problem)
    return settings, problems


def parse_settings(text: str) -> tuple[Settings, list[str]]:
    mended, problems = mend(text)
    settings = Settings()
    for written, value in tomllib.loads(mended).items():
        name = plain_name(written)
        if name in VALUE_NAMES:
            try:
                setattr(settings, name, _value(name, value))
            except ValueError as expected:
                default = str(getattr(settings, name)).lower()
                problems.append(
                    f"{written} must be {expected}, not {value!r:.40}; using {default}."
                )
        elif name == "keys" and isinstance(value, dict):
            settings.bindings = _bindings(value, problems)
        elif name != "version":
            problems.append(f"{written!r:.40} is not a setting.")
        elif str(value) != str(VERSION):
            problems.append(f"version is {value!r:.40}; reading it as version {VERSION}.")
    return settings, problems


def store_setting(path: Path, settings: Settings, name: str) -> None:
    """Write one setting into the file as it is now, since an editor may have it open too."""
    import tomlkit

    try:
        text = _read(path) or TEMPLATE
        document = tomlkit.parse(mend(text)[0])
        if name == "bindings":
            table = _spelling(document, "keys")
            if not isinstance(document.get(table), dict):
                document.pop(table, None)
                document[table] = tomlkit.table()
            for action, keys in settings.bindings.items():
                _put(document[table], action.value, list(keys))
        else:
            _put(document, name, getattr(settings, name))
        newline = "\r\n" if "\r\n" in text else "\n"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_safely(path.resolve(), tomlkit.dumps(document).replace("\n", newline).encode())
    except OSError as error:
        raise Failure(f"Options last only until you quit: {path}: {error.strerror}.") from error


def _read(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return None
    text = decode_text(data)
    if len(data) > LARGEST_FILE or len(text.splitlines()) > MOST_LINES:
        raise OSError(0, f"it is over {LARGEST_FILE // 1024} KB or {MOST_LINES} lines")
    return text


def _value(name: str, value: object) -> object:
    """Raises ValueError with what was expected."""
    word = plain_word(value)
    if name in PERCENTAGES:
        allowed = PERCENTAGES[name]
        number = re.fullmatch(r"([0-9]{1,3})(\.0+)?\s*%?", word)
        if number and int(number[1]) in allowed:
            return int(number[1])
        raise ValueError(f"a whole number from {allowed[0]} to {allowed[-1]}")
    if name in CHOICES:
        if word in CHOICES[name]:
            return word
        raise ValueError(" or ".join(CHOICES[name]))
    if word in SWITCHES:
        return SWITCHES[word]
    raise ValueError("true or false")


def _bindings(table: dict[str, object], problems: list[str]) -> Bindings:
    wanted: dict[Action, tuple[str, ...]] = {}
    for written, value in table.items():
        action = next((action for action in Action if action.value == plain_name(written)), None)
        if plain_name(written) in VALUE_NAMES and (action is None or plain_word(value) in SWITCHES):
            problems.append(f"{written} belongs above [keys].")
            continue
        if action is None:
            problems.append(f"keys.{written:.40} is not an action.")
            continue
        keys = tuple(dict.fromkeys(map(_key, value if isinstance(value, list) else [value])))
        reserved = ESCAPE in keys and action is not Action.BACK
        if 0 < len(keys) <= KEYS_PER_ACTION and all(map(is_bindable, keys)) and not reserved:
            wanted[action] = keys
        else:
            problems.append(
                f"keys.{written} must be one or two keys, not {value!r:.40}; using the default."
            )
    defaults = _defaults_beside(wanted)
    wanted = {action: keys for action, keys in wanted.items() if keys != defaults[action]}
    # Falling back may clash with another choice in turn. The defaults never clash.
    while True:
        bindings = {**defaults, **wanted}
        used = [key for keys in bindings.values() for key in keys]
        clashes = [
            (action, key) for action in wanted for key in wanted[action] if used.count(key) > 1
        ]
        if not clashes:
            return bindings
        action, key = clashes[-1]
        problems.append(
            f"keys.{action.value} shares {key!r} with another action; using the default."
        )
        del wanted[action]


def _defaults_beside(listed: Bindings) -> Bindings:
    """The defaults, except that an action the file leaves out gives up a newer key to it."""
    taken = {key for keys in listed.values() for key in keys}
    in_use = taken.union(*DEFAULT_BINDINGS.values())
    spare = (key for key in SPARE_KEYS if key not in in_use)
    defaults = dict(DEFAULT_BINDINGS)
    for action, keys in DEFAULT_BINDINGS.items():
        if action not in listed:
            kept = tuple(key for key in keys if key in FIRST_DEFAULT_KEYS or key not in taken)
            defaults[action] = kept or (next(spare),)
    return defaults


def _key(written: object) -> str:
    key = plain_word(written)
    key = plain_name(key) if len(key) > 1 else key
    return KEY_ALIASES.get(key, key)


def _spelling(table: MutableMapping[str, Any], name: str) -> str:
    """The name as the person wrote it. Of two spellings the later counts, as in reading."""
    return next((written for written in reversed(list(table)) if plain_name(written) == name), name)


def _put(table: Any, name: str, value: object) -> None:
    written = _spelling(table, name)
    if isinstance(table.get(written), dict):
        del table[written]
    if table.get(written) != value:
        table[written] = value
