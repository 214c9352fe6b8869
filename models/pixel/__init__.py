"""Undertale1's pixels: the palette, the font, the sprites and a canvas to put them on."""
