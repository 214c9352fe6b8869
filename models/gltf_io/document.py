"""A .glb or .gltf file: its JSON, the bytes that it points at, its limits and its errors."""

import base64
import binascii
import json
import os
import re
import shlex
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

from config.failure import Failure
from config.system.text_file import decode_text
from models.gltf_io import linked_files

Json = dict[str, Any]

# Set well above any real character. Each counts the whole model, every copy of a mesh included.
LIMITS = {
    "bytes of files": 1_000_000_000,
    "bytes of JSON": 300_000_000,
    "nodes": 50_000,
    "mesh parts": 10_000,
    "vertices": 3_000_000,
    "triangles": 5_000_000,
    "morph targets": 30_000,
    "stored numbers": 150_000_000,
    "texture pixels": 1_000_000_000,
    "spring joints": 4_000,
    "spring joints in one chain": 100,
    "spring colliders": 4_000,
    "pairs of a spring joint and a collider": 100_000,
    "node constraints": 200,
    "pairs of an aim constraint and a node": 100_000,
}
LARGEST_FLOAT = 3.41e38  # glTF's numbers are single precision.

OTHER_FORMATS = {
    b"Kaydara FBX": "an FBX file",
    b"; FBX": "an FBX file",
    b"BLENDER": "a Blender file",
    b"PK\x03\x04": "a zip archive",
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"solid ": "an STL file",
    b"ply": "a PLY file",
    b"pbj\0": "a Panda3D .bam file",
    b"PXR-USDC": "a USD file",
}
GIT_LFS_POINTER = b"version https://git-lfs"
MESHOPT = "EXT_meshopt_compression", "KHR_meshopt_compression"

# A scheme, or a //host. A single letter before the colon is a Windows drive.
URL = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)

# What Python raises when JSON has the wrong shape.
_BAD_JSON = (KeyError, ValueError, TypeError, AttributeError, IndexError, OverflowError)


class Document:
    def __init__(self, path: Path, assets: Path | None = None) -> None:
        self.path = path
        self.notes: dict[str, None] = {}  # An ordered set.
        self._folders = [Path(os.path.realpath(each)) for each in (path.parent, assets) if each]
        self._spent = dict.fromkeys(LIMITS, 0)
        self._buffers: dict[int, memoryview] = {}
        self._decompressed: dict[int, memoryview] = {}
        self._files: dict[Path, bytes] = {}
        self._binary_chunk: memoryview | None = None

        data = self._read_file(path, "the file")
        self.json = self._parse(self._open_glb(data) if data[:4] == b"glTF" else data)

    def refusal(self, cause: str, way_out: str = "Export it again as glTF 2.0") -> Failure:
        return Failure(_one_line(f"Cannot show {self.path}: {cause}. {way_out}."))

    def note(self, text: str) -> None:
        """Tell the user that something is shown differently from what the file says."""
        self.notes[_one_line(f"{self.path.name}: {text}.")] = None

    def spend(self, amount: int, what: str) -> None:
        """Add to the running total for one of the LIMITS."""
        self._spent[what] += amount
        self.check_limit(self._spent[what], what)

    def check_limit(self, total: int, what: str) -> None:
        if total > LIMITS[what]:
            cause = f"it is past the limit of {LIMITS[what]:,} {what}"
            raise self.refusal(cause, "Export a lighter version")

    @contextmanager
    def reading(self, what: str) -> Iterator[None]:
        """Turn JSON of the wrong shape into a refusal that says where it is."""
        try:
            yield
        except KeyError as error:
            raise self.refusal(f"{what} lacks {error}") from error
        except ValueError as error:
            raise self.refusal(f"{what} is damaged: {error}") from error
        except _BAD_JSON as error:
            raise self.refusal(f"{what} holds a value of the wrong kind") from error

    @contextmanager
    def skipping(self, what: str) -> Iterator[None]:
        """Like `reading`, but for optional data: it gives a note, not a refusal."""
        try:
            yield
        except _BAD_JSON:
            self.note(f"a damaged {what} entry is skipped")

    def node(self, index: object) -> int:
        """A node's index, checked."""
        self.item("nodes", index)
        return as_index(index)

    def item(self, kind: str, index: object) -> Json:
        items = self.json.get(kind, [])
        if (place := as_index(index)) >= len(items):
            raise ValueError(f"it points at {kind}[{index}], which is not there")
        found: Json = items[place]
        return found

    def extension(self, name: str) -> Json:
        """One of the whole file's extensions; empty if it has none of that name."""
        with self.reading("its list of extensions"):
            found = self.json.get("extensions", {}).get(name)
        return found if isinstance(found, dict) else {}

    def view(self, index: object) -> memoryview:
        """The bytes of a buffer view."""
        view, key = self.item("bufferViews", index), as_index(index)
        with self.reading(f"buffer view {index}"):
            extensions = view.get("extensions", {})
            packed = next((extensions[name] for name in MESHOPT if name in extensions), None)
            if packed is None:
                return self._slice(view)
            if key not in self._decompressed:
                self._decompressed[key] = self._decompress(packed)
            return self._decompressed[key]

    def fetch(self, uri: str, what: str) -> bytes:
        """The bytes that a URI names: embedded ones, or a file on this disk. Never the network."""
        if uri[:5].lower() == "data:":
            header, _, payload = uri.partition(",")
            data = unquote_to_bytes(payload)
            try:
                return base64.b64decode(data + b"==") if header.endswith(";base64") else data
            except binascii.Error as error:
                raise self.refusal(f"an embedded {what} is cut off") from error
        path = self.locate(uri, what)
        if path not in self._files:
            self._files[path] = self._read_file(path, f"its {what} {path.name}")
        return self._files[path]

    def locate(self, uri: str, what: str) -> Path:
        """The real path of the file that a URI names, if the model may read it."""
        escaped = uri.encode(errors="replace")
        names = [os.fsdecode(name) for name in (unquote_to_bytes(escaped), escaped)]
        names = [name.replace("\\", "/") for name in names]
        if URL.match(names[0]):
            raise self.refusal(
                f"its {what} {uri} is a URL, and those are never fetched",
                "Export it as one .glb, which holds everything",
            )
        path = next(filter(None, (linked_files.find(name, self._folders) for name in names)), None)
        is_found, path = path is not None, path or Path(names[0])
        is_inside = any(map(path.is_relative_to, self._folders))
        if is_found and is_inside:
            return path
        if not is_found and (is_inside or not linked_files.is_absolute(names[0])):
            cause = f"its {what} {names[0]} is missing"
            raise self.refusal(cause, "Put it beside the model, or export one .glb")
        # --assets takes one folder, so suggest one that also contains the present --assets.
        folder = path.parent
        with suppress(ValueError):
            folder = Path(os.path.commonpath([folder, *self._folders[1:]]))
        quoted = f'"{folder}"' if os.name == "nt" else shlex.quote(str(folder))
        raise self.refusal(
            f"its {what} {path} is outside the model's folder",
            f"Put it beside the model, or add --assets {quoted} if you trust the model",
        )

    def _slice(self, view: Json) -> memoryview:
        start, length = as_index(view.get("byteOffset", 0)), as_index(view["byteLength"])
        data = self._buffer(as_index(view["buffer"]))[start : start + length]
        if len(data) < length:
            raise ValueError("it runs past the end of its buffer")
        return data

    def _decompress(self, packed: Json) -> memoryview:
        import meshopt  # Few files need it.

        count, stride = as_index(packed["count"]), as_index(packed["byteStride"])
        self.spend(count * stride // 4, "stored numbers")
        data, mode = bytes(self._slice(packed)), packed["mode"]
        try:
            rows = meshopt.decode_gltf_buffer(data, count, stride, mode, packed.get("filter"))
        except (ValueError, RuntimeError) as error:
            raise ValueError("its meshopt data cannot be decoded") from error
        return memoryview(rows.tobytes())

    def _buffer(self, index: int) -> memoryview:
        if index not in self._buffers:
            buffer = self.item("buffers", index)
            uri = buffer.get("uri")
            if uri is not None:
                data = memoryview(self.fetch(uri, "buffer"))
            elif index == 0 and self._binary_chunk is not None:
                data = self._binary_chunk
            else:
                raise self.refusal(f"its buffer {index} is missing")
            if len(data) < as_index(buffer["byteLength"]):
                name = uri if uri and len(uri) < 200 else index
                raise self._cut_off(f"its buffer {name}", len(data), buffer["byteLength"])
            self._buffers[index] = data
        return self._buffers[index]

    def _read_file(self, path: Path, what: str) -> bytes:
        try:
            size = path.stat().st_size
            if not path.is_file():  # Reading a pipe or a device might never end.
                kind = "a folder" if path.is_dir() else "not an ordinary file"
                raise self.refusal(f"it is {kind}", "Name a .glb, .gltf or .vrm file")
            self.spend(size, "bytes of files")
            data = path.read_bytes()
        except OSError as error:
            raise self.refusal(
                f"{what} cannot be read ({error.strerror})", "Check the path"
            ) from error
        if data.startswith(GIT_LFS_POINTER):
            raise self.refusal(f"{what} is only a Git LFS pointer", "Run `git lfs pull` to get it")
        return data

    def _open_glb(self, data: bytes) -> bytes:
        """Keep the binary chunk, and return the JSON one."""
        if len(data) < 20:
            raise self._cut_off("the file", len(data), 20)
        version, length = struct.unpack_from("<II", data, 4)
        if version != 2:
            raise self.refusal(f"it is glTF version {version}")
        if len(data) < length:
            raise self._cut_off("the file", len(data), length)
        chunks: dict[bytes, memoryview] = {}
        start = 12
        while start + 8 <= length and len(chunks) < 2:
            size, kind = struct.unpack_from("<I4s", data, start)
            end = start + 8 + size
            if end > len(data):
                raise self._cut_off("the file", len(data), end)
            if kind in chunks:
                break
            chunks[kind] = memoryview(data)[start + 8 : end]
            start = end
        if b"JSON" not in chunks:
            raise self.refusal("it has no JSON chunk")
        self._binary_chunk = chunks.get(b"BIN\0")
        return bytes(chunks[b"JSON"]).rstrip(b"\0")

    def _parse(self, data: bytes) -> Json:
        if not data:
            raise self.refusal("the file is empty")
        if not decode_text(data[:4096]).lstrip().startswith("{"):
            kinds = (kind for magic, kind in OTHER_FORMATS.items() if data.startswith(magic))
            kind = next(kinds, "in another format")
            raise self.refusal(f"it is {kind}, not glTF", "Export it as .glb or .gltf")
        self.spend(len(data), "bytes of JSON")
        try:
            parsed: Json = json.loads(decode_text(data))
        except json.JSONDecodeError as error:
            raise self.refusal(f"its JSON is cut off or damaged at line {error.lineno}") from error
        except (RecursionError, ValueError) as error:
            raise self.refusal("its JSON is nested too deeply or holds a huge number") from error
        if not isinstance(parsed.get("asset"), dict):
            raise self.refusal("it is JSON, but not glTF", "Export it as .glb or .gltf")
        version = str(parsed["asset"].get("version", "2.0"))
        if version.split(".")[0] != "2":
            raise self.refusal(f"it is glTF version {version}")
        return parsed

    def _cut_off(self, what: str, size: int, expected: int) -> Failure:
        return self.refusal(
            f"{what} is cut off after {size:,} of {expected:,} bytes", "Copy or export it again"
        )


def files_of(model: Path, assets: Path | None = None) -> list[Path]:
    """The model's own file, and each buffer and image on this disk that it names."""
    document, files = Document(model, assets), [model]
    for kind in ("buffers", "images"):
        with document.reading(f"its list of {kind}"):
            for item in document.json.get(kind, []):
                uri = item.get("uri") or "data:"
                with suppress(Failure):  # Loading refuses a missing file, if it is needed.
                    if uri[:5].lower() != "data:":
                        files.append(document.locate(uri, kind))
    return files


def as_index(value: object) -> int:
    """An index, count or offset. Some exporters write 3 as 3.0."""
    if type(value) is int and value >= 0:  # The usual case, tens of thousands of times a file.
        return value
    if isinstance(value, bool) or not isinstance(value, int | float) or value < 0 or value % 1:
        raise ValueError(f"{value!r:.40} is not a whole number")
    return int(value)


def number(owner: Json, key: str, default: float) -> float:
    return numbers({key: [owner[key]]}, key, (default,))[0] if key in owner else default


def numbers(owner: Json, key: str, default: tuple[float, ...]) -> tuple[float, ...]:
    """As many finite numbers as `default` has."""
    if key not in owner:
        return default
    values = tuple(map(float, owner[key]))
    if len(values) != len(default) or not all(abs(value) < LARGEST_FLOAT for value in values):
        raise ValueError(f"its {key} is not {len(default)} finite number(s)")
    return values


def _one_line(text: str) -> str:
    """Names come from the file, and may hold line breaks or a terminal's control codes."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
