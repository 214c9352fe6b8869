"""The real window shows the painted canvas exactly, and its hints answer the pointer."""

import pytest
from PIL import Image

from gui.pixel_screen import PixelScreen, canvas_box
from models.pixel import atlas
from models.pixel.canvas import HEIGHT, WIDTH, Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite
from scenes.undertale1.rules import script
from scenes.undertale1.rules.pad import Button
from tests.scenes.undertale1.views.moments import MOMENTS, Viewer, picture
from tests.window.inside import run_inside, step

CORE_PROFILE = {"MESA_GL_VERSION_OVERRIDE": "3.2", "MESA_GLSL_VERSION_OVERRIDE": "150"}
OLD_PROFILE = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
# Mesa's other software driver takes the path that a graphics card takes.
PLAIN_PATH = {"GALLIUM_DRIVER": "softpipe"}


@pytest.fixture
def start_still(start, tmp_path):
    """With motion reduced a screen holds still, so every pixel of it is known."""

    def start_still(settings="", **arguments):
        (tmp_path / "data").mkdir()
        (tmp_path / "data" / "settings.toml").write_text(f"reduced_motion = true\n{settings}")
        program = start("undertale1", "--mute", **arguments)
        program.wait_for_text(script.TITLE)
        return program

    return start_still


def painted(name):
    with Viewer() as viewer:
        return MOMENTS[name](viewer).paint(reduced_motion=True)


def wait_for_screen(program, name, size):
    left, top, right, bottom = canvas_box(*size, fill=False)
    blocks = picture(painted(name)).resize((right - left, bottom - top), Image.Resampling.NEAREST)
    page = Image.new("RGB", size, Ink.NIGHT.rgb)
    page.paste(blocks, (left, top))
    program.wait_until(lambda: program.screenshot() == page, f"the exact {name} at {size}")


def test_every_game_pixel_is_a_whole_block_of_its_colour_at_any_size(start_still):
    program = start_still(size=(1280, 720))
    wait_for_screen(program, "title", (1280, 720))
    program.key("z")
    program.xdotool("windowmove", program.window, 0, 0)
    for size in ((320, 180), (961, 541), (363, 640), (1919, 1079), (1920, 1080), (700, 500)):
        program.resize(*size)
        wait_for_screen(program, "meadow", size)


@pytest.mark.parametrize(
    ("env", "prc"),
    [
        (CORE_PROFILE, "gl-version 3 2"),
        (OLD_PROFILE, None),
        (PLAIN_PATH, None),
        (PLAIN_PATH | CORE_PROFILE, "gl-version 3 2"),
    ],
    ids=["core", "2.1", "plain", "plain-core"],
)
def test_other_kinds_of_opengl_show_the_same_pixels(start_still, env, prc):
    program = start_still(size=(660, 370), env=env, prc=prc)
    program.key("z", "x")
    wait_for_screen(program, "menu", (660, 370))


def test_it_fills_or_shrinks_with_no_smoothing(start_still):
    program = start_still('scaling = "fill"', size=(800, 450))
    program.key("z", "x")
    palette = {ink.rgb for ink in Ink}

    def menu_spans_the_window():
        shot = program.screenshot()
        colors = {color for _, color in shot.getcolors(1 << 24)}
        header = shot.getchannel("G").point(lambda green: green == Ink.BRINE.rgb[1]).getbbox()
        return colors <= palette and header and header[2] - header[0] > 0.95 * shot.width

    program.wait_until(menu_spans_the_window)
    program.resize(240, 135)
    program.wait_until(menu_spans_the_window)


def test_hints_answer_a_tap_in_a_window_with_margins(start_still):
    size = (1100, 700)
    program = start_still(size=size)
    left, top, right, _ = canvas_box(*size, fill=False)
    scale = (right - left) / WIDTH
    for name, button, answer in (
        ("title", Button.SAVE, script.ARCHIVE_HEADER),
        ("archive", Button.CONFIRM, script.TITLE),
        ("title", Button.CONFIRM, script.MEADOW_NAME),
        ("meadow", Button.SAVE, script.Flash.WRITTEN),
        ("meadow", Button.MENU, script.SWORDS_HEADER),
        ("menu", Button.LOAD, script.Flash.LOADED),
    ):
        box = next(box for box, target in painted(name).click_targets if target is button)
        program.click(left + box.middle * scale, top + (box.top + box.height / 2) * scale)
        program.wait_for_text(answer)


def overflow_the_atlas(application):
    base = application.context.base
    screen = PixelScreen(base)
    for ink in list(Ink)[1 : 4 + atlas.WIDTH * atlas.HEIGHT // (WIDTH * HEIGHT)]:
        canvas = Canvas()
        canvas.put(Sprite((bytes([ink]) * WIDTH,) * HEIGHT), 0, 0)
        canvas.text(ink.name, 9, 9, Ink.RED)
        screen.show(canvas)
        step(application)
        drawn = screen.buffer.get_screenshot()
        assert (drawn.x_size, drawn.y_size) == (WIDTH, HEIGHT)
        expected = picture(canvas).convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        assert bytes(drawn.get_ram_image_as("RGB")) == expected.tobytes()


def test_the_buffer_is_320x180_and_survives_a_full_atlas(display, tmp_path):
    run_inside(display, tmp_path, overflow_the_atlas)
