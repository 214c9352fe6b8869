"""The player's actions, and the keys that are bound to them.

To add a key, add an `Action`, say WAVE, and its row in `DEFAULT_BINDINGS`. Options and
settings.toml then list it. To make it do something, listen in a scene or any `DirectObject`:

    self.accept(PRESSED, self._act)  # PRESSED is in gui.devices.inputs.

    def _act(self, action: Action) -> None:
        if action is Action.WAVE:
            ...

For a key that is held, ask `Action.WAVE in inputs.held` in each frame. A default gamepad button
goes in `config.pad_buttons`.
"""

import sys
from collections.abc import Mapping
from enum import Enum


class Action(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    MENU = "menu"
    SAVE = "save"
    LOAD = "load"
    BACK = "back"
    FULLSCREEN = "fullscreen"
    SCREENSHOT = "screenshot"
    SPEECH = "speech"  # Turns speech on or off, in every scene.
    REPEAT = "repeat"  # Says the last line again.
    WHERE = "where"  # Says where the player is.
    NEXT = "next"  # Steps through the things in a room.


# Every action has one or two keys, and no key has two actions. On-screen prompts show the first.
Bindings = Mapping[Action, tuple[str, ...]]
KEYS_PER_ACTION = 2

# Screen readers take Insert, Caps Lock and the keypad, and macOS takes F11 and F12.
DEFAULT_BINDINGS: Bindings = {
    Action.UP: ("arrow_up", "w"),
    Action.DOWN: ("arrow_down", "s"),
    Action.LEFT: ("arrow_left", "a"),
    Action.RIGHT: ("arrow_right", "d"),
    Action.CONFIRM: ("z", "enter"),
    Action.MENU: ("x",),
    Action.SAVE: ("c",),
    Action.LOAD: ("l",),
    Action.BACK: ("escape",),
    Action.FULLSCREEN: ("f", "f11") if sys.platform == "darwin" else ("f11",),
    Action.SCREENSHOT: ("p", "f12") if sys.platform == "darwin" else ("f12",),
    Action.SPEECH: ("v",),
    Action.REPEAT: ("r",),
    Action.WHERE: ("h",),
    Action.NEXT: ("n", "tab"),
}

# Labels for Options. An action that is not here is labelled with its own name, such as "Save".
ACTION_NAMES = {
    Action.BACK: "Back to launcher",
    Action.SPEECH: "Speech on or off",
    Action.REPEAT: "Repeat speech",
    Action.WHERE: "Where am I",
    Action.NEXT: "Next thing",
}

# Esc always goes back, whatever the bindings, so that Options can always be reached.
ESCAPE = "escape"

# The engine's name for each key that prints no character, and the short name that prompts show.
NAMED_KEYS = {
    "arrow_up": "Up",
    "arrow_down": "Down",
    "arrow_left": "Left",
    "arrow_right": "Right",
    "enter": "Enter",
    "space": "Space",
    "tab": "Tab",
    "backspace": "Bksp",
    ESCAPE: "Esc",
    "insert": "Ins",
    "delete": "Del",
    "home": "Home",
    "end": "End",
    "page_up": "PgUp",
    "page_down": "PgDn",
} | {f"f{number}": f"F{number}" for number in range(1, 13)}


def action_name(action: Action) -> str:
    return ACTION_NAMES.get(action, action.value.title())


def is_bindable(key: str) -> bool:
    """Modifier keys, such as Shift, Alt and Caps Lock, cannot be bound."""
    return key in NAMED_KEYS or (len(key) == 1 and key.isprintable() and not key.isspace())


def key_label(key: str) -> str:
    """A key's name in at most five characters."""
    return NAMED_KEYS.get(key, key.upper())


def action_for(bindings: Bindings, key: str) -> Action | None:
    if key == ESCAPE:
        return Action.BACK
    return next((action for action, keys in bindings.items() if key in keys), None)


def rebind(bindings: Bindings, action: Action, slot: int, key: str) -> Bindings:
    """Put `key` in one of an action's slots. An action that had it gets the old key in exchange.

    Raises ValueError, with a sentence for the player, if that would leave an action with no key.
    """
    if not is_bindable(key) or (key == ESCAPE and action is not Action.BACK):
        raise ValueError("That key is reserved.")
    keys = bindings[action]
    old = keys[slot : slot + 1]
    changed = dict(bindings)
    for other, others_keys in bindings.items():
        if key in others_keys:
            at = others_keys.index(key)
            in_exchange = () if old == (ESCAPE,) and other is not action else old
            changed[other] = others_keys[:at] + in_exchange + others_keys[at + 1 :]
            if not changed[other] and other is not action:
                raise ValueError(f"{key_label(key)} is the only key for {action_name(other)}.")
    keys = changed[action]
    changed[action] = (*keys[:slot], key, *keys[slot + 1 :])
    return changed
