"""A 320x180 buffer, shown on a card with sharp pixels: python -m docs.examples.pixel_buffer"""

from direct.interval.LerpInterval import LerpHprInterval
from direct.showbase.ShowBase import ShowBase
from panda3d import core

WIDTH, HEIGHT, SCALE = 320, 180, 3

core.load_prc_file_data("", f"win-size {WIDTH * SCALE} {HEIGHT * SCALE}")
core.load_prc_file_data("", "textures-power-2 none")  # Or the buffer is padded to 512x256.
base = ShowBase()
assert base.win  # For type checkers: a ShowBase may have no window.

# A buffer is a window that nobody sees. What is drawn there ends up in a texture.
texture = core.Texture()
texture.set_magfilter(core.SamplerState.FT_nearest)
buffer = base.win.make_texture_buffer("canvas", WIDTH, HEIGHT, texture)
buffer.set_clear_color((0.03, 0.04, 0.08, 1))

# It has a scene of its own, and a camera with no perspective, for which a unit is a pixel.
scene = core.NodePath("scene")
lens = core.OrthographicLens()
lens.set_film_size(WIDTH, HEIGHT)
lens.set_near_far(-1, 1)
camera = scene.attach_new_node(core.Camera("camera", lens))
buffer.make_display_region().set_camera(camera)

cards = core.CardMaker("card")
cards.set_frame(-40, 40, -40, 40)
square = scene.attach_new_node(cards.generate())
square.set_color(1, 0.2, 0.3, 1)
LerpHprInterval(square, duration=8, hpr=core.Vec3(0, 0, 360)).loop()

# render2d runs from -1 to 1 across the window, so this card fills it.
cards.set_frame_fullscreen_quad()
base.render2d.attach_new_node(cards.generate()).set_texture(texture)
base.run()
