"""A gamepad's buttons, named by position, and the action that each is bound to."""

from collections.abc import Mapping

from config.actions import Action, action_name

# Each button's name in settings.toml, and in a sentence.
BUTTON_NAMES = {
    "south": "the bottom face button",
    "east": "the right face button",
    "west": "the left face button",
    "north": "the top face button",
    "dpad_up": "D-pad up",
    "dpad_down": "D-pad down",
    "dpad_left": "D-pad left",
    "dpad_right": "D-pad right",
    "l1": "the left shoulder button",
    "r1": "the right shoulder button",
    "l2": "the left trigger",
    "r2": "the right trigger",
    "l3": "a click of the left stick",
    "r3": "a click of the right stick",
    "select": "Select",
    "start": "Start",
}

# An action has one button or none, and no button has two actions.
PadBindings = Mapping[Action, str]

DEFAULT_PAD_BINDINGS: PadBindings = {
    Action.UP: "dpad_up",
    Action.DOWN: "dpad_down",
    Action.LEFT: "dpad_left",
    Action.RIGHT: "dpad_right",
    Action.CONFIRM: "south",
    Action.MENU: "east",
    Action.SAVE: "west",
    Action.LOAD: "north",
    Action.BACK: "select",
    Action.SPEECH: "r3",
    Action.REPEAT: "l3",
    Action.WHERE: "l1",
    Action.NEXT: "r1",
}

# These must stay bound, so that a gamepad can always reach Options and use it.
NEEDED = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.CONFIRM)


def action_for_button(bindings: PadBindings, button: str) -> Action | None:
    """Start confirms too, unless it is bound to another action."""
    otherwise = Action.CONFIRM if button == "start" else None
    return next((action for action, bound in bindings.items() if bound == button), otherwise)


def rebind_button(bindings: PadBindings, action: Action, button: str) -> PadBindings:
    """Give `button` to an action. An action that had it gets the old button in exchange.

    Raises ValueError, with a sentence for the player, if a needed action would have no button.
    """
    changed = {other: bound for other, bound in bindings.items() if bound != button}
    for other in bindings.keys() - changed.keys():
        if action in bindings:
            changed[other] = bindings[action]
        elif other in NEEDED:
            raise ValueError(f"That is the only button for {action_name(other)}.")
    return changed | {action: button}
