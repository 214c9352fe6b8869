"""What his costume is made of.

Each `Paint` is one draw call. `base.shade(name, colour)` is another colour in the same draw call,
with the same surface. It must be no lighter than its base in red, green or blue.
"""

from dataclasses import replace

from models.figure.material import Toon
from models.figure.part import Paint

FLAT = Toon(shade=(0.3, 0.32, 0.5), shift=-0.28, toony=0.985, gi_equalization=1.0)
INKED = replace(
    FLAT, outline_mode="screenCoordinates", outline_width=0.0042, outline=(0.13, 0.11, 0.18)
)

# Each dark layer has its own value, so that it stands out from the next.
DARK_CLOTH = Paint("dark cloth", "#626a83", roughness=0.88, toon=INKED)
HAKAMA = DARK_CLOTH.shade("hakama", "#555a6e")  # His wide trousers.
HIP_CLOTH = DARK_CLOTH.shade("hip panels", "#424a6b")
SLEEVES = DARK_CLOTH.shade("sleeves", "#39405e")
OUTER_ROBE = DARK_CLOTH.shade("outer robe", "#282d49")
SKIRT = DARK_CLOTH.shade("skirt panels", "#272a3e")
UNDER_ROBE = DARK_CLOTH.shade("under robe", "#22232e")
SOCKS = DARK_CLOTH.shade("socks", "#353950")

LINEN = Paint("linen", "#e9e5d8", roughness=0.95, toon=replace(INKED, shade=(0.44, 0.46, 0.62)))
WRAPS = LINEN.shade("wraps", "#d0cabb")
BLUE_SILK = Paint("blue silk", "#2049bd", roughness=0.88, toon=INKED)
RED_SILK = Paint("red silk", "#b32436", roughness=0.88, toon=INKED)
WOOD = Paint("wood and leather", "#a67a4e", roughness=0.66, toon=FLAT)

# It has no outline, so its triangles are drawn only once: for patterns, linings and thin cords.
TRIM = Paint("trim", "#ffffff", roughness=0.9, toon=FLAT)
PALE_TRIM = TRIM.shade("pale trim", "#dcd8cc")
INK = TRIM.shade("ink", "#101019")
BLUE_TRIM = TRIM.shade("blue trim", BLUE_SILK.colour)
RED_TRIM = TRIM.shade("red trim", RED_SILK.colour)
CREST_BLUE = TRIM.shade("crest blue", "#4f8cff")
CREST_RED = TRIM.shade("crest red", "#ee4f5d")
BLUE_LINING = TRIM.shade("blue lining", "#1a3a96")
RED_LINING = TRIM.shade("red lining", "#8a1d2c")
GRIP_TAPE = TRIM.shade("grip tape", "#2a2f46")
STRAPS = TRIM.shade("straps", "#33384f")
BLADE = TRIM.shade("blade", "#e6efff")  # Steel would mirror the night, and look black.

STEEL = Paint("steel", "#bcc5d8", roughness=0.3, metallic=0.6)
BRASS = Paint("brass", "#c9a25a", roughness=0.34, metallic=0.6)
LACQUER = Paint("lacquer", "#c4222f", roughness=0.23)
POMMEL = LACQUER.shade("pommel lacquer", "#c4222f")
SHEATH = LACQUER.shade("sheath lacquer", "#5c221b")


def for_detail(paint: Paint, fine: bool) -> Paint:
    """From afar, an outline cannot be seen on the darkest cloth, so that is drawn without one."""
    is_darkest = paint in (OUTER_ROBE, HIP_CLOTH, SKIRT, UNDER_ROBE, SOCKS)
    return TRIM.shade(paint.name, paint.colour) if is_darkest and not fine else paint
