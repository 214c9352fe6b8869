"""settings.toml. People edit it, so reading accepts mistakes and writing keeps their comments."""

import errno
import json
import logging
import tomllib
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from config.actions import Action
from config.failure import Failure
from config.loose_toml import mend, plain_name, plain_word
from config.setting_kinds import SWITCH_WORDS
from config.settings import KINDS, Settings
from config.settings_bindings import NO_BUTTON, read_buttons, read_keys
from config.system.safe_write import retry_if_locked, write_safely
from config.system.terminal import printable
from config.system.text_file import SAVE_AS_UTF8, decode_text, encode_text, has_undecoded_bytes

VERSION = 1
LARGEST_FILE = 16 * 1024
MOST_LINES = 400
LIMITS = f"{LARGEST_FILE // 1024} KB or {MOST_LINES} lines"
TABLES = {"bindings": "keys", "pad_bindings": "gamepad"}  # The settings that are TOML tables.

TEMPLATE = """\
# Options for Forgotten Build. Edit freely: the program keeps your comments.
version = {version}

{values}

# One or two keys for each action.
[keys]
{keys}

# One button for each action, by its position: south, east, west, north, dpad_up, dpad_down,
# dpad_left, dpad_right, l1, r1, l2, r2, l3, r3, select, start or none.
[gamepad]
{gamepad}
"""


def new_file() -> str:
    """The text of a settings.toml that holds every default."""

    def line(name: str, value: object) -> str:
        return f"{name} = {json.dumps(value)}"  # JSON spells these values as TOML does.

    defaults = Settings()
    values = [
        f"{line(name, getattr(defaults, name))}  # {kind.label}: {kind.allowed}"
        for name, kind in KINDS.items()
    ]
    tables = {
        table: "\n".join(line(*entry) for entry in _table_entries(defaults, name).items())
        for name, table in TABLES.items()
    }
    return TEMPLATE.format(version=VERSION, values="\n".join(values), **tables)


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each thing in the file that was ignored."""
    try:
        settings, problems = parse_settings(_read(path) or "")
    except OSError as error:
        settings, problems = Settings(), [f"it cannot be read ({error.strerror}); using defaults."]
    problems = [f"{path.name}: {printable(problem)}" for problem in problems]
    for problem in problems:
        logging.warning(problem)
    return settings, problems


def parse_settings(text: str) -> tuple[Settings, list[str]]:
    mended, problems = mend(text)
    settings = Settings()
    for written, value in tomllib.loads(mended).items():
        name = plain_name(written)
        if name in KINDS:
            if (meant := KINDS[name].read(plain_word(value))) is not None:
                setattr(settings, name, meant)
            elif _is_decoded(written, value, problems):
                default = str(getattr(settings, name)).lower()
                problems.append(
                    f"{written} must be {KINDS[name].allowed}, not {value!r:.40}; using {default}."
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
    """Change one setting in the file. It is read again first, in case it was edited meanwhile."""
    import tomlkit

    try:
        text = _read(path) or new_file()
        document = tomlkit.parse(mend(text)[0])
        if name in TABLES:
            table = _spelling(document, TABLES[name])
            if not isinstance(document.get(table), dict):
                document.pop(table, None)
                document[table] = tomlkit.table()
            for action, value in _table_entries(settings, name).items():
                _put(document[table], action, value)
        else:
            _put(document, name, getattr(settings, name))
        newline = "\r\n" if "\r\n" in text else "\n"
        data = encode_text(tomlkit.dumps(document).replace("\n", newline))
        if _is_too_large(data):
            raise OSError(errno.EFBIG, f"it would grow past {LIMITS}")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_safely(path, data)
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
    return decode_text(data, keep_bytes=True)


def _is_too_large(data: bytes) -> bool:
    return len(data) > LARGEST_FILE or len(decode_text(data).splitlines()) > MOST_LINES


def _table_entries(settings: Settings, name: str) -> dict[str, object]:
    if name == "bindings":
        return {action.value: list(settings.bindings[action]) for action in Action}
    return {action.value: settings.pad_bindings.get(action, NO_BUTTON) for action in Action}


def _is_decoded(name: str, value: object, problems: list[str]) -> bool:
    """False, with a problem, if the value was saved in an encoding that is not Unicode."""
    if any(has_undecoded_bytes(str(x)) for x in (value if isinstance(value, list) else [value])):
        problems.append(f"{name} is in another encoding; using the default. {SAVE_AS_UTF8}")
        return False
    return True


def _by_action(name: str, table: dict[str, object], problems: list[str]) -> dict[Action, object]:
    values: dict[Action, object] = {}
    for written, value in table.items():
        action = next((action for action in Action if action.value == plain_name(written)), None)
        if plain_name(written) in KINDS and (action is None or plain_word(value) in SWITCH_WORDS):
            problems.append(f"{written} belongs above [keys].")
        elif action is None:
            problems.append(f"{name}.{written:.40} is not an action.")
        elif _is_decoded(f"{name}.{written}", value, problems):
            values[action] = value
    return values


def _spelling(table: MutableMapping[str, Any], name: str) -> str:
    """The name as it is spelled in the file. If it is there twice, the last one counts."""
    return next((written for written in reversed(list(table)) if plain_name(written) == name), name)


def _put(table: Any, name: str, value: object) -> None:
    written = _spelling(table, name)
    if isinstance(table.get(written), dict):
        del table[written]
    if table.get(written) != value:
        table[written] = value
