"""The tools that come from npm. Each is installed here when first needed."""

import json
import shutil
import subprocess
from pathlib import Path

FOLDER = Path(__file__).parent


def package(name):
    """The folder of an npm package that package.json lists."""
    wanted = json.loads((FOLDER / "package.json").read_text())["dependencies"][name]
    manifest = FOLDER / "node_modules" / name / "package.json"
    if not manifest.exists() or json.loads(manifest.read_text())["version"] != wanted:
        options = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(
            [shutil.which("npm"), "install", *options], cwd=FOLDER, check=True, timeout=300
        )
    return manifest.parent


def validate(glb):
    """The Khronos validator's report."""
    package("gltf-validator")
    command = [shutil.which("node"), FOLDER / "validate.js", glb]
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=60).stdout)
