"""The options that a player can change. The defaults are the works as they were designed."""

from dataclasses import dataclass, field
from typing import Final, Literal

from direct.showbase.MessengerGlobal import messenger

from config.actions import DEFAULT_BINDINGS, Bindings
from config.pad_buttons import DEFAULT_PAD_BINDINGS, PadBindings

SETTINGS_CHANGED: Final = "settings-changed"  # Carries the name of the setting.

Scaling = Literal["whole", "fill"]
Renderer = Literal["auto", "pbr", "lite"]

# The values that each percentage may take.
PERCENTAGES = {"music_volume": range(101), "effects_volume": range(101), "speed": range(50, 101)}


@dataclass
class Settings:
    music_volume: int = 100
    effects_volume: int = 100
    speed: int = 100
    instant_text: bool = False
    reduced_motion: bool = False
    scaling: Scaling = "whole"
    fullscreen: bool = False
    renderer: Renderer = "auto"
    bindings: Bindings = field(default_factory=lambda: DEFAULT_BINDINGS)
    pad_bindings: PadBindings = field(default_factory=lambda: DEFAULT_PAD_BINDINGS)
    speech: bool = False
    mono: bool = False
    assist: bool = False  # Fragments do no harm.

    def change(self, name: str, value: object) -> None:
        """Set one value, and tell whoever applies or stores it."""
        if getattr(self, name) != value:
            setattr(self, name, value)
            messenger.send(SETTINGS_CHANGED, [name])
