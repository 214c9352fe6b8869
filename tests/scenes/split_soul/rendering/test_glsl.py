"""Every shader passes Khronos's compiler, which is as strict as Apple's. Mesa's accepts more.

Mesa can save each program exactly as it arrives, so this checks what the engine really sends.
"""

import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from panda3d.core import load_prc_file_data

from gui.shaders import compiles, copy_shader, is_modern
from models.aoi_ren.figure import build
from scenes.split_soul.offline.headless import HeadlessContext
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure
from tests.scenes.split_soul.headless import python, require_egl
from tests.window.harness import require

pytestmark = [pytest.mark.graphics, pytest.mark.skipif(sys.platform != "linux", reason="Mesa")]

# The engine's settings, the driver's OpenGL and GLSL versions, and the GLSL that ours declare.
PROFILES = {"legacy": ("", "2.1", "120", "120"), "core": ("gl-version 3 2", "4.1", "410", "150")}
SHOWCASES = [("pbr", "night", 3), ("lite", "night", 2), ("pbr", "studio", 2)]
SIZE = (32, 32)
FIGURE_VARIANTS = 24
STAGES = {"vertex": "vert", "fragment": "frag"}


def features(*names):
    """What the `#if` lines of those files test for."""
    lines = re.findall(r"^#(?:el)?if.*", "".join(map(glsl.read, names)), re.MULTILINE)
    return set(re.findall(r"\b[A-Z][A-Z_]+\b", " ".join(lines))) - {"MAX_JOINTS"}


def figure_variants():
    """None of the features, all of them, and random halves."""
    names, chance = sorted(features("figure.vert", "figure.frag")), Random(1)
    halves = [chance.sample(names, len(names) // 2) for _ in range(FIGURE_VARIANTS)]
    return [[*chosen, "LAMPS 3"] for chosen in ([], names, *halves)]


def send_every_shader(prc):
    load_prc_file_data("test", prc)
    context, figure = HeadlessContext(), StagedFigure(build())
    with context.render_target(SIZE) as target:
        for quality, backdrop, samples in SHOWCASES:
            framing = Framing.of(figure, *SIZE)
            showcase = Showcase(target.buffer, quality, figure, framing, backdrop, samples)
            with closing(showcase):
                assert showcase.quality == quality
        gsg = target.buffer.get_gsg()
        assert compiles(gsg, copy_shader(is_modern(gsg)))
        for defines in figure_variants():
            assert glsl.load(gsg, "figure.vert", "figure.frag", defines), defines


@pytest.mark.parametrize("profile", PROFILES)
def test_every_shader_is_valid_as_it_is_sent(tmp_path, profile):
    require_egl()
    require("glslangValidator")
    prc, gl_version, glsl_version, declared = PROFILES[profile]
    driver = {
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "MESA_GL_VERSION_OVERRIDE": gl_version,
        "MESA_GLSL_VERSION_OVERRIDE": glsl_version,
        "MESA_SHADER_CAPTURE_PATH": str(tmp_path),
    }
    done = python("-m", __name__, prc, env=driver)
    assert done.returncode == 0, done.stderr

    sent = ""
    for program in tmp_path.glob("*.shader_test"):
        _, *parts = re.split(r"^\[(\w+) shader\]\n", program.read_text(), flags=re.MULTILINE)
        if "pixel" not in parts[-1]:  # It is simplepbr's, or the engine's.
            continue
        files = [program.with_suffix(f".{STAGES[stage]}") for stage in parts[::2]]
        for file, text in zip(files, parts[1::2], strict=True):
            assert text.startswith(f"#version {declared}\n")
            file.write_text(text)
            sent += text
        # With -l it links the stages too. It prints only the names of files that it has no word on.
        checked = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)
        remarks = set(checked.stdout.split("\n")) - {"", *map(str, files)}
        assert (checked.returncode, remarks) == (0, set()), program

    names = [path.name for path in Path(glsl.SHADERS).iterdir()]
    assert features(*names) <= set(re.findall(r"#define (\w+)", sent))
    for name in names:
        last_statement = re.findall(r"^ *(\S.*;)$", glsl.read(name), re.MULTILINE)[-1]
        assert last_statement in sent, f"{name} was never sent"


if __name__ == "__main__":
    send_every_shader(sys.argv[1])
