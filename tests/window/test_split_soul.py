"""The showcase's picture and its controls, in the real window."""

import colorsys
import statistics
from dataclasses import replace

import pytest
from panda3d.core import ClockObject, WindowProperties
from PIL import Image, ImageChops, ImageStat

from gui.screens import hud
from gui.screens.hud import button_boxes, panel_box, tray_box
from models.aoi_ren.figure import build
from models.geometry.patch import Vec3
from scenes.split_soul import frame_rate
from scenes.split_soul import scene as scene_module
from scenes.split_soul.rendering import compositor, glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.scene import SplitSoulScene
from scenes.split_soul.staged_figure import StagedFigure
from scenes.split_soul.turntable import NUDGE, OPENING_YAW
from tests.window.harness import UNFOCUS, VirtualDisplay, wait_until
from tests.window.inside import run_inside, step, step_until, window_number, xdotool

BLUE, RED = (0x2B, 0x73, 0xFF), (0xE1, 0x3F, 0x4E)
SIZES = [(360, 640), (1280, 720), (2560, 1080), (3840, 2160)]


def show(application, quality, size=(640, 360)):
    """Open the showcase by hand, with time stopped, so that he faces the camera."""
    application.director.close()
    base = application.context.base
    base.clock.set_mode(ClockObject.M_slave)
    options = replace(application.context.options, yaw_given=True)
    scene = SplitSoulScene(
        replace(application.context, options=options), quality, StagedFigure(build())
    )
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


def in_window(size):
    return Framing.fitted(*size, panel_box(*size), tray=tray_box(*size))


def region(image, left, right, bottom, top):
    """The pixels of a part of the picture, given in metres."""
    framing = in_window(image.size)
    box = framing.around([Vec3(left, -0.1, top), Vec3(right, -0.1, bottom)])
    data = image.crop(box).tobytes()
    return list(zip(data[0::3], data[1::3], data[2::3], strict=True))


def lit_colour(pixels):
    brightest = sorted(pixels, key=max)[-len(pixels) // 4 :]
    return tuple(statistics.median(channel) for channel in zip(*brightest, strict=True))


def hue(colour):
    return 360 * colorsys.rgb_to_hsv(*colour)[0]


def check_the_picture(image, tolerance=48):
    for side, wanted in (((0.01, 0.08), BLUE), ((-0.1, -0.03), RED)):
        shown = lit_colour(region(image, *side, 1.68, 1.75))
        assert hue(shown) == pytest.approx(hue(wanted), abs=tolerance / 7), (image.size, shown)
        assert shown == pytest.approx(wanted, abs=tolerance), (image.size, shown)
    red, green, blue = lit_colour(region(image, -0.03, 0.03, 1.53, 1.57))
    assert red > 200 and red > green > blue > 130, "his face, with no glass over it"
    for left in (-0.32, 0.1):
        sandal = region(image, left, left + 0.22, 0.01, 0.07)
        assert any(r > g + 10 > b + 12 and r > 60 for r, g, b in sandal), "a wooden sandal"


def every_size(application, quality):
    scene = show(application, quality)
    assert scene.showcase.quality == quality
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
        assert scene.showcase.quality == quality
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
    compositor.is_software_driver = hud.is_llvmpipe = lambda _: False
    plain, used = drawn()
    assert not used
    # Blending rounds differently, and where two surfaces meet exactly, either may win a pixel.
    differences = ImageChops.difference(quick, plain).convert("L").histogram()
    assert sum(differences[4:]) < 20


def test_the_software_drivers_shortcuts_leave_the_picture_as_it_was(display, tmp_path):
    run_inside(display, tmp_path, shortcuts)


def broken_shaders(application):
    whole, details = glsl.read, []
    StagedFigure.set_detail = lambda self, scale, wait, real=StagedFigure.set_detail: (
        details.append(scale) or real(self, scale, wait)
    )
    for quality, broken, sign in (
        ("pbr", ("caster.vert",), "using lite"),
        ("pbr", (".vert", ".frag"), "did not compile"),
        ("lite", (".vert", ".frag"), "did not compile"),
    ):
        glsl.read = lambda name, broken=broken: "nonsense" if name.endswith(broken) else whole(name)
        scene = show(application, quality)
        assert scene.showcase.quality == "lite"
        check_the_picture(picture(application), tolerance=70)  # Unlit colours are darker.
        assert details[-1] == scene.showcase.view.metre, "lite's own mesh"
        assert sign in (application.context.data_dir / "log.txt").read_text()
        scene.close()


def test_a_shader_that_fails_falls_back_and_is_logged(display, tmp_path):
    run_inside(display, tmp_path, broken_shaders)


def smooth_edges(application):
    """In his layer, the pixels that his outline crosses should be partly covered."""
    layer = show(application, "lite", (1280, 720)).showcase.compositor.figure
    step(application)
    application.context.base.graphicsEngine.extract_texture_data(
        layer.texture, layer.buffer.get_gsg()
    )
    assert tuple(layer.buffer.size) == (2 * layer.box.width, 2 * layer.box.height)
    cover = Image.frombytes(
        "L", tuple(layer.buffer.size), bytes(layer.texture.get_ram_image_as("A"))
    )
    cover = cover.reduce(2).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    shown = picture(application).convert("L").crop(layer.box)
    layer.card.hide()
    change = ImageChops.difference(shown, picture(application).convert("L").crop(layer.box))
    quarter, most = (
        ImageStat.Stat(change, cover.point(lambda a, low=low: 255 * (low < a < low + 30))).mean[0]
        for low in (50, 175)
    )
    assert 1 < quarter < 0.6 * most


def test_lite_has_smooth_edges(display, tmp_path):
    run_inside(display, tmp_path, smooth_edges)


def controls(application):
    application.director.close()
    scene = SplitSoulScene(application.context, "auto", StagedFigure(build()))
    assert scene.showcase.quality == "lite", "this is a software driver"
    turntable, window = scene.turntable, application.context.base.win
    resize(application, (640, 360))

    def do(*words):
        xdotool(*words)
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
    assert turn_from(move(300, 200), press, UNFOCUS, move(500, 200), release) == 0


def test_dragging_the_buttons_and_the_keys_turn_him(display, tmp_path):
    run_inside(display, tmp_path, controls)


def test_dragging_right_turns_his_face_to_the_right_in_the_real_program(start, tmp_path):
    def hair():
        head = region(program.screenshot(), -0.1, 0.1, 1.66, 1.76)
        red, blue = sum(r > b + 40 for r, _, b in head), sum(b > r + 110 for r, _, b in head)
        return red / max(red + blue, 1)

    # He then starts at rest, so it does not matter how long the window takes to show.
    (tmp_path / "settings.toml").write_text("reduced_motion = true")
    program = start("split-soul", "--yaw", 0, data_dir=tmp_path)
    program.wait_until(lambda: 0.2 < hair() < 0.7, "both halves of his hair")
    program.move(300, 200)
    program.mouse_down()
    for _ in range(3):  # The drag starts where the pointer is in the frame that sees the press.
        shown = program.screenshot()
        program.wait_until(lambda shown=shown: program.screenshot() != shown, "another frame")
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
    scene = SplitSoulScene(application.context, "lite", StagedFigure(build()))
    step(application, 10)
    assert scene.turntable.yaw == pytest.approx(OPENING_YAW)
    xdotool("key", "Up")
    step_until(application, lambda: scene.zoom.target, "the key")
    assert scene.zoom.value == scene.zoom.target


def test_with_motion_reduced_he_does_not_spin_by_himself_and_the_camera_cuts(display, tmp_path):
    run_inside(display, tmp_path, calm)


def coming_closer(application):
    scene = show(application, "lite")
    clock = application.context.base.clock
    before = picture(application)

    def settled(zoom):
        def arrived():
            clock.set_frame_time(clock.frame_time + 0.2)
            return scene.zoom.value == pytest.approx(zoom, abs=1e-9)

        step_until(application, arrived, f"a zoom of {zoom}")

    scene.turntable.turn(-scene.turntable.target)
    xdotool("mousemove", 500, 150, "click", "--repeat", 2, 4)
    settled(0.4)
    xdotool("keydown", "Up")
    settled(1)
    xdotool("keyup", "Up")
    assert scene.showcase.view.metre > 3 * in_window(before.size).metre
    x, y = scene.showcase.view.pixel(Vec3(0, -0.1, 1.55))
    red, green, blue = picture(application).getpixel((x + 12, y))
    assert red > 170 and red > green > blue, "his cheek"
    xdotool("click", "--repeat", 5, 5)
    settled(0)
    pedestal = in_window(before.size).around([Vec3(-0.3, -0.8, 0), Vec3(0.3, -0.8, -0.1)])
    difference = ImageChops.difference(before, picture(application)).crop(pedestal)
    assert max(ImageStat.Stat(difference).mean) < 2, "the stage is drawn again in its place"


def test_the_wheel_and_the_keys_come_in_to_a_portrait_and_go_back(display, tmp_path):
    run_inside(display, tmp_path, coming_closer)


def flick(application):
    scene = show(application, "lite")
    clock = application.context.base.clock

    def frame_after(*words):
        xdotool(*words)
        clock.set_frame_time(clock.frame_time + 1 / 60)
        step(application, 1)

    def coasted(pause):
        frame_after("mousemove", 200, 200, "mousedown", 1)
        step(application, 4)
        for x in [*range(220, 400, 20), *[380] * pause]:
            frame_after("mousemove", x, 200)
        frame_after("mouseup", 1)
        step(application, 4)
        let_go = scene.turntable.target
        clock.set_frame_time(clock.frame_time + 10)
        step(application)
        return scene.turntable.target - let_go

    assert coasted(pause=5) == 0
    assert coasted(pause=0) > 2


def test_he_runs_on_when_let_go_in_the_middle_of_a_fast_drag(display, tmp_path):
    run_inside(display, tmp_path, flick)


def slow_gpu(application):
    scene_module.is_software_driver = lambda _: False
    clock = application.context.base.clock
    for quality, rate, ends_in in (("auto", 50, "pbr"), ("pbr", 5, "pbr"), ("auto", 5, "lite")):
        frame_rate.JUDGED_SECONDS = 7.5 / rate
        scene = show(application, quality, (320, 240))
        assert scene.showcase.quality == "pbr"
        for _ in range(9):
            clock.set_frame_time(clock.frame_time + 1 / rate)
            step(application, 1)
        assert scene.showcase.quality == ends_in
        if ends_in == "pbr":
            scene.close()
    scene.turntable.spinning = False
    scene.turntable.yaw = scene.turntable.target = 0
    resize(application, (640, 360))
    check_the_picture(picture(application))
    log = (application.context.data_dir / "log.txt").read_text()
    assert log.count("drew 5 frames a second; using lite") == 1


def test_auto_falls_from_pbr_to_lite_on_a_slow_gpu(display, tmp_path):
    run_inside(display, tmp_path, slow_gpu)


def upheavals(application):
    """Whatever is drawn once is there again after each of them."""
    scene = show(application, "lite")
    window, before = application.context.base.win, picture(application)
    outputs = len(application.context.base.graphicsEngine.windows)
    number = window_number(application)

    def fullscreen(wanted):
        size = (1920, 1080) if wanted else (640, 360)
        window.request_properties(WindowProperties(size=size, fullscreen=wanted))
        step_until(application, lambda: tuple(window.size) == size, "fullscreen")
        if wanted:
            check_the_picture(picture(application))

    def minimise(wanted):
        xdotool("windowminimize" if wanted else "windowactivate", number)
        step_until(application, lambda: window.get_properties().minimized == wanted, "minimising")

    for change in (fullscreen, minimise):
        change(True)
        change(False)
        resize(application, (500, 700))
        resize(application, (640, 360))
        assert max(ImageStat.Stat(ImageChops.difference(before, picture(application))).mean) < 0.5
    assert len(application.context.base.graphicsEngine.windows) == outputs
    scene.close()


def test_the_picture_is_whole_after_fullscreen_minimising_and_resizing(display, tmp_path):
    run_inside(display, tmp_path, upheavals)
