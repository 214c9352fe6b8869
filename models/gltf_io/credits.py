"""The title, author and licence that a file gives itself, as plain text."""

import os
import re
import unicodedata
from typing import Any

from models.figure.caption import Caption
from models.gltf_io.document import Document

LONGEST = 120  # Letters. No panel has room for more.
VRM_LICENCES = {"https://vrm.dev/licenses/1.0": "VRM Public License 1.0"}


def read_caption(document: Document) -> Caption:
    """From VRM's meta or from `asset.extras`, where Sketchfab puts them. None of it is required."""
    asset, extras = document.json["asset"], _table(document.json["asset"].get("extras"))
    new, old = (_table(document.extension(name).get("meta")) for name in ("VRMC_vrm", "VRM"))
    old_licence = _plain(old.get("licenseName")).replace("_", " ", 1).replace("_", "-")
    licence = _first(
        new.get("licenseUrl"),
        old.get("otherLicenseUrl") if old_licence == "Other" else old_licence,
        extras.get("license"),
        extras.get("licence"),
        asset.get("copyright"),
    )
    licence = VRM_LICENCES.get(licence.rstrip("/"), licence)
    title = _first(new.get("name"), old.get("title"), extras.get("title"), _file_name(document))
    author = _first(new.get("authors"), old.get("author"), extras.get("author"))
    return Caption(title, tuple(filter(None, (author and f"by {author}", licence))))


def _file_name(document: Document) -> str:
    """For "Dragon/scene.gltf", as downloads are often named, it is "Dragon"."""
    path = document.path.absolute()
    name = path.parent.name if path.stem.lower() == "scene" else path.stem
    # Under the C locale, Python has not decoded the name as UTF-8.
    return os.fsencode(name or path.stem).decode(errors="replace")


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _first(*values: object) -> str:
    return next(filter(None, map(_plain, values)), "")


def _plain(value: object) -> str:
    """One line. An address that follows a name, as on Sketchfab, is dropped."""
    texts = [text for text in (value if isinstance(value, list) else [value]) if type(text) is str]
    text = re.sub(r"(?<=\S) (\(https?://\S*\)|https?://\S*)", "", ", ".join(texts)[:2000])
    # A Mac stores the accents of a file's name apart from their letters.
    return unicodedata.normalize("NFC", " ".join(text.split()))[:LONGEST]
