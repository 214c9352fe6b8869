"""The standalone binaries: `python setup.py build_apps` or `bdist_apps`. See docs/releases.md.

The package itself is described in pyproject.toml.
"""

import os
import plistlib
import re
import shutil
import sys
import sysconfig
import tomllib
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import setuptools

APP = "forgotten-build"
TITLE = "Forgotten Build"
ICON = "gui/pictures/icon.png"
DEVELOPERS_PAGES = ("code", "performance", "releases")
ICON_SIZES = (16, 32, 48, 128, 256)
LINUX, WINDOWS = "manylinux_2_28_x86_64", "win_amd64"
MAC_INTEL, MAC_APPLE_SILICON = "macosx_11_0_x86_64", "macosx_11_0_arm64"
# Other tags that a build takes wheels from. Only speech needs glibc 2.34.
WHEEL_TAGS = {
    "manylinux.*x86_64": f"manylinux2014_x86_64 {LINUX} manylinux_2_34_x86_64",
    "macosx.*x86_64": MAC_INTEL,
}
# numpy and DracoPy need more of Microsoft's C++ runtime than the engine brings.
WINDOWS_RUNTIME = "msvc-runtime>=14.44,<15"

ENTRY_POINT = """
import sys
import config.system.standalone
config.system.standalone.prepare()
import main
sys.exit(main.main())
"""

# Modules that our libraries import, but that this program never uses.
UNUSED_MODULES = """
    _decimal _elementtree _hashlib _ssl _tkinter _zstd bz2 doctest lzma multiprocessing
    panda3d.bullet pydoc pyexpat ssl tarfile tkinter unittest xml
    PIL.ImageCms PIL.ImageQt PIL.ImageShow PIL.ImageTk PIL._imagingcms
    cffi pycparser numpy.ctypeslib numpy.distutils numpy.f2py numpy.fft numpy.polynomial
    numpy.random numpy.testing
"""
# Modules that compiled code imports. The freezer cannot find these by itself.
HIDDEN_MODULES = ["numpy._core._exceptions", "_cffi_backend", "DracoPy", "numpy"]
if sys.version_info >= (3, 14):
    HIDDEN_MODULES.append("ctypes._layout")

# Without UTF-8 as its code page, the engine cannot load its icon from a non-ASCII path.
WINDOWS_MANIFEST = """<assembly manifestVersion="1.0" xmlns="urn:schemas-microsoft-com:asm.v1">
<application xmlns="urn:schemas-microsoft-com:asm.v3"><windowsSettings>
<activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
</windowsSettings></application>
</assembly>"""
MANIFEST_RESOURCE, US_ENGLISH = 24, 1033

DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name={TITLE}
Exec={APP} %f
MimeType=model/gltf-binary;model/gltf+json;model/vrm;
Icon={APP}
StartupWMClass={APP}
Categories=Game;
"""


def binary_commands() -> dict[str, type[setuptools.Command]]:
    """A function, because pip also runs this file, before the engine is installed."""
    from direct.dist import commands, pefile

    class BuildApps(commands.build_apps):
        """Adds what the engine leaves out: versions, licences and a console program on Windows."""

        def build_runtimes(self, platform: str, use_wheels: bool) -> None:
            for_windows = platform.startswith("win")
            entry = Path(self.build_base, "entry_point.py")
            entry.write_text(ENTRY_POINT)
            self.gui_apps = {APP: str(entry)}
            self.console_apps = {"console": str(entry)} if for_windows else {}
            self.extra_prc_data = "icon-filename icon.ico" if for_windows else ""
            super().build_runtimes(platform, use_wheels)

            folder = Path(self.build_base, platform)
            if for_windows:
                # A terminal prefers .com to .exe, so one name serves both it and a double click.
                (folder / "console.exe").rename(folder / f"{APP}.com")
                self.icon_objects["*"].makeICO(str(folder / "icon.ico"))
                link_to_this_python(folder / "prism/_native/_prism_cffi.pyd")
            elif platform.startswith("macosx"):
                resources = folder / f"{APP}.app/Contents/Resources"
                write_icon(resources / "iconfile.icns", 1024)
                describe_mac_app(resources.with_name("Info.plist"), self.distribution.get_version())
            else:
                write_icon(folder / f"{APP}.png", 256)
                (folder / f"{APP}.desktop").write_text(DESKTOP_ENTRY)
            write_licences(folder / "licences", self.wheels)
            (folder / "docs").mkdir()
            for page in Path("docs").glob("*.md"):
                if page.stem not in DEVELOPERS_PAGES:
                    shutil.copy(page, folder / "docs")

        def add_dependency(
            self, name: str, target_dir: str, search_path: Iterable[str], referenced_by: object
        ) -> None:
            # The engine looks in a few usual folders only, and misses the C++ runtime.
            holders = [
                str(Path(wheel, file).parent)
                for wheel in self.wheels
                for file in self._get_zip_file(wheel).namelist()
                if file.lower().endswith(f"/{name.lower()}") and "panda3d-" not in Path(wheel).name
            ]
            super().add_dependency(name, target_dir, [*holders, *search_path], referenced_by)

        def download_wheels(self, platform: str) -> list[str]:
            # The engine would freeze every wheel that it has ever fetched, old versions too.
            for stale in Path(self.build_base).glob(f"__whl_cache__/{platform}_*"):
                shutil.rmtree(stale)
            tags = [tags for family, tags in WHEEL_TAGS.items() if re.match(family, platform)]
            requirements = Path(self.build_base, "requirements.txt")
            runtime = WINDOWS_RUNTIME if platform.startswith("win") else ""
            requirements.write_text(Path("requirements.txt").read_text("utf-8") + runtime)
            self.requirements_path = str(requirements)
            os.environ["PIP_PLATFORM"] = " ".join([platform, *tags])
            self.wheels: list[str] = super().download_wheels(platform)
            return self.wheels

        def finalize_options(self) -> None:
            Path(self.build_base).mkdir(parents=True, exist_ok=True)
            paths = {size: Path(self.build_base, f"icon-{size}.png") for size in ICON_SIZES}
            self.icons = {"*": [write_icon(path, size) for size, path in paths.items()]}
            super().finalize_options()

        def update_pe_resources(self, appname: str, runtime: Any) -> None:
            version = self.distribution.get_version()
            major, minor, patch = map(int, version.split("."))
            numbers = (major, minor, patch, 0)
            facts = {"ProductName": TITLE, "FileDescription": TITLE}
            facts |= {"FileVersion": version, "ProductVersion": version}
            manifest: Any = pefile.DataResource()
            manifest.data = WINDOWS_MANIFEST.encode()
            program = pefile.PEFile()
            program.open(runtime, "r+")
            program.add_icon(self.icon_objects["*"])
            program.add_version_info(numbers, numbers, facts)
            program.resources[MANIFEST_RESOURCE][1][US_ENGLISH] = manifest
            program.add_resource_section()
            program.write_changes()
            program.close()

        def run(self) -> None:
            import pip  # noqa: F401  The engine imports it later, when site-packages is hidden.

            # Freeze only the declared wheels, whatever else is installed beside them.
            installed = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib")}
            everything = sys.path[:]
            sys.path[:] = [folder for folder in everything if folder not in installed]
            try:
                super().run()
            finally:
                sys.path[:] = everything

    return {"build_apps": BuildApps}


def build_options() -> dict[str, object]:
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    packages = [name.rstrip("*") for name in project["packages"]["find"]["include"]]
    kinds = project["package-data"]["*"]
    return {
        "gui_apps": {APP: "main.py"},  # ENTRY_POINT replaces it, and calls it.
        "platforms": [LINUX, WINDOWS, MAC_INTEL, MAC_APPLE_SILICON],
        "plugins": ["pandagl", "p3headlessgl", "p3openal_audio"],
        "include_patterns": [f"{package}/**/{kind}" for package in packages for kind in kinds],
        "exclude_patterns": [".git/**", ".venv/**", "tests/**"],
        "exclude_modules": {"*": UNUSED_MODULES.split()},
        "include_modules": {"*": HIDDEN_MODULES},
        "package_data_dirs": {
            # The font's package looks for files/ beside itself, which is now beside the binary.
            "font_manrope": [("font_manrope/files/*.ttf", "files", set())],
            # The speech library finds its compiled parts by itself, if they keep their places.
            "prism": [(f"{part}/*", part, set()) for part in ("prism/_native", "prismatoid.libs")],
        },
        # PyPI has all that is needed. The defaults would also ask the engine's own indexes.
        "use_optimized_wheels": False,
        "pypi_extra_indexes": [],
    }


def write_icon(path: Path, size: int) -> str:
    from PIL import Image

    with Image.open(ICON) as icon:
        icon.resize((size, size), Image.Resampling.NEAREST).save(path)
    return str(path)


def link_to_this_python(module: Path) -> None:
    """A stable-ABI module loads python3.dll, which is not frozen. Point it at the real DLL."""
    # The new name must fit in the old one's place. Windows adds ".dll", and Python would refuse
    # the short name in lower case.
    forwarder, this = b"python3.dll", b"PYTHON3%d" % sys.version_info.minor
    module.write_bytes(module.read_bytes().replace(forwarder, this.ljust(len(forwarder), b"\0")))


def describe_mac_app(plist: Path, version: str) -> None:
    facts = plistlib.loads(plist.read_bytes()) | {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleIdentifier": f"games.{APP}",
        "CFBundleVersion": version,
        "CFBundleShortVersionString": version,
        "LSApplicationCategoryType": "public.app-category.games",
        "NSAppleEventsUsageDescription": f"{TITLE} speaks through VoiceOver when speech is on.",
    }
    plist.write_bytes(plistlib.dumps(facts))


def write_licences(folder: Path, wheels: list[str]) -> None:
    """One file for each wheel, one for Python, and one for what is compiled into the engine."""
    folder.mkdir()
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as files:
            names = [name for name in files.namelist() if re.search("/(LICEN|COPYING|OFL)", name)]
            texts = [files.read(name) for name in names]
        if not texts:
            sys.exit(f"{Path(wheel).name} holds no licence, so it cannot be shipped.")
        name, version, *_ = Path(wheel).name.split("-")
        (folder / f"{name}-{version}.txt").write_bytes(b"\n\n".join(texts))
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(path for home in homes if (path := home / "LICENSE.txt").is_file())
    shutil.copyfile(python, folder / "python.txt")
    shutil.copyfile("docs/engine-licences.txt", folder / "engine-libraries.txt")


if {"build_apps", "bdist_apps"}.isdisjoint(sys.argv):
    setuptools.setup()
else:
    setuptools.setup(cmdclass=binary_commands(), options={"build_apps": build_options()})
