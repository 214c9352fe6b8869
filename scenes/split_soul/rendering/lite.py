"""The lite renderer's stage: lit at each vertex, with a shadow made from the figure's picture."""

from panda3d.core import LMatrix4f, LVecBase4f, NodePath, PandaNode

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.geometry.shapes import UP
from models.scenery import stage
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.compositor import Compositor
from scenes.split_soul.rendering.lighting import Lighting, light_up
from scenes.split_soul.rendering.shadows import FloorShadow

PENUMBRA = 0.06  # Metres.
SILHOUETTE_SIZE = (96, 40)
SHADOW_COLOUR = (0.03, 0.04, 0.09, 0.64)  # Premultiplied.


class LiteStage:
    """The moon is behind the figure, so it sees much the same outline as the camera does. The
    figure's picture is treated as a cut-out that stands between its feet, and is laid on the floor.
    That needs no second drawing of the mesh."""

    def __init__(self, compositor: Compositor, lighting: Lighting) -> None:
        self._compositor = compositor
        scene: NodePath[PandaNode] = NodePath("stage")
        scene.attach_new_node(stage.pedestal())
        if glsl.shade(
            scene, compositor.host.get_gsg(), "stage.vert", "stage.frag", lighting.defines
        ):
            light_up(scene, lighting)
        compositor.add_stage(scene, stage.outline(), samples=2, is_still=True)

        moon = lighting.lamps[0].source
        self._throw = UP - moon / moon.z  # Where the shadow of a point one metre up falls.
        self._shadow = FloorShadow(
            compositor, "silhouette", SILHOUETTE_SIZE, SHADOW_COLOUR, stage.RADIUS
        )

    def follow(self, feet: list[Vec3], hulls: Floats) -> None:
        """The figure's feet and hulls are in the world."""
        xs, top = hulls[..., 0], max(float(hulls[..., 2].max()), 0.01)
        left, right = float(xs.min()) - PENUMBRA, float(xs.max()) + PENUMBRA
        centre, radius = (left + right) / 2, (right - left) / 2
        middle = sum(feet, Vec3(0)) / max(len(feet), 1)
        apart = feet[0] - middle if feet else Vec3(0)
        # From the side, a cut-out cannot stand on both feet, so it eases to stand between them.
        slope = apart.x * apart.y / (apart.x**2 + 0.003)
        across = Vec3(1, slope, 0) * radius
        foot = Vec3(centre, middle.y + slope * (centre - middle.x), 0)
        # The shadow of anything higher would fall past the edge of the stage.
        height = min(top, (stage.RADIUS + abs(foot.y) + abs(across.y)) / -self._throw.y)

        def standing(up: Vec3, depth: Vec3) -> LMatrix4f:
            """From a card whose X and Z run from -1 to 1, to the world."""
            half = up * height / 2
            rows = (across, 0), (depth, 0), (half, 0), (foot + half, 1)
            return LMatrix4f(*(LVecBase4f(*row) for row in rows))

        layer = self._compositor.figure
        to_view = LMatrix4f(layer.camera.get_mat())
        to_view.invert_in_place()
        to_picture = to_view * layer.camera.node().get_lens().get_projection_mat()
        self._shadow.card.set_mat(standing(self._throw, UP))
        self._shadow.source.set_shader_inputs(
            picture=layer.texture,
            to_picture=standing(UP, Vec3(0, 1, 0)) * to_picture,
            size=(radius, height),
        )

    def close(self) -> None:
        self._shadow.close()
