"""The paints of his skin, eyes and hair. A shade is never lighter than its base."""

from dataclasses import replace

from models.figure.material import Toon
from models.figure.part import Paint

_FLAT = Toon(shade=(0.62, 0.38, 0.35), shift=0.32, toony=0.998, gi_equalization=1.0)
_INKED = replace(
    _FLAT, outline_mode="screenCoordinates", outline_width=0.0058, outline=(0.2, 0.09, 0.1)
)
_HAIR = replace(_INKED, shift=-0.15, outline_width=0.0064)

SKIN = Paint("skin", "#f8dccb", roughness=0.8, toon=_INKED)
BEHIND_THE_EAR = SKIN.shade("behind the ear", "#c9a39c")
HAIR_CORD = SKIN.shade("hair cord", "#e4dacb")

# All that is drawn on his skin. It has the skin's shade, but no outline.
EYES = Paint("eyes", "#ffffff", roughness=0.8, toon=_FLAT)
UNINKED_SKIN = EYES.shade("uninked skin", SKIN.colour)
LIP_SHADOW = EYES.shade("lip shadow", "#dba79c")
EYE_WHITE = EYES.shade("eye white", "#f6f3f4")
LID_SHADOW = EYES.shade("lid shadow", "#c4bfd6")
LASHES = EYES.shade("lashes", "#1c1220")
LOWER_LASHES = EYES.shade("lower lashes", "#3a2029")
SKIN_LINE = EYES.shade("skin line", "#a9706c")
LIP_LINE = EYES.shade("lip line", "#6f3a3e")
THROAT = EYES.shade("throat", "#5c1f2b")
TONGUE = EYES.shade("tongue", "#cf6a70")
RED_IRIS = EYES.shade("red iris", "#e8323f")
BLUE_IRIS = EYES.shade("blue iris", "#2b7dff")
# For each iris: its pupil and rim, its shade under the lid, and the glow at its foot.
IRIS_TONES = {
    RED_IRIS: ("#330612", "#7c0f28", "#ffab8a"),
    BLUE_IRIS: ("#071238", "#132f8e", "#8fe8ff"),
}

# Hair's base is the colour of its highlight, since that is the lightest of it.
BLUE_HIGHLIGHT = Paint(
    "blue hair",
    "#74b0ff",
    roughness=0.62,
    toon=replace(_HAIR, shade=(0.36, 0.22, 0.38), outline=(0.14, 0.11, 0.17)),
)
BLUE_HAIR = BLUE_HIGHLIGHT.shade("blue hair", "#2b73ff")
BLUE_BROW = BLUE_HIGHLIGHT.shade("blue brow", "#15359a")
RED_HIGHLIGHT = Paint(
    "red hair",
    "#fb8586",
    roughness=0.62,
    toon=replace(_HAIR, shade=(0.35, 0.18, 0.4), outline=(0.15, 0.1, 0.2)),
)
RED_HAIR = RED_HIGHLIGHT.shade("red hair", "#e13f4e")
RED_BROW = RED_HIGHLIGHT.shade("red brow", "#8c1a30")
