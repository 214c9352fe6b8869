"""What lies about in the rooms."""

from functools import cache

from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, frames, sprite

GRASS = frames("""
    ..h..  ...h.
    h.h..  .h.h.
    h.h.h  h.h.h
    .hGh.  .hGh.
""")
SHORT_GRASS = frames("""
    h...  .h..
    h.h.  h..h
    .Gh.  .Gh.
""")
FLOWER = frames("""
    .V..  ..V.
    VyV.  .VyV
    .V..  ..V.
    .h..  .h..
    .hh.  .hh.
""")
STONE = sprite("""
    .4554..
    455443.
    4444333
    .eeeeee
""")
SMALL_STONE = sprite("""
    .54.
    4433
    .eee
""")
HEADSTONE = sprite("""
    .5544..
    554443.
    533343.
    444443.
    433443.
    44444h.
    h4h33hh
    .eeeeee
""")
DEAD_TREE = sprite("""
    ..l......l..l..
    ..l..l...l.l...
    l..l.l...ll....
    .l.ll...ll...l.
    ..lll..ll..ll..
    ....llll.lll...
    .....lllAl.....
    ......lAA......
    ......lAA......
    ......lAA......
    .....llAAA.....
    ...lllA.AAAA...
""")
SIGN = sprite("""
    ..nnnnnnnnnDDnnnnnnnnnn...
    .DddddddddddddddddddddddD.
    DddddddddddddddddddddddddD
    DddddddddddddddddddddddddD
    DddddddddddddddddddddddddD
    .ddddddddddddddddddddddddD
    DddddddddddddddddddddddddD
    DddddddddddddddddddddddddD
    Ddddddddddddddddddddddddd.
    DddddddddddddddddddddddddD
    hddddddddddddddddddddddddD
    hhdddddddddddddddddddddddD
    .hhhDDDDDDDDDDDDDD.DDDDDD.
    .h...dd............dd.....
    ....hDd............Ddh....
    ....eeeeeeeeeeeeeeeeee....
""")
TRACK = sprite("""
    ..eeeeee......................................
    .edddddeeeeee.................................
    eddDddddddddeeeeeeeeeee.......................
    eddDddDddddddddddddddddeeeeee.................
    .dddddDdddDdddddddddddddddddeeee..............
    ..hhddddddDdddDdddDdddDddddddddeeee...........
    ....GhhGhdddddDdddDdddDdddDdddddddeee.........
    .........hGhhdddddddddddddDdddDdddddeee.......
    .............GhhGhhGhhGdddddddDdddDdddeee.....
    .......................hGhhdddddddDdddddee....
    ...........................hGhhddddddDDddee...
    ...............................hGhdddddddde...
    ..................................hhdddDDdde..
    ....................................hGddddde..
    .....................................hddDDdde.
    ......................................hddddde.
""")
RUBBLE = sprite("""
    ......65......
    ..5..6554..4..
    .....5544h....
    .65.443365.54.
    5544.335544433
    .eeeeeeeeeeee.
""")

BLOCKS = frames("""
    tttttttt  UUUUUUUU  nnnnnnnn  44444444
    tttttttt  UUUUUUUU  nnnnnnnn  44444444
    llllllll  uuXXuuXX  DdDdDdDd  33113311
    AAAAAAAA  uuXXuuXX  DdDdDdDd  33113311
    llllllll  XXuuXXuu  DdDdDdDd  11331133
    AAAAAAAA  XXuuXXuu  DdDdDdDd  11331133
    llllllll  uuXXuuXX  DdDdDdDd  33113311
    AAAAAAAA  uuXXuuXX  DdDdDdDd  33113311
""")
CRATE = sprite("""
    nnnnnnnn
    DDDDDDDD
    DDddddDD
    DdDddDdD
    DddDDddD
    DdDddDdD
    DDDDDDDD
    .XXXXXXX
""")
TINS = sprite("""
    ...665...
    ...rrR...
    ...554...
    .665.665.
    .ttl.yyn.
    .554.554.
    ..xxxxxxx
""")
WARES = sprite("""
    ..........................y..............
    665..ww.......665.........y.....ww...665.
    rrR..wr..665..ttl...nnn..yny...wwr...yyn.
    554..ww..554..554...DDD..nnn...ww....554.
""")
LANTERN = frames("""
    .x.  .x.
    nnn  nnn
    yYy  nyn
    yYy  yYy
    .n.  .n.
""")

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
CHAINS = sprite("""
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    5454......4545
    ...545..545...
    ......66......
    .....6..6.....
    .....yyyn.....
    ....5y00n5....
    ..454yyyn454..
    545..nnnn..545
    ..............
    ..............
    ..............
    ..............
    ..............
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
    ........UUUU........
    ......UUuvvuUU......
    ....UUuuuuuuuuuu....
    ...UuuPPPPPPPPuuP...
    ..UuuP00000000PuuP..
    .UuuP0000000000PuuP.
    .PPP000000000000PPP.
    Uuu00000000000000uuP
    Uuu00000000000000uuP
    Uuu00000000000000uuP
    PPP00000000000000PPP
    UuuppppppppppppppuuP
    UuupXXXXXp0XXXXXpuuP
    Uuu44XXXXp0XXXX44uuP
    PPPpX44XXp0XX44XpPPP
    UuupXXX44nn44XXXpuuP
    UuupXXXXnyynXXXXpuuP
    UuupXXXXn00nXXXXpuuP
    PPPpXXX44n044XXXpPPP
    UuupX44XXp0XX44XpuuP
    Uuu44XXXXp0XXXX44uuP
    UuupXXXXXp0XXXXXpuuP
    PPPpXXXXXp0XXXXXpPPP
    Uuuppppppp0ppppppuuP
    Uuu00000000000000uuP
    uuuuuuuuuuuuuuuuuuuP
""")
PILLAR = sprite("""
    .P.....
    .PPp.p.
    .PPppp.
    .Pp.pX.
    .PpppX.
    .PpppX.
    .PpXpX.
    .PpppX.
    .PpppX.
    PPPpppX
    ppppXXX
    .000000
""")
EYES = frames("""
    ........  ........  UU....UU
    ........  uu....uu  vU....vU
""")

SHIMMER_FRAMES = 6
OPEN_PORTAL = (Ink.LAGOON, Ink.TEAL, Ink.CYAN, Ink.MINT, Ink.CYAN, Ink.TEAL)
DARK_PORTAL = (Ink.VOID, Ink.GLOOM, Ink.MAUVE, Ink.PURPLE, Ink.DUSK, Ink.GLOOM)


@cache
def portal(inks: tuple[Ink, ...], frame: int) -> Sprite:
    """The arch, filled with rings that sink toward its middle."""

    def row(y: int, stone: bytes) -> bytes:
        inside = range(len(stone) - len(stone.lstrip(b"\0")), len(stone.rstrip(b"\0")))
        return bytes(
            stone[x] or (inks[(ring(x, y) + frame) % len(inks)] if x in inside else Ink.CLEAR)
            for x in range(len(stone))
        )

    def ring(x: int, y: int) -> int:
        return int(abs(complex(x - 6.5, (y - 10.5) * 0.62)) * 1.15)

    cells = [stone[::GRID] for stone in ARCH.rows[::GRID]]
    return Sprite(tuple(row(y, stone) for y, stone in enumerate(cells))).enlarged(GRID)
