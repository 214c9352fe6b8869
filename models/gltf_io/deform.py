"""Released names."""

from models.gltf_io.released import bind_morphs as bind_morphs
from models.gltf_io.released import bind_skin as bind_skin
