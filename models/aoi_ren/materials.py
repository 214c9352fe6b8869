"""What he is made of."""

from models.mesh import Material

SKIN = Material("skin", "#f1d0bd", roughness=0.8, glow=0.28)
LIPS = Material("lips", "#7d4642", roughness=0.8, glow=0.2)
LASHES = Material("lashes", "#17121f", roughness=1.0)
EYE_WHITE = Material("eye white", "#f4f3f8", roughness=0.9, glow=0.35)
CATCHLIGHT = Material("catchlight", "#ffffff", roughness=0.9, glow=1.0)
RED_IRIS = Material("red iris", "#f0323f", roughness=0.9, glow=0.6)
BLUE_IRIS = Material("blue iris", "#2b8bff", roughness=0.9, glow=0.6)
BLUE_HAIR = Material("blue hair", "#2b73ff", roughness=0.62, glow=0.14)
RED_HAIR = Material("red hair", "#e13f4e", roughness=0.62, glow=0.14)
BLUE_SHINE = Material("blue shine", "#6ea4ff", roughness=0.62, glow=0.14)
RED_SHINE = Material("red shine", "#ff7d86", roughness=0.62, glow=0.14)

OUTER_ROBE = Material("outer robe", "#2b2e3c", roughness=0.85)
UNDER_ROBE = Material("under robe", "#16171e", roughness=0.8)
HAKAMA = Material("hakama", "#525869", roughness=0.9)
SKIRT = Material("skirt panels", "#262936", roughness=0.85)
HIP_CLOTH = Material("hip panels", "#3b4052", roughness=0.9)
SOCKS = Material("socks", "#343848", roughness=0.9)
LINEN = Material("linen", "#d9d6cc", roughness=0.95)
WRAPS = Material("wraps", "#bab5a9", roughness=0.95)
BLUE_SILK = Material("blue silk", "#1d45a8", roughness=0.75)
RED_SILK = Material("red silk", "#98202e", roughness=0.75)

STEEL = Material("steel", "#939cad", roughness=0.32, metallic=0.78)
BRASS = Material("brass", "#96794a", roughness=0.38, metallic=0.65)
SHEATH = Material("sheath lacquer", "#4f211a", roughness=0.22)
POMMEL = Material("pommel lacquer", "#c4222f", roughness=0.25)
LEATHER = Material("leather", "#6a4a34", roughness=0.6)
WOOD = Material("wood", "#765638", roughness=0.7)
