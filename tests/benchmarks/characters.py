"""Loaded models: a still against F3D's, a heavy load, a skinned frame and a long motion.

The still is of the file that BENCH_MODEL names, or else of Aoi Ren's own export.
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from config.command_line import CommandLine
from models.aoi_ren.figure import build
from models.figure.clip import Clip
from scenes.split_soul.offline.export import export, glb
from tests.benchmarks.commits import ROOT, measure
from tests.benchmarks.process import Subject, in_turns
from tests.models.gltf_io import files
from tests.window.harness import VirtualDisplay

RUNS, ROUNDS, JOINTS_PER_LIMB = 15, 20, 10
# Each is (x, bottom, top, radius), in metres: a trunk, two legs and two arms.
LIMBS = [(0, 0.85, 1.8, 0.17)]
LIMBS += [
    (side * x, *rest)
    for x, *rest in ((0.12, 0, 1, 0.1), (0.27, 0.7, 1.5, 0.06))
    for side in (-1, 1)
]


def skinned_figure(path, vertices):
    """Textured, a person's size and shape, with 50 joints and other weights at every vertex."""
    file, primitives, joints, tracks = files.File(), [], [], []

    def accessor(rows, component=files.FLOAT):
        rows = rows.astype(files.CODES[component])
        shape = {"componentType": component, "count": len(rows), "type": files.TYPES[rows.shape[1]]}
        return file.add("accessors", bufferView=file.view(rows.tobytes()), **shape)

    texture = {"index": file.texture(files.encoded(Image.effect_noise((512, 512), 40)))}
    look = file.add(
        "materials", pbrMetallicRoughness={"baseColorTexture": texture, "metallicFactor": 0}
    )
    around = round((vertices / 10) ** 0.5)
    along = vertices // len(LIMBS) // around
    u, v = (
        grid.ravel() for grid in np.meshgrid(np.linspace(0, 1, around), np.linspace(0, 1, along))
    )
    at = np.arange(around * along).reshape(along, around)[:-1, :-1].reshape(-1, 1)
    indices = at + np.array([0, 1, around + 1, 0, around + 1, around])
    normals = np.column_stack([np.sin(u * 2 * np.pi), 0 * u, np.cos(u * 2 * np.pi)])
    for x, bottom, top, radius in LIMBS:
        girth = radius * np.sin(v * np.pi).clip(0) ** 0.3
        axis = np.column_stack([0 * v + x, bottom + v * (top - bottom), 0 * v])
        nearest = (v * (JOINTS_PER_LIMB - 4)).astype(int)[:, None] + np.arange(4) + len(joints)
        weights = 1.5 + np.sin(np.outer(u + 40 * v, [1, 2, 3, 4]))
        attributes = {
            "POSITION": accessor(axis + normals * girth[:, None]),
            "NORMAL": accessor(normals),
            "TEXCOORD_0": accessor(np.column_stack([u, v])),
            "JOINTS_0": accessor(nearest, files.UNSIGNED_SHORT),
            "WEIGHTS_0": accessor(weights / weights.sum(axis=1, keepdims=True)),
        }
        corners = accessor(indices.reshape(-1, 1), files.UNSIGNED_INT)
        primitives.append({"attributes": attributes, "indices": corners, "material": look})
        for link in range(JOINTS_PER_LIMB):
            joints.append(file.node(joints[-1] if link else None))
            sway = [files.about_z(degrees) for degrees in (0, 0.3, -0.3, 0)]
            tracks.append((joints[-1], "rotation", [0, 1, 2, 3], sway))
    file.node(mesh=file.add("meshes", primitives=primitives), skin=file.add("skins", joints=joints))
    file.clip(*tracks)
    return file.glb(path)


def f3d(model, picture, display):
    """Its seconds and its peak memory in MB."""
    command = ["f3d", model, f"--output={picture}", "--resolution=800,800"]
    start = time.perf_counter()
    with subprocess.Popen(command, env=display.env, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def stills(folder):
    picture = Path(folder, "still.png")
    if not (model := os.environ.get("BENCH_MODEL")):
        export(CommandLine(file=(model := Path(folder, "aoi-ren.glb"))))
    model = Path(model).resolve()
    arguments = ["render", picture, "--model", model, "--size", "800x800", "--data-dir", folder]
    runs = {"F3D": [], "studio": [], "night": []}
    with closing(VirtualDisplay(window_manager=False)) as display:
        for _ in range(RUNS):
            runs["F3D"].append(f3d(model, picture, display))
            for backdrop in ("studio", "night"):
                picture.unlink()
                runs[backdrop].append(measure(ROOT, *arguments, "--backdrop", backdrop))
    peer = np.median(runs["F3D"], axis=0)
    print(f"\n| An 800x800 still of {model.name} | Seconds | Ratio | Peak memory, MB | Ratio |")
    print("|---|---|---|---|---|")
    for name, results in runs.items():
        seconds, memory = np.median(results, axis=0)
        print(f"| {name} | {seconds:.2f} | {seconds / peer[0]:.2f} ", end="")
        print(f"| {memory:.0f} | {memory / peer[1]:.2f} |")


def loads(folder):
    print("\n| A small still of a skinned figure | Seconds | Peak memory, MB |\n|---|---|---|")
    for vertices in (25_000, 250_000):
        model = skinned_figure(Path(folder, "heavy.glb"), vertices)
        words = "render", Path(folder, "a.png"), "--model", model, "--size", "64x64"
        runs = [measure(ROOT, *words, "--data-dir", folder) for _ in range(3)]
        print("| {:,} vertices | {:.2f} | {:.0f} |".format(vertices, *np.median(runs, axis=0)))


def skinned_frames(folder):
    skinned_figure(Path(folder, "model.glb"), 25_000)
    with closing(Subject("lite model", folder)) as model, closing(Subject("lite", folder)) as own:
        theirs, his = map(statistics.median, in_turns([model, own], ROUNDS))
    print("\n| A frame of 25,000 skinned vertices in lite, ms | Aoi Ren's, ms | Ratio |")
    print(f"|---|---|---|\n| {theirs:.1f} | {his:.1f} | {theirs / his:.2f} |")


def motion(folder):
    """His own idle five times over, as a file with 30 keys a second, played back on him."""
    figure = build()
    idle = figure.default_clip
    minute = Clip("Minute", 60, lambda seconds: idle.pose_at(seconds % idle.seconds))
    Path(folder, "motion.glb").write_bytes(glb(replace(figure, clips=[minute])))
    names, first_frames = ("lite", "lite motion"), []
    for _ in range(RUNS):
        for name in names:
            with closing(Subject(name, folder)) as subject:
                first_frames.append(subject.first_frame)
    with closing(Subject(names[0], folder)) as own, closing(Subject(names[1], folder)) as moved:
        times = in_turns([own, moved], ROUNDS)
    print("\n| Aoi Ren in lite | First frame, ms | Median frame, ms |\n|---|---|---|")
    for at, label in enumerate(("His idle", "A 60 s --motion")):
        start, frame = statistics.median(first_frames[at::2]), statistics.median(times[at])
        print(f"| {label} | {start:.0f} | {frame:.1f} |")


def characters(folder):
    if shutil.which("f3d"):
        stills(folder)
    loads(folder)
    skinned_frames(folder)
