"""Close-ups for the dialogue box: at rest, then speaking."""

from models.pixel.sprite import frames

MOTHKIN = frames("""
    ..5.5.......5.5..  .5.5.........5.5.
    .5555.......5555.  5555.........5555
    ..5565.....5655..  .55655.....55655.
    ...5.6.....6.5...  ..5.566...665.5..
    U.....6...6.....U  U.....6...6.....U
    vU....VVVVV....Uv  vU....VVVVV....Uv
    vU..VVVVVVV66..Uv  vU..VVVVVVV66..Uv
    vvUVVVVVVVVV66Uvv  vvUVVVVVVVVV66Uvv
    VvUV000VVV0006UvV  VvUVVVVVVVVV66UvV
    0vU00v00V00v00Uv0  0vU00000V00000Uv0
    VvU00000V00000UvV  VvU00v00V00v00UvV
    vvU00000V00000Uvv  vvU00000V00000Uvv
    vUuV000VVV0005uUv  vUuV000VVV0005uUv
    UUu.VVVVVV665.uUU  UUu.VVVVVV665.uUU
    .Uu.56VVV6655.uU.  .Uu.56VV06655.uU.
    UUu66555555566uUU  UUu66555555566uUU
    vU6666666666665Uv  vU6666666666665Uv
    vU6566656665655Uv  vU6566656665655Uv
    vUu.565.565.55uUv  vUu.565.565.55uUv
    U.uuu5uuu5uuuuu.U  U.uuu5uuu5uuuuu.U
    ..uuuuuuuuuuuuu..  ..uuuuuuuuuuuuu..
""")

PEL = frames("""
    .........BB44....  .........BB44....
    .......BBBBB344..  .......BBBBB344..
    .....BbbBBBBB3.4.  .....BbbBBBBB3.4.
    ....BbBBBBBBB33..  ....BbBBBBBBB33..
    ...BbBB0000BBB3..  ...BbBB0000BBB3..
    ...bB00000000B33.  ...bB00000000B33.
    ..BB0000000000B3.  ..BB0000000000B3.
    ..B00tt000tt00B3.  ..B00tt000tt00B3.
    ..B0twctttwct0B3.  ..B0tcctttcct0B3.
    ..B0tcct0tcct0B3.  ..B0tcwt0tcwt0B3.
    ..B00tt000tt00B3.  ..B00tt000tt00B3.
    ..BB0000000000B3.  ..BB0000000000B3.
    ...BB00000000B33.  ...BB00000000B33.
    ..BBBB000000BBB33  ..BBBB000w00BBB33
    .BbBBBBB00BBBBB33  .BbBBBBBwwwBBBB33
    Bwwwww3BBB3wwwwB3  Bwwwww3Bwsw3wwwB3
    Bwsssww3B3wwsswB3  Bwsssww3wwswsswB3
    BwwwwwwwswwwwwwB3  BwwwwwwwswwwwwwB3
    6wsssswwswssssw63  6wsssswwswssssw63
    6wwwwwwwswwwwww63  6wwwwwwwswwwwww63
    Bdddddddddddddd33  Bdddddddddddddd33
""")

VENDOR = frames("""
    ........nn.......  ........nn.......
    ........yn.......  ........yn.......
    .......nyyn......  .......nyyn......
    ......nyynnD.....  ......nyynnD.....
    ....nnyyynnnDD...  ....nnyyynnnDD...
    ..nnyyyynnnnnDDD.  ..nnyyyynnnnnDDD.
    ...333333333333..  ...333333333333..
    ...6w6666655544..  ...6w6666655544..
    ...600066500044..  ...600066500044..
    ..460y06650y0443.  ..460y06650Y0443.
    ..460006650004.3.  ..460006650004.3.
    ...6w66666554D...  ...6w66666554D...
    ...666666655DD4..  ...600000000DD4..
    ...600000000D44..  ...606060505D44..
    ...660605050544..  ...600000000544..
    ...666666655544..  ...660605050544..
    ....4444443333...  ....4444443333...
    .......433.......  .......433.......
    .555666666555444.  .555666666555444.
    55.6nnnnnnnnnD4.4  55.6nnnnnnnnnD4.4
    5..6nyyynyynnD4.4  5..6nyyynyynnD4.4
""")
