"""The showcase's picture and its controls, in the real window."""

import colorsys
import statistics
import subprocess

import pytest
from panda3d.core import ClockObject, WindowProperties
from PIL import Image, ImageChops, ImageStat

from gui.screens import hud
from gui.screens.hud import button_boxes, panel_box
from models.geometry.patch import Vec3
from scenes.split_soul.rendering import glsl, lite
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.scene import SplitSoulScene
from scenes.split_soul.turntable import NUDGE
from tests.window.harness import VirtualDisplay, wait_until
from tests.window.inside import run_inside, step

BLUE, RED = (0x2B, 0x73, 0xFF), (0xE1, 0x3F, 0x4E)
SIZES = [(360, 640), (1280, 720), (2560, 1080), (3840, 2160)]


def show(application, quality, size=(640, 360)):
    """Open the showcase by hand, with time stopped, so that he faces the camera."""
    application.director.close()
    base = application.context.base
    base.clock.set_mode(ClockObject.M_slave)
    scene = SplitSoulScene(application.context, quality)
    resize(application, size)
    return scene


def resize(application, size):
    window = application.context.base.win
    properties = WindowProperties(size=size, origin=(0, 0))
    window.request_properties(properties)
    wait_until(lambda: step(application, 1) or tuple(window.size) == size)


def picture(application):
    step(application, 4)
    texture = application.context.base.win.get_screenshot()
    size = texture.get_x_size(), texture.get_y_size()
    return Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)


def region(image, left, right, bottom, top):
    """The pixels of a part of the picture, given in metres."""
    framing = Framing.fitted(*image.size, panel_box(*image.size))
    box = framing.around([Vec3(left, -0.1, top), Vec3(right, -0.1, bottom)])
    data = image.crop(box).tobytes()
    return list(zip(data[0::3], data[1::3], data[2::3], strict=True))


def lit_colour(pixels):
    brightest = sorted(pixels, key=max)[-len(pixels) // 4 :]
    return tuple(statistics.median(channel) for channel in zip(*brightest, strict=True))


def hue(colour):
    return 360 * colorsys.rgb_to_hsv(*colour)[0]


def check_the_picture(image):
    for side, wanted in (((0.01, 0.08), BLUE), ((-0.1, -0.03), RED)):
        shown = lit_colour(region(image, *side, 1.68, 1.75))
        assert hue(shown) == pytest.approx(hue(wanted), abs=7), (image.size, shown)
        assert shown == pytest.approx(wanted, abs=48), (image.size, shown)
    red, green, blue = lit_colour(region(image, -0.03, 0.03, 1.53, 1.57))
    assert red > 200 and red > green > blue > 130, "his face, with no glass over it"
    for left in (-0.27, 0.15):
        sandal = region(image, left, left + 0.12, 0.01, 0.06)
        assert any(r > g + 10 > b + 20 and r > 70 for r, g, b in sandal), "a wooden sandal"


def every_size(application, quality):
    scene = show(application, quality)
    assert scene.showcase.renderer.name == quality
    for size in SIZES:
        resize(application, size)
        check_the_picture(picture(application))


def lite_at_every_size(application):
    every_size(application, "lite")


def pbr_at_every_size(application):
    every_size(application, "pbr")


@pytest.mark.parametrize("scenario", [lite_at_every_size, pbr_at_every_size])
def test_his_colours_head_and_feet_show_at_every_size(tmp_path, scenario):
    display = VirtualDisplay((3840, 2160))
    try:
        run_inside(display, tmp_path, scenario)
    finally:
        display.close()


def both_renderers(application):
    pictures = []
    for quality in ("lite", "pbr"):
        scene = show(application, quality)
        assert scene.showcase.renderer.name == quality
        pictures.append(picture(application))
        check_the_picture(pictures[-1])
        scene.close()
    figure = (250, 10, 390, 310)
    difference = ImageChops.difference(*pictures).crop(figure)
    assert 0 < max(ImageStat.Stat(difference).mean) < 6
    log = application.context.data_dir / "log.txt"
    assert not log.exists() or "shader" not in log.read_text()


@pytest.mark.parametrize(("gl", "glsl_version"), [("2.1", "120"), ("3.2", "150"), ("4.1", "410")])
def test_both_renderers_give_one_picture_on_old_and_core_opengl(
    display, tmp_path, gl, glsl_version
):
    (tmp_path / "core.prc").write_text("" if gl == "2.1" else "gl-version 3 2")
    display.env |= {
        "MESA_GL_VERSION_OVERRIDE": gl,
        "MESA_GLSL_VERSION_OVERRIDE": glsl_version,
        "PANDA_PRC_PATH": str(tmp_path),
    }
    run_inside(display, tmp_path, both_renderers)


def shortcuts(application):
    """Without a GPU, lite draws its backdrop early and the HUD's panel once."""

    def drawn():
        scene = show(application, "lite", (1280, 720))
        image = picture(application)
        outputs = {output.name for output in application.context.base.graphicsEngine.windows}
        scene.close()
        return image, outputs & {"underlay", "snapshot"}

    quick, used = drawn()
    assert used == {"underlay", "snapshot"}
    lite.is_software_driver = hud.is_llvmpipe = lambda _: False
    plain, used = drawn()
    assert not used
    # Blending rounds differently, and where two surfaces meet exactly, either may win a pixel.
    differences = ImageChops.difference(quick, plain).convert("L").histogram()
    assert sum(differences[4:]) < 20


def test_the_software_drivers_shortcuts_leave_the_picture_as_it_was(display, tmp_path):
    run_inside(display, tmp_path, shortcuts)


def broken_shaders(application):
    whole = glsl.read
    for quality, broken, sign in (
        ("pbr", ("pbr.glsl",), "using lite"),
        ("pbr", (".glsl", ".frag"), "did not compile"),
        ("lite", (".glsl", ".frag"), "did not compile"),
    ):
        glsl.read = lambda name, broken=broken: "nonsense" if name.endswith(broken) else whole(name)
        scene = show(application, quality)
        assert scene.showcase.renderer.name == "lite"
        check_the_picture(picture(application))
        assert sign in (application.context.data_dir / "log.txt").read_text()
        scene.close()


def test_a_shader_that_fails_falls_back_and_is_logged(display, tmp_path):
    run_inside(display, tmp_path, broken_shaders)


def smooth_edges(application):
    """Against the moon, each row of the sword's slanted handle should pass through a grey."""
    show(application, "lite", (1280, 720))
    image = picture(application).convert("L")
    framing = Framing.fitted(1280, 720, panel_box(1280, 720))
    box = framing.around([Vec3(-0.38, 0.07, 1.69), Vec3(-0.25, 0.07, 1.58)])
    blended = 0
    for y in range(box.top, box.bottom):
        row = (image.getpixel((x, y)) for x in range(box.left, box.right))
        blended += next((value for value in row if value < 185), 0) > 70
    assert blended > 0.4 * box.height


def test_lite_has_smooth_edges(display, tmp_path):
    run_inside(display, tmp_path, smooth_edges)


def controls(application):
    application.director.close()
    scene = SplitSoulScene(application.context, "auto")
    assert scene.showcase.renderer.name == "lite", "this is a software driver"
    turntable, window = scene.turntable, application.context.base.win
    resize(application, (640, 360))

    def do(*words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        step(application, 4)

    def turn_from(*actions):
        before = turntable.target
        for action in actions:
            do(*action)
        return turntable.target - before

    def move(x, y):
        return "mousemove", round(x), round(y)

    press, release = ("mousedown", 1), ("mouseup", 1)
    handle = window.get_window_handle().get_int_handle()
    do("windowfocus", "--sync", handle)
    assert turn_from(move(400, 200)) > 0, "he spins by himself"
    do("click", 1)
    assert turn_from(move(300, 200)) == 0, "until the first press"

    assert turn_from(press, move(400, 250), release, move(500, 250)) == pytest.approx(1.8, abs=0.1)
    assert turn_from(move(*panel_box(640, 360).centre), press, move(20, 80), release) < -1
    assert turn_from(move(600, 200), press, move(900, 200), release) > 5, "on, outside the window"
    for way, box in button_boxes(640, 360).items():
        assert turn_from(move(*box.centre), press, move(100, 200), release) == pytest.approx(
            way * NUDGE
        )
    for key, way in (("Left", -1), ("d", 1)):
        assert turn_from(("key", key)) == pytest.approx(way * NUDGE)

    do("keydown", "Right")
    held_from = turntable.target
    wait_until(lambda: step(application) or turntable.target > held_from + 0.5, "a held key")
    do("keyup", "Right")
    assert turn_from(move(300, 200), press, ("windowfocus", 0), move(500, 200), release) == 0


def test_dragging_the_buttons_and_the_keys_turn_him(display, tmp_path):
    run_inside(display, tmp_path, controls)


def test_dragging_right_turns_his_face_to_the_right_in_the_real_program(start, tmp_path):
    def hair():
        head = region(program.screenshot(), -0.1, 0.1, 1.66, 1.76)
        return sum(r > b + 40 for r, _, b in head) / len(head)

    # He then starts at rest, so it does not matter how long the window takes to show.
    (tmp_path / "settings.toml").write_text("reduced_motion = true")
    program = start("split-soul", data_dir=tmp_path)
    program.wait_until(lambda: 0.2 < hair() < 0.7, "both halves of his hair")
    program.move(300, 200)
    program.mouse_down()
    for x in range(305, 390, 5):
        program.move(x, 200)
    program.mouse_up()
    program.wait_until(lambda: hair() > 0.8, "his right side, which is red")
    for way, sign in ((-1, lambda: hair() < 0.7), (1, lambda: hair() > 0.8)):
        for _ in range(6):
            program.click(*button_boxes(640, 360)[way].centre)
        program.wait_until(sign, f"six presses of button {way}")
    assert program.stderr == ""


def calm(application):
    application.director.close()
    application.context.settings.reduced_motion = True
    scene = SplitSoulScene(application.context, "lite")
    step(application, 10)
    assert scene.turntable.yaw == 0


def test_with_motion_reduced_he_does_not_spin_by_himself(display, tmp_path):
    run_inside(display, tmp_path, calm)
