"""settings.toml. People edit it, so reading forgives and writing keeps what they wrote."""

import errno
import logging
import re
import tomllib
from collections.abc import MutableMapping
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

from config.actions import DEFAULT_BINDINGS, Action
from config.failure import Failure
from config.loose_toml import mend, plain_name, plain_word
from config.pad_buttons import DEFAULT_PAD_BINDINGS
from config.settings import PERCENTAGES, Renderer, Scaling, Settings
from config.settings_bindings import NO_BUTTON, read_buttons, read_keys
from config.system.safe_write import retry_if_locked, write_safely
from config.system.text_file import decode_text

VERSION = 1
LARGEST_FILE = 16 * 1024
MOST_LINES = 400
CHOICES = {"scaling": get_args(Scaling), "renderer": get_args(Renderer)}
SWITCHES = dict.fromkeys(["true", "on", "yes", "1"], True)
SWITCHES |= dict.fromkeys(["false", "off", "no", "0"], False)
TABLES = {"bindings": "keys", "pad_bindings": "gamepad"}  # The settings that have a table.
VALUE_NAMES = [field.name for field in fields(Settings) if field.name not in TABLES]
LIMITS = f"{LARGEST_FILE // 1024} KB or {MOST_LINES} lines"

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
TEMPLATE += """
# One button for each action, by its position: south, east, west, north, dpad_up, dpad_down,
# dpad_left, dpad_right, l1, r1, l2, r2, l3, r3, select, start or none.
[gamepad]
""" + "".join(
    f'{action.value} = "{DEFAULT_PAD_BINDINGS.get(action, NO_BUTTON)}"\n' for action in Action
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
            settings.bindings = read_keys(_by_action(name, value, problems), problems)
        elif name == "gamepad" and isinstance(value, dict):
            settings.pad_bindings = read_buttons(_by_action(name, value, problems), problems)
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
        if name in TABLES:
            table = _spelling(document, TABLES[name])
            if not isinstance(document.get(table), dict):
                document.pop(table, None)
                document[table] = tomlkit.table()
            for action in Action:
                keys, button = settings.bindings[action], settings.pad_bindings.get(action)
                value = list(keys) if name == "bindings" else button or NO_BUTTON
                _put(document[table], action.value, value)
        else:
            _put(document, name, getattr(settings, name))
        newline = "\r\n" if "\r\n" in text else "\n"
        data = tomlkit.dumps(document).replace("\n", newline).encode()
        if _is_too_large(data):
            raise OSError(errno.EFBIG, f"it would grow past {LIMITS}")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_safely(path.resolve(), data)
    except OSError as error:
        raise Failure(f"Options last only until you quit: {path}: {error.strerror}.") from error


def _read(path: Path) -> str | None:
    try:
        with retry_if_locked(lambda: path.open("rb")) as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return None
    if _is_too_large(data):
        raise OSError(errno.EFBIG, f"it is over {LIMITS}")
    return decode_text(data)


def _is_too_large(data: bytes) -> bool:
    return len(data) > LARGEST_FILE or len(decode_text(data).splitlines()) > MOST_LINES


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


def _by_action(name: str, table: dict[str, object], problems: list[str]) -> dict[Action, object]:
    values: dict[Action, object] = {}
    for written, value in table.items():
        action = next((action for action in Action if action.value == plain_name(written)), None)
        if plain_name(written) in VALUE_NAMES and (action is None or plain_word(value) in SWITCHES):
            problems.append(f"{written} belongs above [keys].")
        elif action is None:
            problems.append(f"{name}.{written:.40} is not an action.")
        else:
            values[action] = value
    return values


def _spelling(table: MutableMapping[str, Any], name: str) -> str:
    """The name as the person wrote it. Of two spellings the later counts, as in reading."""
    return next((written for written in reversed(list(table)) if plain_name(written) == name), name)


def _put(table: Any, name: str, value: object) -> None:
    written = _spelling(table, name)
    if isinstance(table.get(written), dict):
        del table[written]
    if table.get(written) != value:
        table[written] = value
