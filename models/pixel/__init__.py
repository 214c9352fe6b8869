"""Undertale1's pixels: the palette, the font, the sprites and a canvas to put them on.

A sprite is written as text, with a letter of palette.py for each pixel: see sprite.py. figures,
portraits, wraith, props, doorways and icons hold the sprites, and grounds the rooms' backgrounds.
"""
