from itertools import combinations
from random import Random

import pytest

from models.pixel.atlas import WIDTH, Atlas, AtlasFull
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, sprite
from models.rect import Rect
from tests.models.pixel.boxes import overlap


def test_sprites_never_share_a_pixel_and_a_full_atlas_says_so():
    atlas, random = Atlas(), Random(1)
    with pytest.raises(AtlasFull):
        while True:
            row = bytes([random.randrange(len(Ink))]) * random.randint(1, 320)
            atlas.add(Sprite((row,) * random.randint(1, 60)))
    boxes = [Rect.at(*place, each.width, each.height) for each, place in atlas.places.items()]
    assert len(boxes) > 40
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))
    assert all(box.right <= WIDTH for box in boxes)


def test_pixels_are_the_palettes_own_in_the_engines_order():
    atlas = Atlas()
    atlas.add(sprite("r.", scale=1))
    assert list(atlas.pixels[:8]) == [*reversed(Ink.RED.rgb), 255, 0, 0, 0, 0]
