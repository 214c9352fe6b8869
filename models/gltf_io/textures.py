"""glTF images as Panda3D textures, whatever their format, depth or size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image, UnidentifiedImageError, WebPImagePlugin

from config.failure import Failure
from models.geometry.arrays import Floats
from models.gltf_io.document import Document, Json, as_index
from models.gltf_io.extensions import ENCODINGS, refuse_extension

MAX_SIDE = 16384
SHOWN_SIDE = 4096  # Larger ones are reduced: every driver takes this, and no picture needs more.
SHOWN_PIXELS = 8 * SHOWN_SIDE**2  # In all: 1.3 GB, with the driver's copies and mipmaps.

# Naming the WebP plugin's module gets it into a frozen build.
_FORMATS = ("PNG", "JPEG", WebPImagePlugin.WebPImageFile.format, "GIF", "BMP")

WRAPS: dict[int, Any] = {33071: SamplerState.WM_clamp, 33648: SamplerState.WM_mirror}
FILTERS: dict[int, Any] = {
    9728: SamplerState.FT_nearest,
    9729: SamplerState.FT_linear,
    9984: SamplerState.FT_nearest_mipmap_nearest,
    9985: SamplerState.FT_linear_mipmap_nearest,
    9986: SamplerState.FT_nearest_mipmap_linear,
    9987: SamplerState.FT_linear_mipmap_linear,
}


class Textures:
    """Decodes each image once, however many textures, samplers and names it has."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._images: dict[int, bytes] = {}
        self._copies: dict[int, bytes] = {}  # By buffer view.
        self._made: dict[bytes, dict[bool, Texture]] = {}
        self.alphas: dict[Texture, tuple[float, float]] = {}  # The least and the most of each.

    def get(self, index: object, *, srgb: bool) -> Texture:
        """Textures that differ only in their samplers are one object: see `sampler`."""
        with self._reading(index) as data:
            if data not in self._made:
                self._made[data] = {srgb: self._decode(data, srgb)}
                self._made[data][srgb].default_sampler = self.sampler(index)
            made = self._made[data]
            if srgb not in made:
                made[srgb] = made[not srgb].make_copy()  # It shares the pixels.
                made[srgb].set_format(_format(srgb))
                self.alphas[made[srgb]] = self.alphas[made[not srgb]]
            return made[srgb]

    def sampler(self, index: object) -> SamplerState:
        texture = self._document.item("textures", index)
        given = self._document.item("samplers", texture["sampler"]) if "sampler" in texture else {}
        state = SamplerState()
        state.wrap_u = WRAPS.get(given.get("wrapS", 0), SamplerState.WM_repeat)
        state.wrap_v = WRAPS.get(given.get("wrapT", 0), SamplerState.WM_repeat)
        state.magfilter = FILTERS[9728 if given.get("magFilter") == 9728 else 9729]
        state.minfilter = FILTERS.get(given.get("minFilter", 0), state.FT_linear_mipmap_linear)
        return state

    @cached_property
    def _longest_side(self) -> int:
        """The side that images are reduced to, so that all of them together fit SHOWN_PIXELS."""
        sizes: dict[bytes, tuple[int, int]] = {}
        for index in range(len(self._document.json["textures"])):
            # A bad image is refused only if a material uses it.
            with suppress(Failure), self._reading(index) as data:
                if data not in sizes:
                    sizes[data] = _open(data).size
        self._document.check_limit(sum(w * h for w, h in sizes.values()), "texture pixels")
        side = SHOWN_SIDE
        while sum(min(w, side) * min(h, side) for w, h in sizes.values()) > SHOWN_PIXELS:
            side //= 2
        if any(max(size) > side for size in sizes.values()):
            self._document.note(f"to fit in memory, its textures are reduced to {side} a side")
        return side

    def _decode(self, data: bytes, srgb: bool) -> Texture:
        image = _as_rgba(_open(data), self._longest_side)
        texture = Texture()
        texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, _format(srgb))
        texture.set_ram_image(image.tobytes("raw", "BGRA", 0, -1))  # Bottom row first.
        alphas = pixels_of(texture)[..., 3]
        self.alphas[texture] = int(alphas.min()) / 255, int(alphas.max()) / 255
        return texture

    def _bytes_of(self, image: Json) -> bytes:
        if uri := image.get("uri"):
            return self._document.fetch(uri, "texture")
        view, key = self._document.view(image["bufferView"]), as_index(image["bufferView"])
        if key not in self._copies:  # Any number of images may name the same bytes.
            self._document.spend(len(view) // 4, "stored numbers")
            self._copies[key] = bytes(view)
        return self._copies[key]

    @contextmanager
    def _reading(self, index: object) -> Iterator[bytes]:
        """Gives the bytes of a texture's image, and turns Pillow's errors into refusals."""
        document = self._document
        texture = document.item("textures", index)
        with document.reading(f"texture {index}"):
            extensions = texture.get("extensions", {})
            if "source" not in texture and "EXT_texture_webp" not in extensions:
                # Some exporters forget to list the extension as required.
                for name in ENCODINGS.keys() & extensions:
                    refuse_extension(document, name)
            number = as_index(extensions.get("EXT_texture_webp", texture)["source"])
            image = document.item("images", number)
            uri = image.get("uri")
            if number not in self._images:
                self._images[number] = self._bytes_of(image)
            data = self._images[number]
            name = uri if uri and not uri.startswith("data:") else image.get("name") or number
            self.sampler(index)
        if data[1:4] == b"KTX":
            refuse_extension(document, "KHR_texture_basisu")
        way_out = "Export it with PNG or JPEG textures"
        try:
            with warnings.catch_warnings(action="ignore"):
                yield data
        except Image.DecompressionBombError as error:
            cause = f"its texture {name} is past the limit of 178 megapixels or {MAX_SIDE} a side"
            raise document.refusal(cause, "Make it smaller") from error
        except UnidentifiedImageError as error:
            cause = f"its texture {name} is not a PNG, JPEG or WebP picture"
            raise document.refusal(cause, way_out) from error
        except (OSError, SyntaxError, ValueError, EOFError) as error:
            raise document.refusal(f"its texture {name} is cut off or damaged", way_out) from error


def pixels_of(texture: Texture) -> NDArray[np.uint8]:
    """Top row first, as blue, green, red and alpha. Not a copy."""
    shape = texture.get_y_size(), texture.get_x_size(), 4
    return np.asarray(texture.get_ram_image()).reshape(shape)[::-1]


def texels_at(texture: Texture, uvs: Floats) -> NDArray[np.uint8]:
    """Red, green, blue and alpha, unfiltered."""
    size = texture.get_x_size(), texture.get_y_size()
    x, y = ((np.nan_to_num(uvs, posinf=0, neginf=0) % 1 * size).astype(int) % size).T
    return np.take(pixels_of(texture)[y, x], [2, 1, 0, 3], axis=1)


def _open(data: bytes) -> Image.Image:
    """Reads the header only."""
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if max(image.size) > MAX_SIDE:
        raise Image.DecompressionBombError
    return image


def _as_rgba(image: Image.Image, side: int) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        image = image.point(lambda level: level / 257).convert("L")
    if max(image.size) <= side:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    size = (min(image.width, side), min(image.height, side))
    mode = "RGBA" if image.has_transparency_data else Image.getmodebase(image.mode)
    mode = "RGB" if mode == "P" else mode
    image = image if image.mode == mode else image.convert(mode)
    # Band by band, or colour is lost wherever alpha is 0, which an opaque material ignores.
    bands = [image.getchannel(band).resize(size, Image.Resampling.BOX) for band in mode]
    return Image.merge(mode, bands).convert("RGBA")


def _format(srgb: bool) -> Any:
    return Texture.F_srgb_alpha if srgb else Texture.F_rgba8
