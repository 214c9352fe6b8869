"""The player and the people. Each letter is a palette colour; frames stand side by side."""

from functools import cache

from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, frames, sprite

# Standing, blinking, then a step with each foot.
PLAYER_DOWN = frames("""
    .....ws.  .....ws.  ......ws  ....ws..
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    wwwwwwws  wwwwwwws  wwwwwwws  wwwwwwws
    ww1ww1ws  wwwwwwws  ww1ww1ws  ww1ww1ws
    ww1ww1ws  w11ww11s  ww1ww1ws  ww1ww1ws
    .wwwwws.  .wwwwws.  .wwwwws.  .wwwwws.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    .rrrrrr.  .rrrrrr.  .wrrrrr.  .rrrrrw.
    .wrrrRw.  .wrrrRw.  ..rrrRw.  .wrrrR..
    ..rrRR..  ..rrRR..  ..rrR4..  ..4rRR..
    .44..44.  .44..44.  .44.....  .....44.
""")
PLAYER_UP = frames("""
    .ww.....  .ww.....  ww......  ..ww....
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    wwwswwws  wwwswwws  wwwswwws  wwwswwws
    wwwwwwws  wwwwwwws  wwwwwwws  wwwwwwws
    swswwsws  swswwsws  swswwsws  swswwsws
    .ssssss.  .ssssss.  .ssssss.  .ssssss.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    .rrrrrr.  .rrrrrr.  .rrrrrs.  .srrrrr.
    .srrrRs.  .srrrRs.  .srrrR..  ..rrrRs.
    ..rrRR..  ..rrRR..  ..4rRR..  ..rrR4..
    .44..44.  .44..44.  .....44.  .44.....
""")
PLAYER_RIGHT = frames("""
    .sw.....  .sw.....  sw......  sw......
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    swwwwwww  swwwwwww  swwwwwww  swwwwwww
    swww1w1w  swwwwwww  swww1w1w  swww1w1w
    swww1w1w  swww1w1w  swww1w1w  swww1w1w
    .swwwww.  .swwwww.  .swwwww.  .swwwww.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    ..rRrr..  ..rRrr..  ..rrRR..  ..RRrr..
    ..rwrr..  ..rwrr..  ..rrrrw.  .wrrrr..
    ..RRrr..  ..RRrr..  .4RRrr..  ..RRrr4.
    ...444..  ...444..  .....44.  ..44....
""")
PLAYER_LEFT = tuple(frame.mirrored() for frame in PLAYER_RIGHT)
PLAYER_LYING = sprite("""
    ....ws........
    .wwwww........
    wwwwwww.rrr...
    w11w11wRrrrr.4
    wwwwwwsRrwrR44
    .sssss.wRRRR44
""")
# The player's dim ghost, shown once a victory has been undone: standing, and blinking.
DIM_GHOST = tuple(
    pose.recolored(
        dict.fromkeys((Ink.CREAM, Ink.RED), Ink.LAGOON)
        | dict.fromkeys((Ink.SAND, Ink.WINE), Ink.BRINE)
        | {Ink.DEEP: Ink.BLACK, Ink.SLATE: Ink.CLEAR}
    )
    for pose in PLAYER_DOWN[:2]
)
# The same, brighter, after a victory.
AFTERIMAGE = tuple(
    pose.recolored(
        {Ink.CREAM: Ink.MINT, Ink.DEEP: Ink.NIGHT}
        | dict.fromkeys((Ink.SAND, Ink.RED), Ink.CYAN)
        | dict.fromkeys((Ink.WINE, Ink.SLATE), Ink.TEAL)
    )
    for pose in PLAYER_DOWN[:2]
)
GHOST_LIGHT = frames("""
    ...llllllll...  ...llllllll...
    .llAAAAAAAAll.  .llAAAAAAAAll.
    lAAAaaaaaaAAAl  tAAAaaaaaaAAAt
    .llAAAAAAAAll.  .ttAAAAAAAAtt.
    ...tttttttt...  ...llllllll...
""")
FOOTPRINT = sprite("kk")

MOTHKIN = frames("""
    ...5.5...5.5...  ..5.5.....5.5..
    ....55...55....  ...555...555...
    .U...5...5...U.  U....55.55....U
    .vU...VVV...Uv.  vU....VVV....Uv
    .vvU.VVVVV.Uvv.  vvvU.VVVVV.Uvvv
    .vVvU00V00UvVv.  vVVvU00V00UvVVv
    .v0vU00V00Uv0v.  vV0vU00V00Uv0Vv
    .UvvUuVVVuUvvU.  UvvvUuVVVuUvvvU
    ..UUU66666UUU..  .U.UU66666UU.U.
    ..UvUu666uUvU..  ..UvUu666uUvU..
    .UvvU.u5u.UvvU.  .UvvU.u5u.UvvU.
    .UvU..uuu..UvU.  UvU...uuu...UvU
    .U.u...u...u.U.  U.u....u....u.U
    .u....5.5....u.  ......5.5......
""")

PEL = frames("""
    .......B44....  .......B44....
    .....BBBB34...  .....BBBB34...
    ....BbBBBB3...  ....BbBBBB3...
    ...Bb0000BB3..  ...Bb0000BB3..
    ...B000000B3..  ...B000000B3..
    ...0cc0cc0B3..  ...0tt0tt0B3..
    ...0000000B33.  ...0000000B33.
    ....00000BBB3.  ..w.00000BBB3.
    ww...wwBBBBB3.  .ww...wBBBBB3.
    wswswswbBBBB3.  wswwwswbBBBB3.
    .wwswwbBBBBB3.  .wwswwbBBBBB3.
    ..ddd66BBBB33.  ..ddd66BBBB33.
    .....BB3BBB33.  .....BB3BBB33.
    .....BB3BBB333  .....BB3BBB333
    ....BBB3BBBB33  ....BBB3BBBB33
    ...BB.BB3BB.33  ...BB.BB3BB.33
""")

VENDOR = frames("""
    .......nn......  .......nn......
    ......nyyn.....  ......nyyn.....
    .....nyyynn....  .....nyyynn....
    ...nnnnnnnnDD..  ...nnnnnnnnDD66
    ....66666554...  ....66666554.66
    ....60060054.66  ....60060054.5.
    ....60y60y54.66  ....60y60y54.5.
    ....66666554.5.  ....66666554.5.
    ....66000544.5.  ....60606044.5.
    .....433333..5.  .....433333.55.
    ..5556666554555  ..55566665545..
    ..5.6nnnnnD4...  ..5.6nnnnnD4...
    ..6.6nyynnD4...  ..6.6nyynnD4...
    ....55555443...  ....55555443...
    ....44....44...  ....44....44...
""")

# Awake, blinking, and with its back turned.
PEBBLE = frames("""
    ....66w4...  ....66w4...  ...6w66....
    ..hh66644..  ..hh66644..  ..66666hh..
    .h65555543.  .h65555543.  .66555554h.
    .5005500433  .5005500433  .5555554433
    550V550V433  55005500433  55555554433
    55555555433  55555555433  55555554433
    .445555432.  .445555432.  .445544432.
    ..4443322..  ..4443322..  ..4443322..
""")
PEBBLE_TAIL = frames("""
    uUUvUUu  uUUvUUu
    .uUUu..  ..uUUu.
    Puu....  ....uuP
""")
# The awake pebble joined to its tail: one sprite for each frame of the tail.
WHOLE_PEBBLE = tuple(
    Sprite(PEBBLE[0].rows + tuple(row.center(PEBBLE[0].width, b"\0") for row in tail.rows))
    for tail in PEBBLE_TAIL
)
MENDED_PEBBLE = sprite("""
    ....66yw4..
    ..hh66y644.
    .h655yy5543
    .5005y00433
    550V5y0V433
    555555y5433
    .44555y432.
    ..444yy22..
""")
BROKEN_PEBBLE = sprite("""
    ....66...w4..
    ..hh666..644.
    .h6555..65543
    .50055.650043
    550V555.50V43
    555555.555543
    .44554.55432.
    ..444.43322..
    ...uUUvUUu...
""")

SHADOW = sprite("""
    .kkkkkk.
    kkkkkkkk
    .kkkkkk.
""")
REACH_MARK = sprite(
    """
    0000000
    0YYYYY0
    0YYYYY0
    00yyy00
    .00y00.
    ..000..
    """,
    scale=1,
)
# Marks over a speaker with new lines: out of reach, in reach, and when more lines remain.
NEWS_MARK = sprite(
    """
    000000
    0VVVV0
    0VVVV0
    0VVVV0
    0VVVV0
    0VVVV0
    0VVVV0
    0VVVV0
    0VVVV0
    000000
    000000
    0VVVV0
    0VVVV0
    0VVVV0
    000000
    """,
    scale=1,
)
NEWS_IN_REACH = NEWS_MARK.recolored({Ink.LILAC: Ink.YELLOW})
MORE_NEWS = sprite(
    """
    000000000000
    0VV00VV00VV0
    0VV00VV00VV0
    000000000000
    """,
    scale=1,
)


@cache
def scanned(ghost: Sprite, row: int) -> Sprite:
    """The ghost with one row of blocks recoloured, like a scanline."""
    lit = ghost.recolored({Ink.TEAL: Ink.CYAN, Ink.CYAN: Ink.MINT, Ink.MINT: Ink.CYAN})
    return Sprite(tuple((lit if y // GRID == row else ghost).rows[y] for y in range(ghost.height)))
