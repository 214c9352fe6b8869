"""The player and the people. Each letter is a palette colour; frames stand side by side."""

from models.pixel.sprite import frames, sprite

# Standing, blinking, then a step with each foot.
PLAYER_DOWN = frames("""
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    wwwwwwws  wwwwwwws  wwwwwwws  wwwwwwws
    ww1ww1ws  wwwwwwws  ww1ww1ws  ww1ww1ws
    ww1ww1ws  w11ww11s  ww1ww1ws  ww1ww1ws
    .wwwwws.  .wwwwws.  .wwwwws.  .wwwwws.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    .rrrrrr.  .rrrrrr.  .wrrrrr.  .rrrrrw.
    .wrrrRw.  .wrrrRw.  ..rrrRw.  .wrrrR..
    ..rrRR..  ..rrRR..  ..rrR4..  ..4rRR..
    ..4..4..  ..4..4..  ..4.....  .....4..
""")
PLAYER_UP = frames("""
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    wwwwwwws  wwwwwwws  wwwwwwws  wwwwwwws
    wwwwwwws  wwwwwwws  wwwwwwws  wwwwwwws
    wwwwwwss  wwwwwwss  wwwwwwss  wwwwwwss
    .swwsss.  .swwsss.  .swwsss.  .swwsss.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    .rrrrrr.  .rrrrrr.  .rrrrrs.  .srrrrr.
    .srrrRs.  .srrrRs.  .srrrR..  ..rrrRs.
    ..rrRR..  ..rrRR..  ..4rRR..  ..rrR4..
    ..4..4..  ..4..4..  .....4..  ..4.....
""")
PLAYER_RIGHT = frames("""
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

MOTHKIN = frames("""
    ..ss.......ss..  .ss.........ss.
    ..sss.....sss..  ..sss.....sss..
    ....ss...ss....  ....ss...ss....
    .....VVVVV.....  vv...VVVVV...vv
    ....VVVVVVV....  vvv.VVVVVVV.vvv
    .vv.V11V11V.vv.  vyvUV11V11VUvyv
    vvvUV11V11VUvvv  vvvUV11V11VUvvv
    vyvvUVVVVVUvvyv  .UvvUVVVVVUvvU.
    vvvUwwwwwwwUvvv  ..UUwwwwwwwUU..
    .UUUuwswswuUUU.  ..UvuwswswuvU..
    .UvU.uuuuu.UvU.  ..UU.uuuuu.UU..
    ..U...s.s...U..  ......s.s......
""")

PEL = frames("""
    .......bB....  .......bB....
    .....bbbB....  .....bbbB....
    ....bbbbBB...  ....bbbbBB..w
    ...bbbbbbBB.w  ...bbbbbbBBww
    ..bb11111BBww  ..bb11111BBw.
    ..byyy1yyyBw.  ..byyy1yyyB6.
    ..by1yyy1yB6.  ..bywyyywyB6.
    ..byyy1yyyB6.  ..byyy1yyyBs.
    ..bb66666BBs.  ..bb66666BBB.
    .bbb66666BBB.  .bbb66666BBB.
    .bRRRR6RRRRB.  .bRRRR6RRRRB.
    .sRnnRRRnnRB.  .sRnnRRRnnRB.
    .bRRRRRRRRRB.  .bRRRRRRRRRB.
    ..bbbbbbBBB..  ..bbbbbbBBB..
    .bbbBbbbBBBB.  .bbbBbbbBBBB.
""")

VENDOR = frames("""
    .......yy......  .......yy......
    ......nyyn.....  ......nyyn...w.
    .....nyyyyn....  .....nyyyyn.w1w
    ...nnnnnnnnnn..  ...nnnnnnnnnwww
    ....66666655.w.  ....66666655www
    ....61161155w1w  ....61161155.5.
    ....6c16c155www  ....6c16c155.5.
    ....66666655www  ....66666655.5.
    ....66111555.5.  ....61616155.5.
    .....444444..5.  .....444444.55.
    ..556yyyyyn555.  ..556yyyyyn55..
    ..5.6yRRRyn4...  ..5.6yRRRyn4...
    ..6.6yyyyyn4...  ..6.6yyyyyn4...
    ....55555544...  ....55555544...
    ....44....44...  ....44....44...
""")

# Awake, blinking, and with its back turned.
PEBBLE = frames("""
    ......w5...  ......w5...  ...w5......
    ..hH66654..  ..hH66654..  ..66665Hh..
    .hh6555554.  .hh6555554.  .6665555hh.
    66115551144  66555555544  66555555544
    651V5551V44  65115551144  65555555544
    55555555444  55555555444  55555555444
    45555554443  45555554443  45555554443
    .444444433.  .444444433.  .444444433.
""")
PEBBLE_TAIL = frames("""
    UUvvvvvUU  UUvvvvvUU
    U.UvU.Uv.  .vU.UvU.U
    ...U...U.  .U...U...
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
