"""The `export` command: Aoi Ren as a .glb or a .vrm, from the parts that the screen shows."""

from config import NAME, VERSION
from config.command_line import CommandLine
from models.aoi_ren import costume, humanoid
from models.aoi_ren.figure import CAPTION, MORPHS, build
from models.aoi_ren.rig import HEAD_CENTRE, SKELETON
from models.aoi_ren.spring_bones import spring_rig
from models.figure.animator import Animator
from models.geometry.shapes import UP
from models.gltf_io import vrm_writer
from models.gltf_io.figure_writer import FigureWriter
from scenes.split_soul.offline.export_thumbnail import thumbnail
from scenes.split_soul.offline.output import check_output, write_output


def export(options: CommandLine) -> None:
    path = options.file
    check_output(path, list(FORMATS))
    write_output(path, FORMATS[path.suffix.lower()]())


def glb() -> bytes:
    """With the idle as a clip, and the springs' motion baked into it."""
    figure, built = _figure(), build()
    motion = Animator(built, built.clips[0])
    figure.add_meshes(costume.groups(fine=True))
    motion.settle(0)
    figure.add_clip("Idle", motion.advance, built.clips[0].seconds)
    return figure.glb()


def vrm() -> bytes:
    """With no clip: an avatar is animated, and its springs swung, by whatever loads it."""
    figure, springs = _figure(), spring_rig()
    whole = figure.add_meshes(costume.groups(fine=True))
    picture = thumbnail(whole, centre=HEAD_CENTRE - UP * 0.05, metres=0.5)
    about = {"version": VERSION, "authors": [NAME]}
    vrm_writer.add_avatar(figure, about, picture, humanoid.HUMAN_BONES, humanoid.LOOK_RANGES)
    vrm_writer.add_springs(figure, springs.chains, springs.colliders, springs.groups)
    return figure.glb()


def _figure() -> FigureWriter:
    generator = f"{NAME} {VERSION}"
    return FigureWriter(CAPTION.name, SKELETON, generator, humanoid.t_pose(), MORPHS)


FORMATS = {".glb": glb, ".vrm": vrm}
