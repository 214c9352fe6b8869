"""The `clips` command: a line for each of a model's clips, with its number, seconds and name."""

from pathlib import Path

from config.system.line_file import LineFile
from config.system.terminal import say
from models.gltf_io.accessors import Accessors
from models.gltf_io.clip_names import clip_names
from models.gltf_io.clips import read_clip
from models.gltf_io.document import Document
from models.gltf_io.nodes import Tree


def print_clips(path: Path) -> None:
    """Reads no mesh and no texture."""
    document = Document(path)
    accessors, names = Accessors(document), clip_names(document)
    target_counts = {node: len(places) for node, places in Tree(document).morphs.items()}
    clips = [read_clip(document, accessors, n, target_counts) for n in range(1, len(names) + 1)]
    lines = LineFile("-", "list of clips")
    for clip, name in zip(clips, names, strict=True):
        number = f"{clip.number:{len(str(len(clips)))}}"
        lines.write(f"{number}  {clip.seconds - clip.start:6.2f}  {name}")
    lines.close()
    if not clips:
        say(f"{path} has no clips.")
