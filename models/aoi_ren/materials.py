"""What he is made of: twelve materials, each one draw, and the darker shades of each."""

from models.geometry.mesh import Material

SKIN = Material("skin", "#f1d0bd", roughness=0.8, glow=0.28)
LIPS = SKIN.shade("lips", "#7d4642")

CATCHLIGHT = Material("eyes", "#ffffff", roughness=0.95, glow=0.55)
EYE_WHITE = CATCHLIGHT.shade("eye white", "#dedde6")
LASHES = CATCHLIGHT.shade("lashes", "#130f1b")
RED_IRIS = CATCHLIGHT.shade("red iris", "#f0323f")
BLUE_IRIS = CATCHLIGHT.shade("blue iris", "#2b8bff")

BLUE_SHINE = Material("blue hair", "#86b6ff", roughness=0.62, glow=0.14)
BLUE_HAIR = BLUE_SHINE.shade("blue hair", "#2b73ff")
RED_SHINE = Material("red hair", "#ff9096", roughness=0.62, glow=0.14)
RED_HAIR = RED_SHINE.shade("red hair", "#e13f4e")

# Three dark values. No two layers of one value touch.
HAKAMA = Material("dark cloth", "#626a83", roughness=0.88)
HIP_CLOTH = HAKAMA.shade("hip panels", "#363c54")
SOCKS = HAKAMA.shade("socks", "#383d50")
OUTER_ROBE = HAKAMA.shade("outer robe", "#292d42")
SKIRT = HAKAMA.shade("skirt panels", "#212433")
UNDER_ROBE = HAKAMA.shade("under robe", "#17181f")

LINEN = Material("linen", "#e0ddd2", roughness=0.95)
WRAPS = LINEN.shade("wraps", "#bfbaae")
BLUE_SILK = Material("blue silk", "#2452c4", roughness=0.75)
BLUE_LINING = BLUE_SILK.shade("blue lining", "#1d45a8")
RED_SILK = Material("red silk", "#b02636", roughness=0.75)
RED_LINING = RED_SILK.shade("red lining", "#98202e")

STEEL = Material("steel", "#939cad", roughness=0.28, metallic=0.78)
BRASS = Material("brass", "#96794a", roughness=0.38, metallic=0.65)
POMMEL = Material("lacquer", "#c4222f", roughness=0.23)
SHEATH = POMMEL.shade("sheath lacquer", "#4f211a")
WOOD = Material("wood and leather", "#765638", roughness=0.66)
LEATHER = WOOD.shade("leather", "#6a4a34")
