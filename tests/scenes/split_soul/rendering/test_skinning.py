"""Skinning in the shader draws what skinning on the CPU does."""

import json

import pytest

from tests.scenes.split_soul.headless import python

pytestmark = pytest.mark.graphics

# With room for far too many joints, the driver refuses the probe, as one short of uniforms would.
SCRIPT = """
import json, sys
import numpy as np
from models.aoi_ren.figure import build
from scenes.split_soul.offline.headless import HeadlessContext
from scenes.split_soul.rendering import skinning
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure

context, results = HeadlessContext(), []
for skinning.JOINTS in (skinning.JOINTS, 100_000):
    skinning._probes.clear()
    figure = StagedFigure(build())
    with context.render_target((160, 200)) as target:
        showcase = Showcase(target.buffer, sys.argv[1], figure, Framing.fitted(160, 200), None)
        showcase.settle(1, 0.5, 4)
        picture = np.array(target.picture(True), int)
        results.append((picture, skinning.max_joints(target.buffer.get_gsg()) > 0))
        renderer = showcase.quality
        showcase.close()
(shader, in_shader), (cpu, in_fallback) = results
differing = int((np.abs(shader - cpu).max(axis=2) > 24).sum())
print(json.dumps([renderer, in_shader, in_fallback, int((cpu[..., 3] > 128).sum()), differing]))
"""


@pytest.mark.parametrize("quality", ["lite", "pbr"])
def test_the_shader_and_its_fallback_draw_the_same_picture(quality):
    done = python("-c", SCRIPT, quality)
    assert done.returncode == 0, done.stderr
    renderer, in_shader, in_fallback, covered, differing = json.loads(done.stdout)
    assert (renderer, in_shader, in_fallback) == (quality, True, False)
    assert covered > 3000 and differing < covered / 100
