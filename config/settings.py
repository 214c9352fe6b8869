"""The table of settings. Both settings.toml and the Options screen are built from it.

To add a setting, add a row to `Settings`, and read `settings.your_name` where it applies. Scenes
have the settings as `context.settings`. To act at the moment of a change, accept SETTINGS_CHANGED.
"""

from dataclasses import dataclass, field, fields
from typing import Annotated, Final, Literal, get_args, get_origin

from direct.showbase.MessengerGlobal import messenger

from config.actions import DEFAULT_BINDINGS, Bindings
from config.pad_buttons import DEFAULT_PAD_BINDINGS, PadBindings
from config.setting_kinds import Choice, Kind, Panel, Slider, Switch

SETTINGS_CHANGED: Final = "settings-changed"  # Its argument is the name of the setting.

SOUND = Panel("General", "SOUND")
PLAY = Panel("General", "PLAY")
DISPLAY = Panel("General", "DISPLAY")
BY_EAR = Panel("Access", "BY EAR")
BATTLE = Panel("Access", "BATTLE")


@dataclass(kw_only=True)
class Settings:
    """A row is `name: Annotated[type, Kind(panel, label, help, ...)] = default`."""

    music_volume: Annotated[int, Slider(SOUND, "Music", "Undertale1’s tunes.")] = 100
    effects_volume: Annotated[int, Slider(SOUND, "Effects", "Its voices, blows and portals.")] = 100

    speed: Annotated[
        int, Slider(PLAY, "Game speed", "Slower gives you time to dodge.", least=50, notched=True)
    ] = 100
    instant_text: Annotated[bool, Switch(PLAY, "Instant text", "Show each line at once.")] = False

    fullscreen: Annotated[
        bool, Switch(DISPLAY, "Fullscreen", "Alt+Enter does this from anywhere.")
    ] = False
    scaling: Annotated[
        Literal["whole", "fill"],
        Choice(
            DISPLAY,
            "Scaling",
            "Keep every pixel even, or use the whole window.",
            {"whole": "Whole pixels", "fill": "Fill"},
        ),
    ] = "whole"
    reduced_motion: Annotated[
        bool, Switch(DISPLAY, "Reduce flashing and motion", "Less blinking and shaking.")
    ] = False
    renderer: Annotated[
        Literal["auto", "pbr", "lite"],
        Choice(
            DISPLAY,
            "3D renderer",
            "PBR is richer. Lite needs no graphics card.",
            {"auto": "Auto", "pbr": "PBR", "lite": "Lite"},
        ),
    ] = "auto"

    speech: Annotated[
        bool, Switch(BY_EAR, "Speech", "Your screen reader or system voice narrates.")
    ] = False
    mono: Annotated[bool, Switch(BY_EAR, "Mono sound", "Both ears hear everything.")] = False

    assist: Annotated[bool, Switch(BATTLE, "Assist", "Fragments do no harm. Nobody minds.")] = False

    # These two are the Controls tab, and the file's [keys] and [gamepad].
    bindings: Bindings = field(default_factory=lambda: DEFAULT_BINDINGS)
    pad_bindings: PadBindings = field(default_factory=lambda: DEFAULT_PAD_BINDINGS)

    def change(self, name: str, value: object) -> None:
        """Set one value, and send SETTINGS_CHANGED if it is new."""
        if getattr(self, name) != value:
            setattr(self, name, value)
            messenger.send(SETTINGS_CHANGED, [name])


# The table's rows, by name.
KINDS: dict[str, Kind] = {
    row.name: get_args(row.type)[1] for row in fields(Settings) if get_origin(row.type) is Annotated
}
