"""Draws MToon here and in three-vrm, side by side, with one camera and one plain white light.

It draws a ball for each property, Aoi Ren's .vrm, and any avatars that are named. It fails if a
ball's pictures differ by more than a few levels on average.
"""

import math
import shutil
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageStat

from config.command_line import CommandLine
from models.figure.springs import SpringRig
from models.geometry.patch import Vec3
from models.gltf_io.reader import read
from scenes.split_soul.offline.export import export
from scenes.split_soul.offline.headless import HeadlessContext
from scenes.split_soul.rendering.backdrop import Backdrop
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import Lamp, Lighting
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure
from tests.benchmarks import three_peer
from tests.models.gltf_io.files import File, encoded
from tests.proofs import contact_sheet, image_of, page_report

PAGE, SIZE, MOST_DIFFERENCE = Path(__file__).with_suffix(".html"), 300, 3
LIGHT = (0.54, -0.6, 0.6)
PLAIN = Lighting((Lamp("key", "#ffffff", 1, Vec3(*LIGHT)),), (0, 0, 0), (0, 0, 0))
STRIPES = {"index": 0}
INK = {"outlineWidthMode": "worldCoordinates", "outlineWidthFactor": 0.06}
VERSION_1 = {
    "defaults": {},
    "shift": {"shadingShiftFactor": -0.4},
    # three-vrm reads this map as sRGB, against the specification.
    # Black and white mean the same either way.
    "shift texture": {"shadingShiftTexture": {"index": 1, "scale": -0.6}},
    "toony": {"shadingToonyFactor": 0.2},
    "shade texture": {"shadeMultiplyTexture": STRIPES},
    "matcap": {"matcapTexture": STRIPES, "matcapFactor": (0.3, 0.3, 0.1)},
    "rim": {"parametricRimColorFactor": (0, 0.8, 0), "parametricRimFresnelPowerFactor": 2},
    "rim lift, texture": {
        "parametricRimColorFactor": (0, 0.6, 0),
        "parametricRimLiftFactor": 0.4,
        "rimMultiplyTexture": STRIPES,
        "rimLightingMixFactor": 0,
    },
    "world outline": INK,
    "screen outline": INK | {"outlineWidthMode": "screenCoordinates"},
    "outline texture": INK | {"outlineWidthMultiplyTexture": STRIPES},
    "lit outline": INK | {"outlineColorFactor": (0.3, 0.3, 0.3), "outlineLightingMixFactor": 1},
}
VERSION_0 = {
    "0.x shift, toony": ({"_ShadeShift": 0.3, "_ShadeToony": 0.5}, {}, {}),
    "0.x matcap, rim": ({"_RimFresnelPower": 2}, {"_RimColor": (0, 0.8, 0, 1)}, {"_SphereAdd": 0}),
    "0.x outline": ({"_OutlineWidthMode": 1, "_OutlineWidth": 6}, {}, {"_OutlineWidthTexture": 0}),
    "0.x screen outline": ({"_OutlineWidthMode": 2, "_OutlineWidth": 6}, {}, {}),
}


def ball(toon=None, unity=None):
    file = File()
    levels = [128 + 127 * math.sin(at / 2.5) for at in range(64)]
    stripes = np.uint8([[(x / 2, (x + y) / 4, y / 2) for x in levels] for y in levels])
    file.texture(encoded(Image.fromarray(stripes * 2)))
    file.texture(
        encoded(Image.fromarray(np.uint8(stripes > 64) * 255)), magFilter=9728, minFilter=9728
    )
    u, v = (grid.ravel() for grid in np.meshgrid(np.linspace(0, 1, 49), np.linspace(0, 1, 25)))
    ring, turn = np.sin(v * np.pi), u * 2 * np.pi
    points = np.column_stack([ring * np.sin(turn), np.cos(v * np.pi), ring * np.cos(turn)])
    first = np.arange(49 * 25).reshape(25, 49)[:-1, :-1].reshape(-1, 1)
    indices = (first + np.array([0, 49, 50, 0, 50, 1])).ravel().tolist()
    colour = {"baseColorFactor": (0.7, 0.3, 0.2, 1)}
    look = file.add("materials", pbrMetallicRoughness=colour, name="ball")
    if unity:
        floats, vectors, textures = unity
        colours = {"_Color": (0.7, 0.4, 0.3, 1), "_ShadeColor": (0.3, 0.3, 0.6, 1)}
        own = {"name": "ball", "shader": "VRM/MToon", "keywordMap": {}, "floatProperties": floats}
        own |= {"vectorProperties": colours | vectors, "textureProperties": textures}
        file.json |= {"extensions": {"VRM": {"materialProperties": [own]}}}
        file.json["extensionsUsed"] = ["VRM"]
    else:
        own = {"specVersion": "1.0", "shadeColorFactor": (0.1, 0.1, 0.4)} | toon
        file.json["materials"][look]["extensions"] = {"VRMC_materials_mtoon": own}
        file.json["extensionsUsed"] = ["VRMC_materials_mtoon"]
    uvs, normals = np.column_stack([u, v]).tolist(), points.tolist()
    file.node(mesh=file.mesh(normals, indices, NORMAL=normals, TEXCOORD_0=uvs, material=look))
    return file


def ours(context, path, zoom, figure=None):
    """Our picture of a file at rest, and the order that has three-vrm take the same one."""
    figure = replace(figure or read(path), springs=SpringRig(), eye_range=None, default_clip=None)
    staged = StagedFigure(figure)
    framing = Framing.of(staged, SIZE, SIZE)
    with (
        context.render_target((SIZE, SIZE)) as target,
        closing(Showcase(target.buffer, "pbr", staged, framing, None, 3, zoom)) as showcase,
    ):
        showcase.settle(0, 0)
        view = showcase.view
        return target.picture(transparent=True), {
            "file": path.name,
            "placement": (figure.upright @ staged._fit.placement).ravel().tolist(),
            "eye": [*view.eye],
            "aim": [*view.aim],
            "fov": math.degrees(2 * math.atan(SIZE / 2 / view.metre / view.distance)),
            "offset": [SIZE / 2 - view.aim_x, SIZE / 2 - view.aim_y],
            "light": LIGHT,
        }


def theirs(folder, shots):
    report = page_report(PAGE, folder, {"shots": shots, "size": SIZE})
    return [image_of(url) for url in report["pictures"]]


def on_grey(picture):
    return Image.alpha_composite(Image.new("RGBA", picture.size, "#c4cedd"), picture).convert("RGB")


def main(picture, *avatars):
    if not three_peer.is_available():
        sys.exit("This proof needs Chromium and npm on the PATH.")
    Backdrop.lighting, context, drawn = PLAIN, HeadlessContext(), {}
    balls = {name: ball(toon=toon) for name, toon in VERSION_1.items()}
    balls |= {name: ball(unity=unity) for name, unity in VERSION_0.items()}
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, file) in enumerate(balls.items()):
            drawn[name] = ours(context, file.glb(Path(folder, f"{number}.glb")), 0)
        export(CommandLine(file=Path(folder, "aoi-ren.vrm")))
        for path in [Path(folder, "aoi-ren.vrm"), *(Path(shutil.copy(a, folder)) for a in avatars)]:
            drawn[path.name], drawn[f"{path.stem}, close"] = (
                ours(context, path, z) for z in (0, 1)
            )
        others = theirs(folder, [shot for _, shot in drawn.values()])

    pairs, failed = [], []
    for (name, (own, _)), other in zip(drawn.items(), others, strict=True):
        own, other = on_grey(own), on_grey(other)
        difference = max(ImageStat.Stat(ImageChops.difference(own, other)).mean)
        print(f"{name}: {difference:.1f} levels of 255 apart, on average")
        pairs += [(name, own), ("three-vrm", other)]
        failed += [name] * (name in balls and difference > MOST_DIFFERENCE)
    contact_sheet(pairs, 8).save(picture)
    sys.exit(f"These differ: {', '.join(failed)}" if failed else None)


if __name__ == "__main__":
    main(*sys.argv[1:])
