"""Split Soul: a moonlit turntable that shows Aoi Ren, or a loaded model.

`scene` is the window's part; `controls` turn its input into a `turntable` and a `zoom`. `figure`
says what may stand on the stage. `rendering/` draws the picture, and `offline/` writes it to files.
"""
