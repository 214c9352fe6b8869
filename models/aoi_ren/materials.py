"""What he is made of.

Each `Paint` is one draw call, and there are twelve. `base.shade(name, colour)` is another colour
in the same draw call, with the same surface. It shows as exactly that colour whatever its base's
is, but must be no lighter than its base in red, green or blue. `glow` is emission.
"""

from dataclasses import replace

from models.figure.material import Toon
from models.figure.part import Paint

FLAT = Toon(shade=(0.36, 0.38, 0.56), toony=0.98, gi_equalization=1.0)
INKED = replace(
    FLAT, outline_mode="screenCoordinates", outline_width=0.003, outline=(0.2, 0.18, 0.26)
)

DARK_CLOTH = Paint("dark cloth", "#626a83", roughness=0.88, toon=INKED)
# It comes in three values, so that each layer stands out from the next. The lightest:
HAKAMA = DARK_CLOTH.shade("hakama", "#515870")  # His wide trousers.
# The middle:
HIP_CLOTH = DARK_CLOTH.shade("hip panels", "#3a405a")
SOCKS = DARK_CLOTH.shade("socks", "#383d50")
GRIP_TAPE = DARK_CLOTH.shade("grip tape", "#30364e")
# The darkest:
OUTER_ROBE = DARK_CLOTH.shade("outer robe", "#272b3f")
SKIRT = DARK_CLOTH.shade("skirt panels", "#212433")
UNDER_ROBE = DARK_CLOTH.shade("under robe", "#17181f")

LINEN = Paint("linen", "#e0ddd2", roughness=0.95, toon=INKED)
WRAPS = LINEN.shade("wraps", "#bfbaae")
BLUE_SILK = Paint("blue silk", "#2452c4", roughness=0.88, toon=INKED)
BLUE_LINING = BLUE_SILK.shade("blue lining", "#1d45a8")
RED_SILK = Paint("red silk", "#b02636", roughness=0.88, toon=INKED)
RED_LINING = RED_SILK.shade("red lining", "#98202e")

# It has no outline, so its triangles are drawn only once: for patterns, linings and thin cords.
TRIM = Paint("trim", "#ffffff", roughness=0.9, toon=FLAT)

STEEL = Paint("steel", "#939cad", roughness=0.28, metallic=0.78)
BRASS = Paint("brass", "#b08c4e", roughness=0.34, metallic=0.65)
LACQUER = Paint("lacquer", "#c4222f", roughness=0.23)
POMMEL = LACQUER.shade("pommel lacquer", "#c4222f")
SHEATH = LACQUER.shade("sheath lacquer", "#4f211a")
WOOD = Paint("wood and leather", "#765638", roughness=0.66)
LEATHER = WOOD.shade("leather", "#6a4a34")
