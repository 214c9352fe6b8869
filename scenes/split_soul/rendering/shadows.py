"""Soft shadows that are painted on the stone."""

from math import atan2, degrees

from panda3d.core import BitMask32, GraphicsStateGuardian, NodePath, PandaNode, TransparencyAttrib

from models.scenery import sky
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.lighting import KEY

SHADOW_CAMERA = BitMask32.bit(1)


def contact_shadow(
    gsg: GraphicsStateGuardian, darkness: float, width: float, length: float
) -> "NodePath[PandaNode]":
    """A soft shadow that lies on the stone."""
    root = NodePath("contact_shadow")
    root.attach_new_node(sky.shadow(darkness)).set_pos_hpr_scale(
        (0, 0, 0.001), (0, -90, 0), (width, 1, length)
    )
    glsl.shade(root, gsg, "paint.vert", "paint.frag")
    root.set_transparency(TransparencyAttrib.M_alpha)
    root.set_two_sided(True)
    root.set_depth_write(False)
    root.hide(SHADOW_CAMERA)
    return root


def cast_shadow(
    gsg: GraphicsStateGuardian, darkness: float, width: float, length: float
) -> "NodePath[PandaNode]":
    """A blot that points away from the key light, however its parent turns."""
    root = NodePath("cast_shadow")
    root.set_compass()
    shadow = contact_shadow(gsg, darkness, width, length)
    shadow.reparent_to(root)
    shadow.set_h(degrees(atan2(KEY.source.x, -KEY.source.y)))
    shadow.set_y(shadow, length * 0.75)
    return root
