"""The `export` command: Aoi Ren as a .glb, a .vrm or a .bam."""

from config.command_line import CommandLine
from config.failure import Failure
from models.aoi_ren.exported import exported
from models.figure.figure import Figure
from models.gltf_io.figure_writer import write_glb
from models.gltf_io.vrm_writer import write_vrm
from scenes.split_soul.casting import cast
from scenes.split_soul.offline.export_thumbnail import thumbnail
from scenes.split_soul.offline.output import check_output, write_output


def export(options: CommandLine) -> None:
    check_output(options.file, list(FORMATS))
    suffix = options.file.suffix.lower()
    if options.motion and suffix == ".vrm":
        raise Failure("A .vrm holds no clips. Leave out --motion, or export a .glb or a .bam.")
    write_output(options.file, FORMATS[suffix](cast(options)))


def glb(figure: Figure) -> bytes:
    return write_glb(exported(figure, toon=False))


def vrm(figure: Figure) -> bytes:
    return write_vrm(exported(figure, toon=True), thumbnail(figure))


def bam(figure: Figure) -> bytes:
    from models.gltf_io.bam_writer import write_bam  # panda3d-gltf is slow to import.

    return write_bam(exported(figure, toon=False))


FORMATS = {".glb": glb, ".vrm": vrm, ".bam": bam}
