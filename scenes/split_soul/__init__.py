"""Split Soul: a moonlit turntable showing Aoi Ren."""
