"""Someone else's model, fitted to Aoi Ren's place on the pedestal."""

import math
import os
import sys
import unicodedata
from functools import lru_cache
from pathlib import Path

from panda3d.core import GraphicsStateGuardian, LPoint3f, NodePath, PandaNode

from models.geometry.patch import Vec3
from models.gltf_io.model import Model
from models.scenery import stage
from scenes.split_soul.rendering.model_shader import apply_shaders, render_passes

POSES_MEASURED = 24
UNNOTICED_CHANGE_OF_SPEED = 0.15
CLEARANCE = 0.002  # Metres. A flat model would otherwise flicker in the stone's own surface.


@lru_cache(maxsize=1)
def load_model(path: Path, turn_seconds: float | None = None) -> "LoadedModel":
    """Load a guest and print its notes: once, however often the showcase is entered."""
    guest = LoadedModel(path)
    if turn_seconds:
        guest.repeat_within(turn_seconds)
    for note in guest.notes:
        print(note, file=sys.stderr)
    return guest


class LoadedModel:
    """It stands on z = 0, centred and facing -Y, and stays within `height` and `reach` all through
    its clip. Needs no window until `dress`. Raises Failure for a file that it cannot show right."""

    def __init__(self, path: Path, height: float = 1.8, reach: float = stage.RADIUS) -> None:
        self._model = Model(path)
        # The C locale leaves a name undecoded, and a Mac stores its accents apart.
        self.name = unicodedata.normalize("NFC", os.fsencode(path.stem).decode(errors="replace"))
        self.notes = self._model.notes
        self.loop_seconds = self._model.clip_seconds  # Zero if it stands still.
        self.root: NodePath[PandaNode] = NodePath("guest")
        self._fitted = self.root.attach_new_node("fitted")
        self._model.root.reparent_to(self._fitted)
        self._stride = Vec3()
        self.height, self.reach = self._fit(height, reach)
        self._passes = [
            render_pass for piece in self._model.pieces for render_pass in render_passes(piece)
        ]
        self.plan: list[Vec3] = []
        self.pose(0.0)

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        apply_shaders(gsg, self._passes, pbr=renderer == "pbr")

    dress = apply_shaders  # Released name.

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        """One soft shadow under all of it, since nothing says where its feet are."""
        return [(Vec3(0), *self._shadow)]

    def pose(self, seconds: float, trail: float = 0.0) -> None:
        if self.loop_seconds:
            self._pose_at(seconds / self.loop_seconds % 1)

    def repeat_within(self, seconds: float) -> None:
        """Change the clip's speed, as little as possible, to repeat exactly in that time."""
        if self.loop_seconds:
            fitted = seconds / max(round(seconds / self.loop_seconds), 1)
            speed, self.loop_seconds = self.loop_seconds / fitted, fitted
            if abs(speed - 1) > UNNOTICED_CHANGE_OF_SPEED:
                self._model.note(f"its clip plays at {speed:.0%} speed, to loop with the turn")

    def _pose_at(self, share: float) -> None:
        self._model.pose(share * self._model.clip_seconds)
        self._model.root.set_pos(self._stride * -share)

    def _fit(self, height: float, reach: float) -> tuple[float, float]:
        (low, high), (last_low, last_high) = self._bounds(0), self._bounds(1)
        travel = (last_low + last_high - low - high) / 2
        travel.z = 0
        if travel.length() > max(*(high - low), *(last_high - last_low)) / 2:
            self._stride = Vec3(travel)
            self._model.note("its clip travels, so it is kept on the spot")

        steps = POSES_MEASURED if self.loop_seconds else 0
        boxes = [(low, high), *(self._bounds((step + 1) / steps) for step in range(steps))]
        centre = (low + high) / 2
        floor = min(box[0].z for box in boxes)
        own_height = max(box[1].z for box in boxes) - floor
        own_reach = max(
            math.hypot(x.x - centre.x, y.y - centre.y) for box in boxes for x in box for y in box
        )
        scale = 1 / max(own_height / height, own_reach / reach, 1e-3)
        self._fitted.set_scale(scale)
        self._fitted.set_pos(-centre.x * scale, -centre.y * scale, CLEARANCE - floor * scale)
        width, length, _ = (min(max(side * scale * 0.6, 0.1), 0.8) for side in high - low)
        self._shadow = width, length
        return own_height * scale, own_reach * scale

    def _bounds(self, share: float) -> tuple[LPoint3f, LPoint3f]:
        self._pose_at(share)
        low, high = LPoint3f(), LPoint3f()
        self._model.root.calc_tight_bounds(low, high)
        return low, high
