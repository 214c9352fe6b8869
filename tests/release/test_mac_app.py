"""What can be told of the Mac build without a Mac."""

import plistlib
import sys

from PIL import Image

from config import VERSION
from config.system import standalone
from config.system.folders import asset_path
from tests.release.building import MAC, copy_of_source, run


def test_build_apps_alone_makes_a_whole_app(tmp_path, monkeypatch):
    source = copy_of_source(tmp_path)
    output = run(sys.executable, "setup.py", "build_apps", "--platforms", MAC, cwd=source)
    assert "Building runtime" in output and "could not find dependency" not in output

    contents = source / "build" / MAC / "forgotten-build.app" / "Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    assert facts["CFBundleShortVersionString"] == VERSION and facts["CFBundleIdentifier"]
    assert "VoiceOver" in facts["NSAppleEventsUsageDescription"]
    with Image.open(contents / "Resources" / f"{facts['CFBundleIconFile']}.icns") as icon:
        assert icon.size == (1024, 1024)
    [binary] = (contents / "MacOS").iterdir()  # codesign refuses data in this folder.
    assert binary.name == facts["CFBundleExecutable"]

    monkeypatch.chdir(contents / "Resources")  # As the engine's starter leaves things.
    monkeypatch.setenv("PWD", str(tmp_path))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_stdlib_dir", sys._stdlib_dir)  # To have it put back.
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "executable", str(binary))
    monkeypatch.setattr(sys, "argv", [str(binary), "export", "aoi-ren.glb"])
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "utf-8")
    standalone.prepare()
    assert tmp_path.samefile(".")
    for shipped in ("config/engine.prc", "files/Manrope-Bold.ttf"):
        assert asset_path(shipped).is_file()
