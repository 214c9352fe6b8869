"""A mesh made from numbers, turned by a task: python -m docs.examples.turntable"""

from math import cos, sin, tau

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d import core

PROFILE = [(0.0, -1.0), (0.5, -1.0), (0.9, -0.2), (0.7, 0.4), (0.25, 0.7), (0.4, 1.1)]  # Radius, z.
SIDES = 7
DEGREES_A_SECOND = 40


def vase() -> core.GeomNode:
    """A GeomNode holds Geoms. A Geom is a table of vertices, and triangles that index it."""
    columns = core.GeomVertexFormat.get_v3c4()  # Three numbers for a position, four for a colour.
    vertices = core.GeomVertexData("vase", columns, core.Geom.UH_static)  # Never changed again.
    position = core.GeomVertexWriter(vertices, "vertex")
    colour = core.GeomVertexWriter(vertices, "color")
    for radius, z in PROFILE:
        for side in range(SIDES):
            angle = tau * side / SIDES
            position.add_data3(radius * cos(angle), radius * sin(angle), z)
            colour.add_data4(side % 2, 0.4 + 0.3 * z, 1 - side % 2, 1)

    triangles = core.GeomTriangles(core.Geom.UH_static)
    for first in range(0, SIDES * (len(PROFILE) - 1), SIDES):  # The first vertex of each ring.
        for side in range(SIDES):
            left, right = first + side, first + (side + 1) % SIDES
            # A triangle shows from the side where its corners run anticlockwise.
            triangles.add_vertices(left, right, right + SIDES)
            triangles.add_vertices(left, right + SIDES, left + SIDES)

    geom = core.Geom(vertices)
    geom.add_primitive(triangles)
    node = core.GeomNode("vase")
    node.add_geom(geom)
    return node


def turn(task: Task) -> int:
    """The heading is a function of time, so the speed is the same at any frame rate."""
    model.set_h(DEGREES_A_SECOND * task.time)
    return Task.DS_cont  # Run again in the next frame.


base = ShowBase()
base.set_background_color(0.03, 0.04, 0.08)
model = base.render.attach_new_node(vase())
model.set_y(6)  # The camera looks along +Y, with Z up.
base.task_mgr.add(turn)
base.run()
