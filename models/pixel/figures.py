"""The player and the people. Each letter is a palette colour; frames stand side by side."""

from models.pixel.sprite import frames, sprite

# Standing, blinking, then a step with each foot.
PLAYER_DOWN = frames("""
    ...ww...  ...ww...  ...ww...  ...ww...
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .w1ww1w.  .wwwwww.  .w1ww1w.  .w1ww1w.
    .w1ww1w.  .w1ww1w.  .w1ww1w.  .w1ww1w.
    .swwwws.  .swwwws.  .swwwws.  .swwwws.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    .rrrrrr.  .rrrrrr.  .wrrrrr.  .rrrrrw.
    .wrrrrw.  .wrrrrw.  ..rrrrw.  .wrrrr..
    ..RRRR..  ..RRRR..  ..RRR0..  ..0RRR..
    ..0..0..  ..0..0..  ..0.....  .....0..
""")
PLAYER_UP = frames("""
    ...ww...  ...ww...  ...ww...  ...ww...
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .swwwws.  .swwwws.  .swwwws.  .swwwws.
    .ssssss.  .ssssss.  .ssssss.  .ssssss.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    .rrrrrr.  .rrrrrr.  .rrrrrs.  .srrrrr.
    .srrrrs.  .srrrrs.  .srrrr..  ..rrrrs.
    ..RRRR..  ..RRRR..  ..0RRR..  ..RRR0..
    ..0..0..  ..0..0..  .....0..  ..0.....
""")
PLAYER_RIGHT = frames("""
    ..ww....  ..ww....  ..ww....  ..ww....
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .wwwwww.  .wwwwww.  .wwwwww.  .wwwwww.
    .swww1w.  .swwwww.  .swww1w.  .swww1w.
    .swww1ww  .swww1ww  .swww1ww  .swww1ww
    .sswwww.  .sswwww.  .sswwww.  .sswwww.
    ..RRRR..  ..RRRR..  ..RRRR..  ..RRRR..
    ..rRrr..  ..rRrr..  ..rrRR..  ..RRrr..
    ..rwrr..  ..rwrr..  ..rrrrw.  .wrrrr..
    ..RRRR..  ..RRRR..  .0RRRR..  .0RRRR..
    ...000..  ...000..  .0...00.  .0...00.
""")
PLAYER_LEFT = tuple(frame.mirrored() for frame in PLAYER_RIGHT)

MOTHKIN = frames("""
    ..ss.....ss..  .ss.......ss.
    ...ss...ss...  ..sss...sss..
    .....s.s.....  .....s.s.....
    ....VVVVV....  ....VVVVV....
    ....11V11....  vv..11V11..vv
    .vv.1cV1c.vv.  vVv.1cV1c.vVv
    vVVvwVVVwvVVv  vyVvwVVVwvVyv
    vyVvwwwwwvVyv  UvvvwwwwwvvvU
    UvvUuwwwuUvvU  .UUUuwwwuUUU.
    .UvvuUUUuvvU.  .UvvuUUUuvvU.
    .UvU.uuu.UvU.  ..UU.uuu.UU..
    ..U..s.s..U..  .....s.s.....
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
    .....yy......  .....yy......
    .....nn......  .....nn....w.
    ....nyyn.....  ....nyyn..www
    ..nnyyyynn...  ..nnyyyynn.r.
    ..66666665.w.  ..66666665.5.
    ..6c66c655www  ..6c66c655.5.
    ..66666655.r.  ..66666655.5.
    ..61116555.5.  ..61616555.5.
    ...444444..5.  ...444444.55.
    .5yyyyyyyn55.  .5yyyyyyyn5..
    .5yRRRRRyn...  .5yRRRRRyn...
    .6yyyyyynn...  .6yyyyyynn...
    ..55555544...  ..55555544...
    ...4...4.....  ...4...4.....
""")

# Awake, blinking, and with its back turned.
PEBBLE = frames("""
    ...hH66....  ...hH66....  ....66Hh...
    .66h66655..  .66h66655..  ..66666h55.
    .665555554.  .665555554.  .665555554.
    66511551154  66555555554  66555555554
    6551V551V44  65511551144  65555555544
    55555555444  55555555444  55555555444
    .444444443.  .444444443.  .444444443.
""")
PEBBLE_TAIL = frames("""
    UvvvU  UvvvU
    .UvU.  .UvU.
    U.U..  ..U.U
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
