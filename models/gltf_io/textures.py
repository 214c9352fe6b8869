"""glTF textures as Panda3D textures, whatever their format, depth or size."""

import io
import warnings
from typing import Any

from panda3d.core import SamplerState, Texture
from PIL import Image, UnidentifiedImageError, WebPImagePlugin

from models.gltf_io.document import Document, Json, as_index
from models.gltf_io.extensions import refuse_extension, refuse_if_encoded

MAX_SIDE = 16384
SHOWN_SIDE = 4096  # Larger ones are reduced: every driver takes this, and no picture needs more.

# Naming the WebP plugin's module gets it into a frozen build.
_FORMATS = ("PNG", "JPEG", WebPImagePlugin.WebPImageFile.format, "GIF", "BMP")

_WRAPS: dict[int, Any] = {33071: SamplerState.WM_clamp, 33648: SamplerState.WM_mirror}
_FILTERS: dict[int, Any] = {
    9728: SamplerState.FT_nearest,
    9729: SamplerState.FT_linear,
    9984: SamplerState.FT_nearest_mipmap_nearest,
    9985: SamplerState.FT_linear_mipmap_nearest,
    9986: SamplerState.FT_nearest_mipmap_linear,
}


class Textures:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._made: dict[tuple[int, int | None, bool], Texture] = {}

    def get(self, index: object, *, srgb: bool) -> Texture:
        document = self._document
        texture = document.item("textures", index)
        with document.reading(f"texture {index}"):
            extensions = texture.get("extensions", {})
            if "source" not in texture and "EXT_texture_webp" not in extensions:
                refuse_if_encoded(document, extensions)
            source = as_index(extensions.get("EXT_texture_webp", texture)["source"])
            key = (source, texture.get("sampler"), srgb)
            if key not in self._made:
                sampler = document.item("samplers", key[1]) if "sampler" in texture else {}
                self._made[key] = _texture(self._decode(source), sampler, srgb)
            return self._made[key]

    def _decode(self, index: int) -> Image.Image:
        document = self._document
        source = document.item("images", index)
        uri = source.get("uri")
        data = document.fetch(uri, "texture") if uri else bytes(document.view(source["bufferView"]))
        name = uri if uri and not uri.startswith("data:") else source.get("name") or index
        way_out = "Export it with PNG or JPEG textures"
        too_large = f"its texture {name} is past the limit of 178 megapixels or {MAX_SIDE} a side"
        if data[1:4] == b"KTX":
            refuse_extension(document, "KHR_texture_basisu")
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(data), formats=_FORMATS)
                if max(image.size) > MAX_SIDE:
                    raise document.refusal(too_large, "Make it smaller")
                document.spend(image.width * image.height, "texture pixels")
                return _as_rgba(image)
        except Image.DecompressionBombError as error:
            raise document.refusal(too_large, "Make it smaller") from error
        except UnidentifiedImageError as error:
            cause = f"its texture {name} is not a PNG, JPEG or WebP picture"
            raise document.refusal(cause, way_out) from error
        except (OSError, SyntaxError, ValueError, EOFError) as error:
            raise document.refusal(f"its texture {name} is cut off or damaged", way_out) from error


def _as_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        image = image.point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA")
    if max(image.size) > SHOWN_SIDE:
        size = (min(image.width, SHOWN_SIDE), min(image.height, SHOWN_SIDE))
        # Band by band, or colour is lost wherever alpha is 0, which an opaque material ignores.
        bands = [band.resize(size, Image.Resampling.BOX) for band in image.split()]
        image = Image.merge("RGBA", bands)
    return image


def _texture(image: Image.Image, sampler: Json, srgb: bool) -> Texture:
    texture = Texture()
    layout = Texture.F_srgb_alpha if srgb else Texture.F_rgba8
    texture.setup_2d_texture(image.width, image.height, Texture.T_unsigned_byte, layout)
    texture.set_ram_image(image.tobytes("raw", "BGRA", 0, -1))  # Bottom row first.
    texture.wrap_u = _WRAPS.get(sampler.get("wrapS", 0), SamplerState.WM_repeat)
    texture.wrap_v = _WRAPS.get(sampler.get("wrapT", 0), SamplerState.WM_repeat)
    nearest = sampler.get("magFilter") == 9728
    texture.magfilter = SamplerState.FT_nearest if nearest else SamplerState.FT_linear
    texture.minfilter = _FILTERS.get(
        sampler.get("minFilter", 0), SamplerState.FT_linear_mipmap_linear
    )
    return texture
