"""The `render` command, run as a person would run it, with no X server."""

import itertools
import os
import signal
import subprocess
import sys
from functools import partial
from statistics import mean

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageStat

from models.geometry.patch import Vec3
from scenes.split_soul.rendering.framing import Framing
from tests.models.gltf_io.files import SQUARE, SQUARE_INDICES, File, box, triangle
from tests.scenes.split_soul.headless import ENVIRONMENT, python, require_egl
from tests.window.harness import MAIN

pytestmark = pytest.mark.graphics

# The real command, with 12 frames to a turn instead of 200.
FEW_FRAMES = (
    "import sys, main; from scenes.split_soul.offline import loops; "
    "loops.FRAME_MILLISECONDS = 1000; sys.exit(main.main())"
)


@pytest.fixture
def run(tmp_path):
    (tmp_path / "out").mkdir()

    def run(name, *options, command="render", **keywords):
        words = [command, tmp_path / "out" / name, "--data-dir", tmp_path / "data", *options]
        return python("-c", FEW_FRAMES, *words, **keywords)

    return run


@pytest.fixture
def render(run, tmp_path):
    require_egl()

    def render(name, *options):
        done = run(name, *options)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        return Image.open(tmp_path / "out" / name)

    return render


@pytest.fixture
def flag(tmp_path):
    """A model that is quick to draw, and looks different from every side."""
    file = File()
    for colour, turn in (((1, 0, 0, 1), (0, 0, 0, 1)), ((0, 1, 0, 1), (0, 0.7071, 0, 0.7071))):
        look = {"pbrMetallicRoughness": {"baseColorFactor": colour}, "doubleSided": True}
        mesh = file.mesh(SQUARE, SQUARE_INDICES, material=file.add("materials", **look))
        file.node(mesh=mesh, rotation=turn)
    return file.glb(tmp_path / "flag.glb")


def where(picture, test):
    rgba = picture.convert("RGBA").load()
    return [at for at in itertools.product(*map(range, picture.size)) if test(*rgba[at])]


def hair_sides(picture):
    """The mean x of his blue and of his red hair."""
    head = picture.crop((0, 0, picture.width, picture.height // 8))
    blue = where(head, lambda r, g, b, a: a > 200 and b > 150 > 2 * r)
    red = where(head, lambda r, g, b, a: a > 200 and r > 150 > 1.5 * b)
    return [sum(x for x, _ in found) / len(found) for found in (blue, red)]


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_a_still_faces_the_camera_under_a_sky_with_no_bands(render):
    picture = render("still é.PNG", "--size", "301x203")
    assert (picture.format, picture.mode, picture.size) == ("PNG", "RGB", (301, 203))
    blue, red = hair_sides(picture.crop((130, 0, 171, 203)))
    assert red < 20.5 < blue
    sky = [picture.getpixel((295, y)) for y in range(100)]
    assert max(len(list(run)) for _, run in itertools.groupby(sky)) < 8


def test_zoom_comes_in_to_a_portrait_and_time_picks_the_moment(render):
    def skin(picture):
        return len(where(picture, lambda r, g, b, a: r > 190 and r > g + 12 > b + 12 > 140))

    far, near = (render(f"{zoom}.png", "--size", "160x160", "--zoom", zoom) for zoom in (0, 100))
    assert skin(near) > 5 * skin(far) > 0
    later, looped = (render(f"{t}.png", "--size", "160x160", "--time", t) for t in (2, 14))
    assert difference(later, far) > 3 * difference(later, looped)


def test_the_moon_lights_the_edge_that_faces_it_and_lays_his_shadow_on_the_stone(render, tmp_path):
    file = File()
    black = {"baseColorFactor": (0.01, 0.01, 0.01, 1), "metallicFactor": 0}
    look = file.add("materials", pbrMetallicRoughness=black, doubleSided=True)
    post = file.mesh(SQUARE, SQUARE_INDICES, material=look)
    file.node(mesh=post, scale=(0.2, 1.8, 1), translation=(-0.1, 0, 0))
    picture = render("a.png", "--size", "400x460", "--model", file.glb(tmp_path / "a.glb"))
    framing = Framing.fitted(400, 460, stature=1.8)

    def along(left, right, y, z):
        box = framing.around([Vec3(left, y, z), Vec3(right, y, z)])
        return list(picture.convert("L").crop(box._replace(bottom=box.top + 1)).tobytes())

    assert max(along(-0.11, -0.08, 0, 1.6)) > 30 + max(along(0.08, 0.11, 0, 1.6))
    left, shadow, right = (mean(along(x - 0.03, x + 0.03, -0.4, 0)) for x in (-0.1, 0.12, 0.34))
    assert shadow < 0.7 * min(left, right)


def test_a_still_has_the_key_lights_shadow(render, tmp_path):
    file = File()
    look = file.add("materials", pbrMetallicRoughness={"metallicFactor": 0}, doubleSided=True)
    wall = file.mesh(SQUARE, SQUARE_INDICES, material=look)
    file.node(mesh=wall)
    file.node(mesh=wall, scale=(0.3, 0.3, 1), translation=(0.65, 0.65, 0.5))
    picture = render(
        "a.png", "--size", "100x100", "--transparent", "--model", file.glb(tmp_path / "a.glb")
    )
    greys = sorted(r for r, _, _, a in np.asarray(picture).reshape(-1, 4).tolist() if a == 255)
    assert greys[100] < greys[len(greys) // 2] - 25


def test_the_stage_takes_the_shadow_of_the_real_shape(render, tmp_path):
    """The camera sees this board edge-on, so a shadow made from its picture would be a line."""
    file = File()
    board = file.mesh(SQUARE, SQUARE_INDICES, material=file.add("materials", doubleSided=True))
    file.node(mesh=board, scale=(0.7, 1.8, 1), translation=(-0.35, 0, 0))
    options = "--size", "400x460", "--model", file.glb(tmp_path / "a.glb"), "--yaw", 90
    picture = render("a.png", *options).convert("L")
    framing = Framing.fitted(400, 460, stature=1.8)
    lit, shadow = (picture.getpixel(framing.pixel(Vec3(x, -0.22, 0))) for x in (-0.1, 0.1))
    assert 0.35 * lit < shadow < 0.75 * lit


@pytest.fixture
def grey_card(tmp_path):
    file = File()
    grey = {"baseColorFactor": (0.18, 0.18, 0.18, 1), "metallicFactor": 0}
    look = file.add("materials", pbrMetallicRoughness=grey)
    file.node(mesh=file.mesh(box((0, 0, 0), (0.8, 1, 0.1)), material=look))
    return "--size", "120x120", "--model", file.glb(tmp_path / "card.glb")


@pytest.mark.parametrize("options", [["--backdrop", "studio"], ["--transparent"]], ids=str)
def test_a_grey_card_is_grey_and_so_is_all_round_it(render, grey_card, options):
    pixels = np.asarray(render("a.png", *grey_card, *options).convert("RGB"), int)
    assert np.ptp(pixels, axis=2).max() == 0
    assert pixels[50, 60, 0] == pytest.approx(118, abs=12)  # 18% grey, in sRGB.


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_a_flat_backdrop_is_exactly_its_colour_but_for_a_shadow_at_the_foot(
    render, grey_card, name
):
    pixels = np.asarray(render(name, *grey_card, "--backdrop", "3a7bd5").convert("RGB"), int)
    assert (pixels[:4] == (0x3A, 0x7B, 0xD5)).all() and (pixels[:70, :2] == pixels[0, 0]).all()
    assert np.ptp(pixels[60, 60]) < 9  # The backdrop does not tint the card.
    below = pixels[60:, 60]
    assert below[below[:, 2] > 2 * below[:, 0], 2].min() < 0xD5 - 20


def test_a_long_low_figure_fills_a_still(render, tmp_path):
    file = File()
    file.node(mesh=file.mesh(SQUARE, SQUARE_INDICES), scale=(4, 1, 1))
    options = "--size", "320x180", "--backdrop", "00ff00", "--model", file.glb(tmp_path / "a.glb")
    green = np.asarray(render("a.png", *options), int) @ (-1, 1, 0)
    assert (green[90] < 50).sum() > 0.9 * 320


def test_no_turn_is_one_loop_of_the_clip_at_its_own_speed(render, tmp_path):
    file = File()
    look = file.add("materials", pbrMetallicRoughness={"baseColorFactor": (1, 0, 0, 1)})
    node = file.node(mesh=file.mesh(SQUARE, SQUARE_INDICES, material=look))
    file.clip((node, "scale", (0, 0.75, 1.5), [(1, 1, 1), (1, 0.5, 1), (1, 1, 1)]))
    options = "--size", "80x80", "--backdrop", "000000", "--model", file.glb(tmp_path / "a.glb")
    loop = render("a.gif", "--no-turn", *options)
    frames = [
        (loop.seek(index) or loop.convert("RGB").getbbox(), loop.info["duration"])
        for index in range(loop.n_frames)
    ]
    boxes, durations = zip(*frames, strict=True)
    assert sum(durations) == 1500
    assert len({(left, right) for left, _, right, _ in boxes}) <= 2  # It does not turn.
    assert boxes[1][1] > boxes[0][1] + 10


def test_transparent_from_behind_is_the_figure_alone(render):
    picture = render("back.png", "--size", "200x260", "--transparent", "--yaw", "-180")
    left, top, right, bottom = picture.getchannel("A").getbbox()
    assert 0 < left < right < 200
    assert 0 < top < bottom - 180 < 80
    assert picture.getpixel((100, bottom - 3))[3] == 0  # No stone between his feet.
    blue, red = hair_sides(picture)
    assert blue < red


def test_transparent_edges_are_smooth_and_keep_their_colour(render, tmp_path):
    file = triangle()
    look = {"pbrMetallicRoughness": {"baseColorFactor": (0.5, 0.2, 0.05, 1)}}
    file.json["materials"] = [look | {"extensions": {"KHR_materials_unlit": {}}}]
    file.json["meshes"][0]["primitives"][0]["material"] = 0
    picture = render(
        "a.png", "--size", "90x90", "--transparent", "--model", file.glb(tmp_path / "a.glb")
    )
    edge = [picture.getpixel(at) for at in where(picture, lambda r, g, b, a: 40 < a < 215)]
    assert len(edge) > 40
    assert [pixel[:3] for pixel in edge] == [pytest.approx((188, 124, 63), abs=8)] * len(edge)


def test_the_sheet_has_four_views_of_one_height_and_the_swatches(render):
    picture = render("sheet.png", "--sheet", "--transparent", "--size", "800x450")
    body = picture.crop((62, 80, 648, 403)).getchannel("A").point(lambda a: 255 * (a > 200))
    columns = [body.crop((x, 0, x + 1, body.height)).getbbox() for x in range(body.width)]
    views = [list(run) for seen, run in itertools.groupby(columns, bool) if seen]
    assert len(views) == 4
    tops = [min(box[1] for box in view) for view in views]
    assert max(tops) - min(tops) <= 2
    assert min(max(box[3] for box in view) for view in views) - max(tops) > 250
    header = {colour[:3] for _, colour in picture.crop((400, 0, 800, 60)).getcolors(1 << 16)}
    assert {(0x2B, 0x73, 0xFF), (0xE1, 0x3F, 0x4E)} <= header
    assert picture.crop((28, 35, 130, 62)).getchannel("A").getextrema() == (0, 255)  # His name.


@pytest.mark.parametrize("size", ["1x1", "3x700"])
@pytest.mark.parametrize("options", [[], ["--sheet"]])
def test_any_small_size_works(render, flag, size, options):
    picture = render("small.png", "--size", size, "--model", flag, *options)
    assert "{}x{}".format(*picture.size) == size


@pytest.mark.parametrize("name", ["turn.gif", "turn.webp"])
def test_a_turn_loops_with_no_jump(render, flag, name):
    loop = render(name, "--size", "80x80", "--model", flag)
    assert (loop.n_frames, loop.info["loop"]) == (12, 0)
    frames = [loop.seek(index) or loop.convert("RGB") for index in range(12)]
    assert loop.info["duration"] == 1000
    *steps, seam = map(difference, frames, frames[1:] + frames[:1])
    assert 0.7 * min(steps) < seam < 1.3 * max(steps)
    # One frame past the end is the start again, and a quarter of the way is a quarter turn.
    for index, yaw in ((0, 360), (3, 90)):
        still = render("still.png", "--size", "80x80", "--model", flag, "--yaw", yaw)
        assert min(frames, key=lambda frame: difference(frame, still)) is frames[index]


def test_a_frame_does_not_depend_on_the_one_drawn_before_it(flag):
    require_egl()
    script = f"""if True:
        from pathlib import Path
        from config.command_line import CommandLine
        from scenes.split_soul.staged_figure import stage_figure
        from scenes.split_soul.offline import headless, render
        figure = stage_figure(CommandLine(model=Path({str(flag)!r})))
        context = headless.HeadlessContext()
        with render.pictures(context, figure, render.Shot((80, 80), spin=0.5)) as picture_at:
            first, other, again = (picture_at(seconds).tobytes() for seconds in (0, 3, 0))
        print(first == again, first == other)"""
    assert python("-c", script).stdout == "True False\n"


def test_a_model_whose_shader_fails_is_drawn_unlit_with_a_line_in_the_log(tmp_path, flag):
    require_egl()
    script = """if True:
        import main
        from scenes.split_soul.rendering import glsl
        read = glsl.read
        glsl.read = lambda name: read(name) + "broken" * (name == "figure.frag")
        main.main()"""
    words = ["render", tmp_path / "a.png", "--model", flag, "--size", "60x60", "--transparent"]
    assert python("-c", script, *words, "--data-dir", tmp_path).stderr == ""
    assert len(where(Image.open(tmp_path / "a.png"), lambda r, g, b, a: r > 200 > 9 * g)) > 200
    assert "figure.frag did not compile" in (tmp_path / "log.txt").read_text()


# Runs the command with little memory left from the moment that the named method is called.
SHORT_OF_MEMORY = """if True:
    import resource, sys, main
    from panda3d.core import Texture
    from scenes.split_soul.offline.headless import HeadlessContext, RenderTarget

    def starved(self, *arguments, **keywords):
        used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + {1} * 2**20,) * 2)
        if isinstance(self, RenderTarget):
            texture.setup_2d_texture(16384, 16384, Texture.T_unsigned_byte, Texture.F_rgba)
            texture.prepare(self.buffer.get_gsg().prepared_objects)
        return real(self, *arguments, **keywords)

    texture, real = Texture(), {0}
    {0} = starved
    sys.exit(main.main())"""


@pytest.mark.skipif(sys.platform != "linux", reason="limits a software driver's memory")
@pytest.mark.parametrize(
    ("method", "size", "spare_mb"),
    [
        ("HeadlessContext._start_opengl", 20, 20),
        ("HeadlessContext.render_target", 4096, 400),
        ("RenderTarget.picture", 20, 400),
    ],
)
def test_a_driver_buffer_or_texture_that_finds_no_memory_says_what_to_make_smaller(
    tmp_path, flag, method, size, spare_mb
):
    require_egl()
    words = ["render", tmp_path / "a.png", "--model", flag, "--size", f"{size}x{size}"]
    script, software = SHORT_OF_MEMORY.format(method, spare_mb), {"LIBGL_ALWAYS_SOFTWARE": "1"}
    done = python("-c", script, *words, "--data-dir", tmp_path, env=software)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "smaller --size or a model with smaller textures" in done.stderr
    assert not (tmp_path / "a.png").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_an_interrupt_leaves_no_file(tmp_path, flag):
    require_egl()
    ours, theirs = os.openpty()
    words = ["render", tmp_path / "turn.gif", "--model", flag, "--data-dir", tmp_path / "data"]
    command = [sys.executable, MAIN, *words, "--size", "40x40"]
    # A test run in the background would hand down that interrupts are to be ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, env=ENVIRONMENT, stderr=theirs, preexec_fn=heed) as process:
        os.close(theirs)
        shown = b""
        while b"frame 7 of 200" not in shown:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
    os.close(ours)
    assert b"\r[#-----" in shown
    assert process.returncode == 130
    assert not list(tmp_path.glob("*turn*"))


def test_a_note_is_one_line_on_stderr(run, tmp_path):
    require_egl()
    file = triangle()
    file.json["extensionsUsed"] = ["KHR_materials_sheen"]
    done = run("a.png", "--size", "20x20", "--model", file.glb(tmp_path / "a.glb"))
    assert done.returncode == 0
    assert done.stderr.startswith("a.glb: ") and done.stderr.count("\n") == 1
    assert "sheen" in done.stderr


@pytest.mark.parametrize(
    ("command", "name", "options", "cause"),
    [
        ("render", "a.jpg", [], ".png or .gif or .webp"),
        ("export", "a.gltf", [], "End its name in .glb"),
        ("render", "nowhere/a.gif", [], "its folder does not exist"),
        ("export", "nowhere/a.glb", [], "its folder does not exist"),
        ("render", "a" * 250 + ".gif", [], "too long"),
        ("render", "a.png", ["--size", "4097x10"], "4096 pixels a side"),
        ("render", "a.webp", ["--size", "10x1921"], "1920 pixels a side"),
        ("render", "a.gif", ["--sheet"], "leave out --sheet"),
        ("render", "a.gif", ["--transparent"], "Use .webp"),
        ("render", "a.png", ["--sheet", "--zoom", "50"], "Leave out --zoom"),
        ("render", "a.png", ["--sheet", "--backdrop", "studio"], "Leave out --backdrop"),
        ("render", "a.png", ["--time", "1e300"], "limit for --time"),
        ("render", "a.png", ["--model", "absent.glb"], "absent.glb"),
    ],
    ids=lambda value: value[:14] if isinstance(value, str) else "",
)
def test_a_bad_request_is_refused_before_any_drawing(run, tmp_path, command, name, options, cause):
    no_driver = {"__EGL_VENDOR_LIBRARY_FILENAMES": "none"}  # Any drawing would fail differently.
    done = run(name, *options, command=command, env=no_driver)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="hides the driver from EGL")
def test_with_no_opengl_it_says_what_to_install_and_keeps_the_old_file(run, tmp_path, flag):
    (tmp_path / "out" / "a.png").write_bytes(b"old")
    done = run("a.png", "--model", flag, env={"__EGL_VENDOR_LIBRARY_FILENAMES": "none"})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "libegl1" in done.stderr
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [b"old"]


def test_cropping_to_his_pose_cuts_nothing_off_in_a_fast_spin():
    require_egl()
    script = """if True:
        import numpy as np
        from PIL import ImageChops
        from models.aoi_ren.figure import build
        from scenes.split_soul.offline.headless import HeadlessContext
        from scenes.split_soul.rendering.framing import Framing
        from scenes.split_soul.rendering.showcase import Showcase
        from scenes.split_soul.staged_figure import StagedFigure

        with HeadlessContext().render_target((500, 400)) as target:
            framing = Framing.fitted(500, 400)
            showcase = Showcase(target.buffer, "lite", StagedFigure(build()), framing, None)
            everywhere = np.array([[(-1.3, 0, -0.2), (1.3, 0, 2.1)]])
            for frame in range(120):
                showcase.pose(frame / 60, min(frame, 80) * 0.18)
                if frame % 10 == 0:
                    cropped = target.picture(True).getchannel("A")
                    showcase.compositor.crop(everywhere, tightly=False)
                    whole = target.picture(True).getchannel("A")
                    print(ImageChops.difference(cropped, whole).getextrema()[1])"""
    done = python("-c", script)
    assert len(lost := done.stdout.split()) == 12, done.stderr
    assert max(map(int, lost)) <= 64  # Rounding may move one sample in four.


def test_a_closed_showcase_leaves_no_buffer_texture_or_mesh_behind(flag):
    require_egl()
    script = f"""if True:
        import gc
        from pathlib import Path
        from config.command_line import CommandLine
        from scenes.split_soul.offline.headless import HeadlessContext
        from scenes.split_soul.rendering.framing import Framing
        from scenes.split_soul.rendering.showcase import Showcase
        from scenes.split_soul.staged_figure import stage_figure

        figure = stage_figure(CommandLine(model=Path({str(flag)!r})))
        with HeadlessContext().render_target((40, 40)) as target:
            held = target.buffer.get_gsg().prepared_objects
            for _ in range(4):
                for quality, backdrop in (("pbr", "night"), ("lite", "night"), ("pbr", "studio")):
                    framing = Framing.of(figure, 40, 40)
                    showcase = Showcase(target.buffer, quality, figure, framing, backdrop)
                    showcase.pose(0, 0)
                    target.picture(False)
                    showcase.close()
                gc.collect()
                for _ in range(10):  # The engine frees unused states a few at a time.
                    target.picture(False)
                print(
                    len(target.buffer.engine.windows),
                    held.get_num_prepared_textures(),
                    held.get_num_prepared_vertex_buffers(),
                )"""
    done = python("-c", script)
    _, second, _, last = done.stdout.splitlines()
    assert second == last, done.stderr
