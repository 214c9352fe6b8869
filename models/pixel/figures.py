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
    ...RRRRw...  ...RRRRw...
    ..nnnnnnw..  ..nnnnnnw..
    ...tttttw..  ...tttttw..
    ...4bbb4...  ...4bbb4...
    ..bbbbbbb..  ..bbbbbbb..
    ..b11111b..  ..b11111b..
    ..byy1yyb..  ..bnn1nnb..
    ..b11111b..  ..b11111b..
    .4bb666bb4.  .4bb6w6bb4.
    .bwww6wwwb.  .bwwwwsssb.
    .bwwwswwwb.  .bwwwswwwb.
    .4RRRRRRR4.  .4RRRRRRR4.
    ..4bbbbb4..  ..4bbbbb4..
    .44b4b4b44.  .44b4b4b44.
""")

VENDOR = frames("""
    .......yy......  .......yy......
    ......nyyn.....  ......nyyn..www
    .....nyyyyn....  .....nyyyyn.wrw
    ...nnnnnnnnnn..  ...nnnnnnnnnwww
    ....66666655...  ....66666655.5.
    ....61161155www  ....61161155.5.
    ....6c16c155wrw  ....6c16c155.5.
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
    ....hH6....  ....hH6....  ....6Hh....
    ..66h6655..  ..66h6655..  ..6666h55..
    .666555554.  .666555554.  .666555554.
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
