"""The portals, the rift and the door that never opens."""

from functools import cache

from models.pixel.canvas import Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, frames, sprite

ARCH = sprite("""
    .....5555.....
    ...55544544...
    ..554....443..
    .554......443.
    .44........33.
    554........443
    54..........43
    33..........33
    54..........43
    54..........43
    44..........43
    33..........33
    54..........43
    54..........43
    44..........43
    33..........33
    54..........43
    54..........43
    543........543
    443........433
""")
CHAIN = sprite("""
    55..........55
    .455......554.
    ...455..554...
    .....4664.....
    .....6..5.....
    .....nnnD.....
    .....n00D.....
    .....DDDD.....
""")
RIFT = frames("""
    .....l..  ....l...  .....l..
    ....t...  ....t...  ....t..l
    ....tl..  l...tl..  ....tl..
    ...tct..  ...tct..  ...tcl..
    ...tct.l  ...tcl..  ...tct..
    ..tcmt..  ..tcct..  l.tcmt..
    ..tmcl..  ..tmmt.l  ..tmct..
    .ltmmt..  .tcmmt..  ..tcmt..
    ..tcmct.  .ltmmct.  .ltmmct.
    l.ltmmt.  ..tcmct.  ..ltmmtl
    ...tmct.  ...tmmtl  ...tcmt.
    ...tcmt.  ...tmct.  ...tmct.
    ...tctl.  ..ltct..  ...tct..
    ..ltct..  ...tct..  ..ltcl..
    ...tl...  ...tl..l  ...tt...
    ...t..l.  ...t....  l..t....
    ..l.....  ...l....  ..l.....
""")
DOOR = sprite("""
    ..........UUUu............
    ........UUuuVVuuuP........
    ......UUuuuuuuuuuuPP......
    ....UUuuu00000000uuuPP....
    ...Uuuuu0000000000uuuuP...
    ..Uuuu00000000000000uuuP..
    ..Uuu0000000000000000uuP..
    .Uuu000000000000000000uuP.
    Uuuu000000000000000000uuuP
    Uuu00000000000000000000uuP
    PPP00000000000000000000PPP
    Uuu00000000000000000000uuP
    Uuu0pppppppppppppppppp0uuP
    Uuu0pXXXXXXXXXXXXXXXXp0uuP
    Uuu0pXXXXXXPPPPXXXXXXp0uuP
    Uuu0pXXXXPP0000PPXXXXp0uuP
    PPP0pXXXP00000000PXXXp0PPP
    Uuu0pXXP0000000000PXXp0uuP
    Uuu0pXXP0000000000PXXp0uuP
    Uuu0pXXXP00000000PXXXp0uuP
    Uuu0pXXXXPP0000PPXXXXp0uuP
    Uuu0pXXXXXXPPPPXXXXXXp0uuP
    PPP0pXXXXXXXUuXXXXXXXp0PPP
    Uuu054XXXXXXUuXXXXXX450uuP
    Uuu0X354XXXXUuXXXX453X0uuP
    Uuu0pXX354XXUuXX453XXp0uuP
    Uuu0pXXXX35444453XXXXp0uuP
    Uuu0pXXXX54333345XXXXp0uuP
    PPP0pXX543XXvUXX345XXp0PPP
    Uuu0X543XXXXvUXXXX345X0uuP
    Uuu043XXXXXXvUXXXXXX340uuP
    Uuu0pXXXXXXXvUXXXXXXXp0uuP
    Uuu0pXXXXXXXvUXXXXXXXp0uuP
    uuu000UUUvvvvvvvvUUU000uuP
""")
# In the door's seal: shut, then open. The pupil is apart, so that it can follow the player.
DOOR_EYE = frames("""
    ............  ....VVVV....
    ............  ..VVVVVVVV..
    ............  vVVVVVVVVVVv
    uu........uu  vVVVVVVVVVVv
    ..uu....uu..  ..vVVVVVVv..
    ....uuuu....  ....vvvv....
""")
DOOR_PUPIL = sprite("""
    .RR.
    R00R
    R00R
    .RR.
""")

SHIMMER_FRAMES = 8
_SCANLINES = ((4, 14), (12, 12), (6, 8), (8, 16))
# From the glow at the threshold to the dark under the arch.
OPEN_PORTAL = (Ink.MINT, Ink.CYAN, Ink.TEAL, Ink.LAGOON, Ink.BRINE)
DARK_PORTAL = (Ink.PURPLE, Ink.MAUVE, Ink.GLOOM, Ink.VOID, Ink.BLACK)


@cache
def portal(inks: tuple[Ink, ...], frame: int) -> Sprite:
    """The arch, filled with torn scanlines that drift up from its threshold."""
    canvas = Canvas()
    for y in range(GRID, ARCH.height, GRID):
        shade = min((ARCH.height - y + 4) // 10, len(inks) - 1)
        line = (y // GRID + frame) % SHIMMER_FRAMES
        inset = 4 + max(0, 8 - y)
        canvas.rect(inset, y, ARCH.width - 2 * inset, GRID, inks[shade])
        if line % 2 and y > 6:
            left, width = _SCANLINES[line // 2]
            canvas.rect(left, y, width, GRID, inks[abs(shade - 1)])
    canvas.put(ARCH, 0, 0)
    return canvas.flatten(ARCH.width, ARCH.height)
