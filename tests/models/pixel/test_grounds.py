import pytest

from models.pixel import grounds, wraith
from models.pixel.sprite import GRID, Sprite
from models.pixel.wraith import mountains


@pytest.mark.parametrize(
    "paint",
    [grounds.meadow, grounds.plaza, grounds.parapet, grounds.sealed_dark, mountains],
)
def test_scenery_sits_on_the_two_pixel_grid(paint):
    picture = paint()
    blocks = Sprite(tuple(row[::GRID] for row in picture.rows[::GRID]))
    assert blocks.enlarged(GRID) == picture


def test_each_blow_cracks_the_wraith_further():
    bodies = [b"".join(wraith.portrait(None, blows).rows) for blows in range(5)]
    damage = [sum(a != b for a, b in zip(bodies[0], body, strict=True)) for body in bodies]
    assert damage == sorted(set(damage))
