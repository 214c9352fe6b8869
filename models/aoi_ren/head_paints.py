"""The paints of his skin, eyes and hair."""

from dataclasses import replace

from models.figure.material import Toon
from models.figure.part import Paint

FLAT = Toon(shade=(0.36, 0.38, 0.56), toony=0.98, gi_equalization=1.0)
INKED = replace(
    FLAT, outline_mode="screenCoordinates", outline_width=0.003, outline=(0.2, 0.18, 0.26)
)

SKIN = Paint(
    "skin", "#f3d2bf", roughness=0.8, toon=replace(INKED, shade=(0.72, 0.5, 0.52), shift=0.3)
)
LIPS = SKIN.shade("lips", "#7d4642")

EYES = Paint("eyes", "#ffffff", roughness=0.95, toon=replace(FLAT, shift=3.0))
CATCHLIGHT = EYES.shade("catchlight", "#ffffff")
EYE_WHITE = EYES.shade("eye white", "#dedde6")
LASHES = EYES.shade("lashes", "#130f1b")
RED_IRIS = EYES.shade("red iris", "#f0323f")
BLUE_IRIS = EYES.shade("blue iris", "#2b8bff")

# Hair's base is the colour of its highlights, since those are the lightest of it.
BLUE_HIGHLIGHT = Paint("blue hair", "#86b6ff", roughness=0.62, toon=INKED)
BLUE_HAIR = BLUE_HIGHLIGHT.shade("blue hair", "#2b73ff")
RED_HIGHLIGHT = Paint("red hair", "#ff9096", roughness=0.62, toon=INKED)
RED_HAIR = RED_HIGHLIGHT.shade("red hair", "#e13f4e")
