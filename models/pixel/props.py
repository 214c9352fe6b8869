"""Sprites for the rooms' plants, stones and other props."""

from models.pixel.palette import Ink
from models.pixel.sprite import frames, sprite

GRASS = frames("""
    ..h..  ...h.
    h.h..  h.hh.
    h.h.h  h.h.h
    GhhhG  GhhhG
""")
SHORT_GRASS = frames("""
    ..h.  ...h
    h.h.  h.h.
    h.h.  h.h.
""")
DROOPING_FLOWER = frames("""
    .hh..  .hhh.
    h..h.  h..h.
    h.565  h..56
    h..5.  h..5.
    hG...  hG...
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
    ....DD...................D......
    .DDDDDDDDDDDDD.DDDDDDDDDDDDDD...
    Ddddddddddddddddddddddddddddddd.
    Ddddddddddddddddddddddddddddddd.
    Dddddddddddddddddddddddddddddd..
    ..ddddddddddddddddddddddddddddd.
    Ddddddddddddddddddddddddddddddd.
    .DDDdddddddddddddddddddddddddDDD
    .Ddddddddddddddddddddddddddddddd
    .hddddddddddddddddddddddddddddd.
    .hhddddddddddddddddddddddddddddd
    .hGhddddddddddddddddddddddddd...
    ..hhdddddddddd...ddddddddddddd..
    ..h.00...................00.....
    ....Dh...................Dd.....
    ...hDhh.................hDd.h...
    ...eeeeeeeeeeeeeeeeeeeeeeeeee...
""")
# The track that the spared wraith leaves in the grass, from its place to the wall.
TRACK = sprite("""
    ..h.h.........................................
    ..hGhGG..h.h..................................
    .GGGdGdGGGhGh...h.h...........................
    GGdddddddGdGGGG.hGh..h........................
    .GdGddDdddddddGGGGGG.hh.......................
    ..GGGGdGdGdddDddddGdGGG.......................
    ..hh.GGhhGGGGGdGdddddGGG......h.h.............
    ..........hhGG.GGGGGGGh......GGdGh............
    .................hh.........GGdddGG...........
    .............................hhGG....h.h......
    ....................................GGdG......
    ...................................GGddGG.....
    ....................................hh.....h..
    .........................................GGdG.
    .........................................hhG..
""")
RUBBLE = sprite("""
    ......65......
    ..5..6554..4..
    .....5544h....
    .65.443365.54.
    5544.335544433
    .eeeeeeeeeeee.
""")
DARK_RUBBLE = RUBBLE.recolored({Ink.PINE: Ink.BLACK, Ink.GRASS: Ink.SLATE})
# Cracks in the floor of the Sealed Dark: one for the left side, and one for the right.
CRACKS = frames("""
    ........................  ..............j.........
    ..j.....................  .............jR.........
    ..jR.........Rr.........  ......rr.....R..........
    ....RR....RRr..r....rrrr  rr..rr..r...RR..........
    ......R..R......rr.r....  ..rr.....rrr............
    .jj.RR.RR.........r.....  ...........rR....RRj....
    j..j..............R.....  .............RR.R...jj.j
    ................RR......  ...............RR.....j.
    ...............R........  ................R.......
    .............jj.........  .................jj.....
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
FALLEN_TIN = frames("""
    .665.  .....  .554.  .....
    .rrR.  6rrr6  .rrR.  5rrr6
    .rrR.  6rrr5  .rrR.  4rrr6
    .554.  5RRR4  .665.  4RRR5
""")
LANTERN = frames("""
    .x.  .x.
    nnn  nnn
    yYy  nyn
    yYy  yYy
    .n.  .n.
""")
DEAD_LANTERN = LANTERN[0].recolored(
    {Ink.YELLOW: Ink.DEEP, Ink.GOLD: Ink.STEEL, Ink.BRASS: Ink.WOOD}
)

PILLAR = sprite("""
    UUUUUUu
    .PPPPp.
    .uuPPp.
    .uuPPp.
    .uPPPp.
    .uuPpp.
    .uuPPp.
    .uuPPp.
    UuuuuuP
    uPPPPPp
    .000000
""")
FLAME = frames("""
    ..v..  .v...  ...v.
    ..v..  ..v..  ..v..
    .vVv.  .vv..  ..vv.
    .vVv.  .vVv.  .vVv.
    ..U..  ..U..  ..U..
""")
EYES = frames("""
    ........  ........  UU....UU
    ........  uu....uu  vU....vU
""")
RED_EYES = EYES[-1].recolored({Ink.PURPLE: Ink.WINE, Ink.VIOLET: Ink.RED})
GOLD_CRACKS = tuple(
    crack.recolored({Ink.RED: Ink.YELLOW, Ink.WINE: Ink.GOLD, Ink.GARNET: Ink.BRASS})
    for crack in CRACKS
)
COLD_CRACKS = tuple(
    crack.recolored({Ink.RED: Ink.SLATE, Ink.WINE: Ink.STEEL, Ink.GARNET: Ink.NAVY})
    for crack in CRACKS
)
# Smoke from a grave that is touched, or from a candle that has gone out.
WISP = frames("""
    .6.  ..5  4..
    6.6  .5.  .4.
    .6.  5..  ..4
""")
# Musical notes that rise from the door: single, a pair, and broken.
NOTES = frames("""
    ..kk.  .kkkkk  ..k..
    ..k.k  .k...k  ....k
    ..k..  .k...k  ..k..
    kkk..  kk..kk  k....
    kkk..  kk..kk  .kk..
""")
