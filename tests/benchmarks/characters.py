"""Loaded models: a still, a heavy load and a skinned frame, against the released program and F3D.

The still is of the file that BENCH_MODEL names, or else of Aoi Ren's own export.
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from PIL import Image

from scenes.split_soul.offline.export import export
from tests.benchmarks.released import RELEASED, ROOT, check_out, measure
from tests.models.gltf_io import files
from tests.window.harness import VirtualDisplay

RUNS, ROUNDS, JOINTS_PER_LIMB = 25, 20, 10
# Each is (x, bottom, top, radius), in metres: a trunk, two legs and two arms.
LIMBS = [(0, 0.85, 1.8, 0.17)]
LIMBS += [
    (side * x, *rest)
    for x, *rest in ((0.12, 0, 1, 0.1), (0.27, 0.7, 1.5, 0.06))
    for side in (-1, 1)
]
# The released names, so that both programs run it.
LOAD = """
import sys, time, pathlib, main
from scenes.split_soul.guest import Guest
start = time.perf_counter()
Guest(pathlib.Path(sys.argv[1]))
print(time.perf_counter() - start)
"""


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
    model, picture = Path(folder, "aoi-ren.glb"), Path(folder, "still.png")
    export(model)
    model = Path(os.environ.get("BENCH_MODEL", model)).resolve()
    arguments = ["render", picture, "--model", model, "--size", "800x800", "--data-dir", folder]
    runs = {"this tree": [], RELEASED: [], "F3D": []}
    with closing(VirtualDisplay(window_manager=False)) as display:
        for _ in range(RUNS):
            runs["this tree"].append(measure(ROOT, *arguments))
            runs[RELEASED].append(measure(check_out(folder), *arguments))
            runs["F3D"] += [f3d(model, picture, display)] if shutil.which("f3d") else []
    old = np.median(runs[RELEASED], axis=0)
    print(f"\n| An 800x800 still of {model.name} | Seconds | Ratio | Peak memory, MB | Ratio |")
    print("|---|---|---|---|---|\n| Target | | at most 0.4 | | at most 0.6 |")
    for name, results in runs.items():
        if not results:
            print(f"| {name} | needs f3d | | | |")
            continue
        seconds, memory = np.median(results, axis=0)
        print(f"| {name} | {seconds:.2f} | {seconds / old[0]:.2f} ", end="")
        print(f"| {memory:.0f} | {memory / old[1]:.2f} |")


def loads(folder):
    command = [sys.executable, "-c", LOAD, skinned_figure(Path(folder, "heavy.glb"), 250_000)]
    runs = [
        [float(subprocess.check_output(command, cwd=root)) for root in (ROOT, check_out(folder))]
        for _ in range(3)
    ]
    new, old = np.median(runs, axis=0)
    print(f"\n| Loading 250,000 skinned vertices, s | At {RELEASED}, s | Times faster | Target |")
    print(f"|---|---|---|---|\n| {new:.2f} | {old:.2f} | {old / new:.1f} | at least 8 |")


def skinned_frames(folder):
    from tests.benchmarks.__main__ import SETTLING_FRAMES, Subject  # It imports this module.

    skinned_figure(Path(folder, "model.glb"), 25_000)
    with closing(Subject("lite model", folder)) as model, closing(Subject("lite", folder)) as own:
        times = {model: [], own: []}
        for subject in times:
            subject.ask(SETTLING_FRAMES)
        for _ in range(ROUNDS):
            for subject, taken in times.items():
                taken += subject.ask(37)[1:]
    theirs, his = map(statistics.median, times.values())
    print("\n| A frame of 25,000 skinned vertices in lite, ms | Aoi Ren's, ms | Ratio | Target |")
    print(f"|---|---|---|---|\n| {theirs:.1f} | {his:.1f} | {theirs / his:.2f} | at most 1.3 |")


def characters(folder):
    stills(folder)
    loads(folder)
    skinned_frames(folder)
