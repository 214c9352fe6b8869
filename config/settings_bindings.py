"""Reading the [keys] and [gamepad] tables of settings.toml. What is wrong goes in `problems`."""

import unicodedata
from collections.abc import Mapping

from config.actions import (
    DEFAULT_BINDINGS,
    ESCAPE,
    KEYS_PER_ACTION,
    NAMED_KEYS,
    Action,
    Bindings,
    is_bindable,
)
from config.loose_toml import plain_name, plain_word
from config.pad_buttons import BUTTON_NAMES, DEFAULT_PAD_BINDINGS, PadBindings

NO_BUTTON = "none"
KEY_ALIASES = {label.lower(): key for key, label in NAMED_KEYS.items()} | {"return": "enter"}
# The default keys of version 1.0. Its files may give any newer default key to another action.
FIRST_DEFAULT_KEYS = {*"wasdzxcl", "enter", ESCAPE, "f11", "f12"}
FIRST_DEFAULT_KEYS |= {"arrow_up", "arrow_down", "arrow_left", "arrow_right"}
SPARE_KEYS = [*"bgijkmotuqe", *(f"f{number}" for number in range(1, 11)), *"1234567890"]


def read_keys(table: Mapping[Action, object], problems: list[str]) -> Bindings:
    wanted: dict[Action, tuple[str, ...]] = {}
    for action, value in table.items():
        keys = tuple(dict.fromkeys(map(_key, value if isinstance(value, list) else [value])))
        reserved = ESCAPE in keys and action is not Action.BACK
        if 0 < len(keys) <= KEYS_PER_ACTION and all(map(is_bindable, keys)) and not reserved:
            wanted[action] = keys
        else:
            problems.append(
                f"keys.{action.value} must be one or two keys, not {value!r:.40}; "
                "using the default."
            )
    defaults = _defaults_beside(wanted)
    wanted = {action: keys for action, keys in wanted.items() if keys != defaults[action]}
    # Going back to one default can cause another clash, so repeat. Defaults alone never clash.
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


def read_buttons(table: Mapping[Action, object], problems: list[str]) -> PadBindings:
    """An action that the table leaves out keeps its default button, if that is free."""
    wanted: dict[Action, str] = {}
    for action, value in table.items():
        button = plain_name(str(value[0] if isinstance(value, list) and len(value) == 1 else value))
        if button in BUTTON_NAMES and button in wanted.values():
            problems.append(f"gamepad.{action.value} shares {button!r} with another action.")
        elif button in BUTTON_NAMES or button == NO_BUTTON:
            wanted[action] = button
        else:
            problems.append(
                f"gamepad.{action.value} must be one button, such as south, not {value!r:.40}."
            )
    free = {
        a: button for a, button in DEFAULT_PAD_BINDINGS.items() if button not in wanted.values()
    }
    return {action: button for action, button in (free | wanted).items() if button != NO_BUTTON}


def _defaults_beside(listed: Bindings) -> Bindings:
    """The default bindings. An action whose newer default key the file uses gets a spare key."""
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
    key = str(written).strip()
    if len(key) == 1 and unicodedata.east_asian_width(key) != "F":
        return key.lower()  # Not normalised, because ² and 2 are different keys.
    key = plain_word(key)
    key = plain_name(key) if len(key) > 1 else key
    return KEY_ALIASES.get(key, key)
