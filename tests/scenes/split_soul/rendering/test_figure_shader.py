"""What each kind of glTF material looks like, in both renderers and both kinds of OpenGL."""

import pytest
from PIL import Image

from tests.models.gltf_io.files import (
    SQUARE,
    SQUARE_INDICES,
    SQUARE_UVS,
    File,
    about_z,
    box,
    encoded,
)
from tests.scenes.split_soul import photographer
from tests.scenes.split_soul.headless import python, require_egl

pytestmark = pytest.mark.graphics

RED, GREEN, BLUE, GREY = (255, 0, 0), (0, 255, 0), (0, 0, 255), (128, 128, 128)
LEFT_HALF_CLEAR = [(255, 0, 0, 20), (255, 0, 0, 230)] * 2
UPSIDE_DOWN = [(u, 1 - v) for u, v in SQUARE_UVS]
NEAREST, NEAREST_MIPMAP, CLAMP, MIRROR = 9728, 9984, 33071, 33648
OUTLINES = {
    "no outline": {"outlineWidthFactor": 0.1},
    "world outline": {"outlineWidthMode": "worldCoordinates", "outlineWidthFactor": 0.1},
    "screen outline": {"outlineWidthMode": "screenCoordinates", "outlineWidthFactor": 0.1},
    "outline with a black map": {"outlineWidthMode": "worldCoordinates", "outlineWidthFactor": 0.1},
}
UNLIT = {"KHR_materials_unlit": {}}
MATT = {"metallicFactor": 0}
FORWARD = [(0, 0, 1)] * 4
LEANING = {"left": (-0.6, 0, 0.8), "up": (0, 0.6, 0.8)}
DRIVERS = {
    "2.1": ("", {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}),
    "3.2 core": ("gl-version 3 2", {}),
}


def texture(file, texels=(RED, GREEN, BLUE, GREY), wrap=10497, **use):
    image = Image.new("RGBA", (2, 2))
    image.putdata([(*texel, 255)[:4] for texel in texels])
    sampler = {"magFilter": NEAREST, "minFilter": NEAREST, "wrapS": wrap, "wrapT": wrap}
    return {"index": file.texture(encoded(image), **sampler), **use}


def square(file, material, indices=SQUARE_INDICES, node=None, **attributes):
    attributes = {"TEXCOORD_0": SQUARE_UVS} | attributes
    mesh = file.mesh(SQUARE, indices, material=file.add("materials", **material), **attributes)
    file.node(mesh=mesh, **node or {})


def painted(use, **material):
    return {"pbrMetallicRoughness": MATT | {"baseColorTexture": use}, **material}


def plain(colour=(0.5, 0.5, 0.5, 1), **material):
    return {"pbrMetallicRoughness": MATT | {"baseColorFactor": colour}, **material}


def models():
    """Each is a square that faces the camera."""
    made = {}

    def new(name):
        return made.setdefault(name, File())

    square(f := new("textured"), painted(texture(f)))
    square(f := new("unlit"), painted(texture(f), extensions=UNLIT))
    square(f := new("mirrored"), painted(texture(f)), node={"scale": (-1, 1, 1)})
    square(f := new("second uv"), painted(texture(f, texCoord=1)), TEXCOORD_1=UPSIDE_DOWN)
    glow = {"emissiveTexture": texture(f := new("two uvs"), texCoord=1), "emissiveFactor": [1] * 3}
    square(f, painted(texture(f, [(0, 0, 0)] * 4), **glow), TEXCOORD_1=UPSIDE_DOWN)
    turn = {"KHR_texture_transform": {"rotation": 1.5708, "offset": (0, 1)}}
    square(f := new("turned"), painted(texture(f, extensions=turn)))
    beyond = [(u + 1, v) for u, v in SQUARE_UVS]
    for name, wrap in (("repeat", 10497), ("clamp", CLAMP), ("mirror", MIRROR)):
        square(f := new(name), painted(texture(f, wrap=wrap)), TEXCOORD_0=beyond)
    square(new("vertex colours"), plain((1, 1, 1, 1)), COLOR_0=[(0, 1, 0)] * 4)
    for mode in ("OPAQUE", "MASK", "BLEND"):
        square(f := new(mode), painted(texture(f, LEFT_HALF_CLEAR), alphaMode=mode))
    square(f := new("layers"), plain((0, 0, 1, 1), alphaMode="BLEND"))
    square(f, plain((1, 0, 0, 1), alphaMode="BLEND"), node={"translation": (0, 0, -0.1)})
    square(new("front"), plain(), NORMAL=FORWARD)
    square(new("no normals"), plain())
    backward = {"indices": SQUARE_INDICES[::-1], "NORMAL": [(0, 0, -1)] * 4}
    square(new("back"), plain(), **backward)
    square(new("two-sided back"), plain(doubleSided=True), **backward)
    for way, normal in LEANING.items():
        texels = [tuple(round(127.5 * (part + 1)) for part in normal)] * 4
        square(f := new(f"bumped {way}"), plain(normalTexture=texture(f, texels)), NORMAL=FORWARD)
        square(new(f"leaning {way}"), plain(), NORMAL=[normal] * 4)
    older = {"diffuseFactor": (0, 1, 0, 1), "specularFactor": (0, 0, 0)}
    square(new("older"), {"extensions": {"KHR_materials_pbrSpecularGlossiness": older}})
    behind = {"translation": (0, 0, -0.1)}
    square(f := new("nearly solid"), plain((0, 0, 1, 0.95), alphaMode="BLEND"))
    square(f, plain((1, 0, 0, 0.95), alphaMode="BLEND"), node=behind)
    f.json["nodes"].reverse()
    for name, metallic in (("glass", 0), ("transmissive metal", 1)):
        clear = {"KHR_materials_transmission": {"transmissionFactor": 1}}
        square(
            new(name), {"pbrMetallicRoughness": {"metallicFactor": metallic}, "extensions": clear}
        )
    toon = {"VRMC_materials_mtoon": {"shadeColorFactor": (0, 0, 1)}} | UNLIT
    square(new("toon"), plain((0, 1, 0, 1), extensions=toon), NORMAL=FORWARD)
    square(new("toon shade"), plain((0, 1, 0, 1), extensions=toon), NORMAL=[(-1, 0, 0)] * 4)
    ramp = texture(f := new("ramp"), [(0, 0, 0), (255, 255, 255)] * 2)
    f.json["samplers"] = [{}]  # Filtered.
    square(
        f, painted(ramp, extensions=UNLIT), TEXCOORD_0=[(u / 2 + 0.25, v) for u, v in SQUARE_UVS]
    )
    strands = texture(f := new("strands"), [(*GREEN, 255)] + [(*GREEN, 0)] * 3)
    f.json["samplers"] = [{"magFilter": NEAREST, "minFilter": NEAREST_MIPMAP}]
    tiled = [(u * 97.3, v * 97.3) for u, v in SQUARE_UVS]
    square(f, painted(strands, alphaMode="MASK"), TEXCOORD_0=tiled)
    square(f := new("mirrored by its clip"), painted(texture(f)))
    f.clip((0, "scale", [0, 1], [(-1, 1, 1), (-1, 1, 1.1)]))
    square(f := new("panes"), plain((1, 0, 0, 0.6), alphaMode="BLEND"), node=behind)
    square(f, plain((0, 0, 1, 0.6), alphaMode="BLEND"))
    f.clip((0, "translation", [0, 1], [(0, 0, 0.1), (0, 0, 0.11)]))

    def toon_square(file, colour=(0, 1, 0, 1), normal=(0, 0, 1), more={}, **toon):  # noqa: B006
        extensions = {"VRMC_materials_mtoon": {"shadeColorFactor": (0, 0, 1)} | toon}
        square(file, plain(colour, extensions=extensions, **more), NORMAL=[normal] * 4)

    toon_square(new("shifted"), normal=(-1, 0, 0), shadingShiftFactor=1)
    shift = texture(f := new("shift map"), [RED, BLUE, BLUE, RED])
    toon_square(f, normal=(-1, 0, 0), shadingShiftTexture=shift | {"scale": 1})
    black = {"colour": (0, 0, 0, 1), "shadeColorFactor": (0, 0, 0)}
    toon_square(new("rim"), **black, parametricRimColorFactor=(1, 0, 0), parametricRimLiftFactor=1)
    toon_square(f := new("matcap"), **black, normal=(0.6, 0.6, 0.53), matcapTexture=texture(f))
    blended = {"alphaMode": "BLEND"}
    toon_square(f := new("queue"), (1, 0, 0, 0.9), more=blended, renderQueueOffsetNumber=0)
    toon_square(f, (0, 1, 0, 0.9), more=blended, renderQueueOffsetNumber=-2)
    for name, toon in OUTLINES.items():
        corners = box((-0.5, -0.5, -0.5), (0.5, 0.5, 0.5))
        ink = {"outlineColorFactor": (1, 0, 0), "outlineLightingMixFactor": 0} | toon
        if name.endswith("map"):
            ink["outlineWidthMultiplyTexture"] = texture(new(name), [RED] * 4)
        look = plain((0, 1, 0, 1), extensions={"VRMC_materials_mtoon": ink})
        arrays = {"NORMAL": corners, "TEXCOORD_0": [(0, 0)] * len(corners)}
        (f := new(name)).node(mesh=f.mesh(corners, material=f.add("materials", **look), **arrays))
    for name, count in (("skinned in the shader", 4), ("skinned on the CPU", 8)):
        joints = [(f := new(name)).node() for _ in range(count)]
        f.clip(*((joint, "rotation", [0, 1], [about_z(90)] * 2) for joint in joints))
        pulls = {f"JOINTS_{n}": [tuple(joints[4 * n : 4 * n + 4])] * 4 for n in range(count // 4)}
        pulls |= {f"WEIGHTS_{n}": [(1 / count,) * 4] * 4 for n in range(count // 4)}
        skin = {"skin": f.add("skins", joints=joints)}
        square(f, painted(texture(f)), node=skin, NORMAL=FORWARD, **pulls)
    body = box((-0.5, -0.5, -0.5), (0.5, 0.5, 0.5))
    for name in ("body", "body in a shell"):
        (f := new(name)).node(mesh=f.mesh(body, material=f.add("materials", **plain())))
    black = f.add("materials", **plain((0, 0, 0, 1)))
    f.node(mesh=f.mesh(body[::-1], material=black), scale=(1.1, 1.1, 1.1))  # Inside out.
    # A red card shadows a wall. In "cut-out", only a quarter of the card is solid.
    for name, alpha in (("card", 255), ("cut-out", 0)):
        square(f := new(name), plain(), NORMAL=FORWARD)
        use = texture(f, [(*RED, alpha), (*RED, 255), (*RED, alpha), (*RED, alpha)])
        beside = {"translation": (0.5, 0.5, 0.5), "scale": (0.7, 0.7, 1)}
        square(f, painted(use, alphaMode="MASK"), node=beside)
    (f := new("no material")).node(mesh=f.mesh(SQUARE, SQUARE_INDICES))
    (f := new("lines")).node(mesh=f.mesh(SQUARE, mode=2))
    return made


@pytest.fixture(scope="module", params=DRIVERS)
def folder(request, tmp_path_factory):
    require_egl()
    folder = tmp_path_factory.mktemp("models")
    for name, file in models().items():
        file.glb(folder / f"{name}.glb")
    prc, env = DRIVERS[request.param]
    done = python("-m", photographer.__name__, folder, prc, env=env)
    assert (done.returncode, done.stderr) == (0, "")
    return folder


@pytest.fixture(params=["pbr", "lite"])
def quarters(request, folder):
    """The RGBA in the middle of each quarter of a model's square, in reading order."""

    def picture(name):
        return Image.open(folder / f"{name}.{request.param}.png")

    left, top, right, bottom = picture("front").getchannel("A").getbbox()
    xs, ys = ([a + (b - a) * n // 4 for n in (1, 3)] for a, b in ((left, right), (top, bottom)))
    return lambda name: [picture(name).getpixel((x, y)) for y in ys for x in xs]


def hues(pixels):
    """Such as "RGB-", where a dash is grey."""
    colours = [pixel[:3] for pixel in pixels]
    return "".join("RGB"[c.index(max(c))] if max(c) - min(c) > 70 else "-" for c in colours)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("textured", "RGB-"),
        ("mirrored", "GR-B"),
        ("second uv", "B-RG"),
        ("two uvs", "B-RG"),
        ("turned", "BR-G"),
        ("repeat", "RGB-"),
        ("clamp", "GG--"),
        ("mirror", "GR-B"),
        ("vertex colours", "GGGG"),
        ("older", "GGGG"),
        ("layers", "BBBB"),
        ("nearly solid", "BBBB"),
        ("toon", "GGGG"),
        ("toon shade", "BBBB"),
        ("shifted", "GGGG"),
        ("shift map", "GBBG"),
        ("rim", "RRRR"),
        ("matcap", "GGGG"),
        ("queue", "RRRR"),
        ("panes", "RRRR"),
        ("mirrored by its clip", "GR-B"),
        ("skinned in the shader", "G-RB"),
        ("skinned on the CPU", "G-RB"),
    ],
)
def test_colours_fall_where_they_should(quarters, name, expected):
    assert hues(quarters(name)) == expected


def test_an_unlit_grey_comes_out_as_it_went_in(quarters):
    assert quarters("unlit")[3] == pytest.approx((*GREY, 255), abs=2)


@pytest.mark.parametrize(
    ("mode", "alphas"), [("OPAQUE", (255, 255)), ("MASK", (0, 255)), ("BLEND", (20, 230))]
)
def test_alpha_modes(quarters, mode, alphas):
    pixels = quarters(mode)
    assert (pixels[0][3], pixels[1][3]) == pytest.approx(alphas, abs=2)
    assert hues(pixels[1:2]) == "R"


def test_a_nearly_solid_face_hides_the_one_behind_it(quarters):
    assert quarters("nearly solid")[0][3] == pytest.approx(0.95 * 255, abs=2)


def test_glass_is_see_through_and_metal_never_is(quarters):
    assert quarters("glass")[0][3] == pytest.approx(64, abs=2)
    assert quarters("transmissive metal")[0][3] == 255


@pytest.mark.parametrize("renderer", ["pbr", "lite"])
@pytest.mark.parametrize("name", OUTLINES)
def test_an_outline_is_drawn_as_wide_as_its_mode_and_map_say(folder, renderer, name):
    colours = Image.open(folder / f"{name}.{renderer}.png").getcolors(1 << 16)
    red = sum(count for count, (r, g, _, alpha) in colours if alpha > 200 and r > 200 > 2 * g)
    assert red > 100 if name in ("world outline", "screen outline") else red == 0


def greys(folder, name):
    """The level of each solid grey pixel in the pbr picture, darkest first."""
    colours = Image.open(folder / f"{name}.pbr.png").getcolors(1 << 16)
    solid = [(count, c[:3]) for count, c in colours if c[3] == 255]
    return sorted(c[1] for count, c in solid for _ in range(count) if max(c) - min(c) < 12)


def test_an_inside_out_shell_draws_an_edge_and_does_not_shadow_its_body(folder):
    alone, shelled = greys(folder, "body"), greys(folder, "body in a shell")
    assert shelled[0] < 40 < alone[0]
    assert shelled[len(shelled) // 2] == pytest.approx(alone[len(alone) // 2], abs=3)


def test_the_holes_in_a_cut_out_cast_no_shadow(folder):
    levels = greys(folder, "card"), greys(folder, "cut-out")
    card, cut_out = (sum(level < 0.85 * each[-1] for level in each) for each in levels)
    assert 0.1 * card < cut_out < 0.6 * card


def test_uvs_that_are_inset_by_half_a_texel_give_the_whole_ramp(quarters):
    left, right = (pixel[0] for pixel in quarters("ramp")[:2])
    assert right - left > 70


def test_thin_strands_keep_their_cover_from_far_away(quarters):
    assert 20 < sum(pixel[3] for pixel in quarters("strands")) / 4 < 160


def test_only_a_two_sided_face_is_seen_from_behind(quarters):
    assert quarters("back")[0][3] == 0
    assert quarters("two-sided back")[0] == pytest.approx(quarters("front")[0], abs=3)


def test_a_face_with_no_normals_is_lit_as_flat(quarters):
    assert quarters("no normals")[0] == pytest.approx(quarters("front")[0], abs=3)


@pytest.mark.parametrize("way", LEANING)
def test_a_normal_map_needs_no_tangents(quarters, way):
    assert quarters(f"bumped {way}")[0] == pytest.approx(quarters(f"leaning {way}")[0], abs=3)
    assert quarters(f"bumped {way}")[0] != pytest.approx(quarters("front")[0], abs=8)


def test_the_default_material_is_pale_and_not_black(quarters):
    assert min(quarters("no material")[0]) > 150


@pytest.mark.parametrize("renderer", ["pbr", "lite"])
def test_lines_are_drawn(folder, renderer):
    picture = Image.open(folder / f"lines.{renderer}.png")
    left, top, right, bottom = picture.getchannel("A").getbbox()
    assert min(right - left, bottom - top) > 30
    assert picture.getpixel(((left + right) // 2, (top + bottom) // 2))[3] == 0


def test_the_engine_had_no_complaint_about_drawing(folder):
    log = folder / "log.txt"
    lines = log.read_text().splitlines() if log.exists() else []
    assert [line for line in lines if ":device" not in line and ":egldisplay" not in line] == []
