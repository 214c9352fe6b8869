"""Small pictures that stand beside text, or fly about the arena, in single canvas pixels."""

from models.pixel.sprite import frames

HEART, HEART_CRACKED = frames(
    """
    .rr...rr.  .rr...rr.
    rwrr.rrrr  rrrr..rrr
    rrrrrrrrr  rrr..rrrr
    rrrrrrrrR  rrrr..rrR
    .rrrrrrR.  .rr..rrR.
    ..rrrrR..  ..rr.rR..
    ...rrR...  ...r.R...
    ....R....  .........
    """,
    scale=1,
)
ROCK = frames(
    """
    .yyo.  .yy..  ..yo.  .yyo.
    yyooo  yyooo  yyooo  yyoo.
    yooon  yooon  yooon  yooon
    .oonn  ooonn  ooonn  ooonn
    ..nn.  .onn.  .nn..  .onn.
    """,
    scale=1,
)
SHARD = frames(
    """
    ..v..  ..V..
    .vVv.  .vvv.
    vVVVv  VvVvV
    .vVv.  .vvv.
    ..v..  ..V..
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
    .wwwww...  ttt...ttt  ..ttttt..  r.H.b.o.Y  ..56665..  .........  bbbbbbbb.
    .w555ww..  ttt...ttt  .tHHtttt.  r.H.b.o.Y  .56www65.  mmmm...y.  bb666b6bb
    .wwwwwww.  ttt...ttt  tHHHHttHt  r.H.b.o.Y  56wrrrw65  m..m..y.y  bb666b6bb
    .w55555w.  ...mmm...  ttHHttHHt  r.H.b.o.Y  56wr0rw65  m..m..y.y  bbbbbbbbb
    .wwwwwww.  ...mmm...  tttHtttHt  .........  56wrrrw65  m..m.y...  bwwwwwwwb
    .w555w.w.  ...mmm...  ltttttttl  .v.5.5.5.  456www654  m..m.y...  bw55555wb
    .wwww.w..  ttt...ttt  .ltHHttl.  .v.......  .4566654.  m..mm....  bwwwwwwwb
    .w.w.....  ttt...ttt  ..lllll..  .v.5.5.5.  ..44444..  .........  bbbbbbbbb
    """,
    scale=1,
)
