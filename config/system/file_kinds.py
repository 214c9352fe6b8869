"""Telling from its content whether a file is of a kind that this program writes."""

import json
import re
from typing import Any, BinaryIO

from config import NAME
from config.system.text_file import decode_text, has_undecoded_bytes

HEAD = 4096  # Bytes. Enough to tell text from other data, and to hold a .bam export's tag.
LARGEST_JSON = 16 * 1024 * 1024
GLB_MAGIC, BAM_MAGIC = b"glTF", b"pbj\0\n\r"
# A string in a .bam follows its length, whose last byte is 0. With a slash, it is a path.
BAM_TAG = re.compile(rb"\x00" + NAME.encode() + rb"(?![/\\])")
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
JSON_START = re.compile(r'\s*(\{|\[\s*([\[\]{"]|(-?[0-9][0-9.eE+-]*|true|false|null)\s*[,\]]))')


def is_export(file: BinaryIO) -> bool:
    """Whether `export`, of any version, wrote this .glb, .vrm or .bam."""
    header = file.read(20)
    if header.startswith(BAM_MAGIC):
        return bool(BAM_TAG.search(header + file.read(HEAD)))
    if not header.startswith(GLB_MAGIC):
        return False
    json_length = int.from_bytes(header[12:16], "little")
    asset = _json_object(file.read(min(json_length, LARGEST_JSON))).get("asset")
    return isinstance(asset, dict) and str(asset.get("generator")).startswith(f"{NAME} ")


def is_replay(file: BinaryIO) -> bool:
    keys = {key.lower() for key in _json_object(file.read(LARGEST_JSON))}
    return keys >= {"version", "seed", "ticks"}


def is_plain_text(file: BinaryIO) -> bool:
    """JSON, such as a .gltf or a save, does not count."""
    head = file.read(HEAD)
    text = decode_text(head)
    is_binary = CONTROL_CHARACTER.search(text) or (b"\0" in head and has_undecoded_bytes(text))
    return not is_binary and not JSON_START.match(text)


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        root = json.loads(decode_text(data))
    except (ValueError, RecursionError):
        return {}
    return root if isinstance(root, dict) else {}
