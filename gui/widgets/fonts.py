"""Which font draws a letter: Manrope, or for Japanese, Korean and the like, one of the system's."""

import math
import os
import subprocess
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import font_manrope
from panda3d.core import DynamicTextFont, Filename, SamplerState

Weight = Literal["Medium", "Bold", "ExtraBold"]

# What Windows and macOS come with, in order of choice. Elsewhere fontconfig is asked.
WINDOWS_FONTS = "segoeui.ttf YuGothM.ttc meiryo.ttc msgothic.ttc malgun.ttf msyh.ttc seguisym.ttf"
MAC_FONTS = (
    "ヒラギノ角ゴシック W4.ttc",
    "AppleSDGothicNeo.ttc",
    "Hiragino Sans GB.ttc",
    "Supplemental/Arial Unicode.ttf",
)
RIGHT_TO_LEFT = ("R", "AL")  # The engine would set these backwards and unjoined.
PROBE_SIZE = 8
FONTS_KEPT = 32


class Face(NamedTuple):
    path: Path
    number: int = 0  # Within a collection of fonts.


_faces_in_use: list[Face] = []  # Tried first, so that a name is set in one font.
_fonts: dict[tuple[Face, int], DynamicTextFont] = {}  # The most recently used is last.


def font(face: Face, size: int) -> DynamicTextFont:
    found = _fonts.pop((face, size), None)
    if found is None:
        _drop_old_fonts()
        found = _load(face, size)
    _fonts[face, size] = found
    return found


def _drop_old_fonts() -> None:
    """A glyph and its page refer to each other, so a font that is merely dropped is never freed."""
    for key, old in list(_fonts.items())[:-FONTS_KEPT]:
        old.garbage_collect()
        if all(page.is_empty() for page in old.pages):
            del _fonts[key]


def _load(face: Face, size: int) -> DynamicTextFont:
    made = DynamicTextFont(Filename.from_os_specific(str(face.path)), face.number)
    made.set_scale_factor(1)
    made.set_pixels_per_unit(size)
    made.set_space_advance(math.ceil(size / 4) / size)  # Whole pixels, like every letter's.
    page = 256 if size < 32 else 512 if size < 128 else 2048
    made.set_page_size(page, page)
    made.set_minfilter(SamplerState.FT_linear)
    return made


@cache
def manrope(weight: Weight) -> Face:
    # The package's own table of files is empty under a folder with brackets in its name.
    return Face(Path(font_manrope.font_directory, f"Manrope-{weight}.ttf"))


@cache
def face_for(letter: str, weight: Weight = "Medium") -> Face | None:
    """None if no font on this system has the letter."""
    if " " <= letter <= "~" or _has(manrope(weight), letter):
        return manrope(weight)
    if unicodedata.bidirectional(letter) in RIGHT_TO_LEFT:
        return None
    found = next((face for face in _faces_in_use if _has(face, letter)), None)
    if not found:
        found = next((face for face in system_faces(letter) if _has(face, letter)), None)
        _faces_in_use.extend([found] if found else [])
    return found


def missing_letters(text: str) -> str:
    """The letters of the text that would show as question marks."""
    return "".join(c for c in dict.fromkeys(text) if c.isprintable() and not face_for(c))


def system_faces(letter: str) -> list[Face]:
    """Fonts that may have the letter."""
    if sys.platform == "win32":
        folder = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
        return [Face(folder / name) for name in WINDOWS_FONTS.split()]
    if sys.platform == "darwin":
        return [Face(Path("/System/Library/Fonts", name)) for name in MAC_FONTS]
    pattern = f"sans-serif:color=false:charset={ord(letter):x}"
    try:
        command = ["fc-match", "--format=%{index} %{file}", pattern]
        number, path = subprocess.check_output(command, timeout=10).split(b" ", 1)
        return [Face(Path(os.fsdecode(path)), int(number))]
    except (OSError, ValueError, subprocess.SubprocessError):
        return []


def _has(face: Face, letter: str) -> bool:
    if not (face.path.is_file() and (probe := font(face, PROBE_SIZE)).is_valid()):
        return False
    glyph = probe.get_glyph(ord(letter))
    return glyph is not None and glyph.character == ord(letter)
