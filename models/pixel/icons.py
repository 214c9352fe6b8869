"""Icons, bullets and the heart. Unlike the scenery, they are not enlarged to 2x2 blocks."""

from models.pixel.sprite import frames, sprite

HEART, HEART_LEFT, HEART_RIGHT = frames(
    """
    .rr...rr.  .rr......  ......rr.
    rwrr.rrrr  rwrr.....  .....rrrr
    rrrrrrrrr  rrrrr....  .....rrrr
    rrrrrrrrR  rrrr.....  ....rrrrR
    .rrrrrrR.  .rrrr....  .....rrR.
    ..rrrrR..  ..rr.....  ....rrR..
    ...rrR...  ...rr....  .....R...
    ....R....  ....R....  .........
    """,
    scale=1,
)
CURSOR = sprite(
    """
    .rr.rr.
    rwrrrrr
    rrrrrrR
    .rrrrR.
    ..rrR..
    ...R...
    """,
    scale=1,
)
ROCK = frames(
    """
    yyo....  ...yy..  ....y..  .y.....
    yooooo.  .yyoo..  ..yyoo.  .yyyo..
    .oooon.  yoooon.  .yoooo.  .yoooon
    .ooonn.  .oooonn  .oooonn  .oooon.
    ..on...  ..onn..  .nonnn.  ..onn..
    ..n....  ...n...  ......n  ..nn...
    """,
    scale=1,
)
SHARD = frames(
    """
    .....V.  V......
    ...VVv.  .VVv...
    ..VvvU.  .VvvvU.
    .VvvU..  ..vvvU.
    .vvU...  ...vU..
    vU.....  ....U..
    """,
    scale=1,
)
FORMING = frames(
    """
    .....  ..k..  .k.k.
    .....  .....  k...k
    ..k..  k.k.k  ..k..
    .....  .....  k...k
    .....  ..k..  .k.k.
    """,
    scale=1,
)

REWIND = sprite(
    """
    ...c...c
    ..cc..cc
    .ccc.ccc
    cccccccc
    .ccc.ccc
    ..cc..cc
    ...c...c
    """,
    scale=1,
)
DISK = sprite(
    """
    tt66666tt..
    tt666166tt.
    tt666166ttt
    tt666666ttt
    ttttttttttt
    twwwwwwwwwt
    twww1w1wwwt
    twww1w1wwwt
    twwwwwwwwwt
    twwrrrrrwwt
    lwwrrrrrwwl
    """,
    scale=1,
)
ASSIST_RING = sprite(
    """
    ....ttttttt....
    ..tt.......tt..
    .t...........t.
    .t...........t.
    t.............t
    m.............m
    m.............m
    m.............m
    t.............t
    t.............t
    .t...........t.
    .t...........t.
    ..tt.......tt..
    ....ttttttt....
    """,
    scale=1,
)

BISCUIT, KNIFE, KEY, RUNE, COIN, SWORD, ERASED_SWORD, BUBBLE, FLAG = frames(
    """
    ..hHh..  ....666  .......  .444.4.  ..yyy..  .....kk  .....k.  .wwwww.  5www...
    .nHhnn.  ...66..  yyy....  44v4.44  .yYYyn.  ....kkk  ....k.k  wwwwwww  5wwwww.
    nnsnnhD  ...65..  y.yyyyy  4vv.444  .yYnyn.  ...kkk.  ...k.k.  w.w.w.w  5wwwww.
    nsnnnnD  ..65...  yyy.n.n  44v.v44  .yYnyn.  5.kkk..  4...k..  wwwwwww  5..www.
    nnnDnDD  .Dn....  ....n.n  444.vv4  .yYnyn.  .5kk...  .4.k...  .wwwww.  5......
    .DDDDD.  DD.....  .......  33.3v33  .yyyyn.  .D5....  .44....  .ww....  5......
    .......  D......  .......  .3.333.  ..nnn..  D..5...  4..4...  .w.....  5......
    """,
    scale=1,
)

# One for each note of the archive, in order.
ARCHIVE = frames(
    """
    .ttttt...  lll...lll  ..lllll..  r.H.b.o.Y  ..ttttt..  .........  llllllll.
    .tAAAtt..  lll...lll  .lttllll.  r.H.b.o.Y  .ttmmmtt.  tttt...t.  lltttltll
    .ttttttt.  lll...lll  lttttlltl  r.H.b.o.Y  ttmrrrmtt  t..t..t.t  lltttltll
    .tAAAAAt.  ...ttt...  llttllttl  r.H.b.o.Y  ttmr0rmtt  t..t..t.t  lllllllll
    .ttttttt.  ...ttt...  llltllltl  .........  ttmrrrmtt  t..t.t...  ltttttttl
    .tAAAt.t.  ...ttt...  lllllllll  .v.5.5.5.  lttmmmttl  t..t.t...  ltAAAAAtl
    .tttt.t..  lll...lll  .llttlll.  .v.......  .ltttttl.  t..tt....  ltttttttl
    .t.t.....  lll...lll  ..lllll..  .v.5.5.5.  ..lllll..  .........  lllllllll
    """,
    scale=1,
)
