"""Telling whether a moving picture is whole, without knowing what is in it."""

from functools import reduce

from PIL import Image, ImageChops

GRID = 16, 9
TOLERANCE = 8  # Levels of 255, as a cell's mean in its worst channel.


def softened(picture):
    """Small enough to keep many of, and blind to a pixel's worth of motion."""
    return picture.reduce(4)


def cell_errors(picture, references):
    """For each cell of the grid, how far it is from the nearest of the softened references."""
    soft = softened(picture)
    errors = (ImageChops.difference(soft, reference) for reference in references)
    cells = (error.resize(GRID, Image.Resampling.BOX) for error in errors)
    worst_channels = (reduce(ImageChops.lighter, cell.split()) for cell in cells)
    return reduce(ImageChops.darker, worst_channels).tobytes()


def wrong_cells(picture, references):
    return sum(error > TOLERANCE for error in cell_errors(picture, references))


def black_cells(picture):
    """A buffer that was never drawn is pure black, which no part of the night sky is."""
    cells = picture.resize(GRID, Image.Resampling.BOX)
    return reduce(ImageChops.lighter, cells.split()).tobytes().count(0)
