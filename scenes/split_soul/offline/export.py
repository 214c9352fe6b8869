"""The `export` command: Aoi Ren as a .glb or a .vrm, from the parts that the screen shows."""

from pathlib import Path

from config import NAME, VERSION
from models import aoi_ren
from models.aoi_ren import humanoid
from models.aoi_ren.clips import idle
from models.aoi_ren.motion import MORPHS, Motion
from models.aoi_ren.rig import HEAD_CENTRE
from models.aoi_ren.spring_bones import SpringBones
from models.geometry.shapes import UP
from models.gltf_io import vrm_writer
from models.gltf_io.figure_writer import FigureWriter
from scenes.split_soul.offline.export_thumbnail import thumbnail
from scenes.split_soul.offline.output import check_output, write_output


def export(path: Path) -> None:
    check_output(path, list(FORMATS))
    write_output(path, FORMATS[path.suffix.lower()]())


def glb() -> bytes:
    """With the idle as a clip, and the springs' motion baked into it."""
    figure, motion = _figure(), Motion()
    figure.add_meshes(aoi_ren.meshes(fine=True))
    motion.settle(0)
    figure.add_clip("Idle", motion.advance, idle.LOOP_SECONDS)
    return figure.glb()


def vrm() -> bytes:
    """With no clip: an avatar is animated, and its springs swung, by whatever loads it."""
    figure, springs = _figure(), SpringBones()
    whole = figure.add_meshes(aoi_ren.meshes(fine=True))
    picture = thumbnail(whole, centre=HEAD_CENTRE - UP * 0.05, metres=0.5)
    about = {"version": VERSION, "authors": [NAME]}
    vrm_writer.add_avatar(figure, about, picture, humanoid.HUMAN_BONES, humanoid.LOOK_RANGES)
    vrm_writer.add_springs(figure, springs.chains, springs.colliders, springs.groups)
    return figure.glb()


def _figure() -> FigureWriter:
    generator = f"{NAME} {VERSION}"
    return FigureWriter(aoi_ren.NAME, aoi_ren.SKELETON, generator, humanoid.t_pose(), MORPHS)


FORMATS = {".glb": glb, ".vrm": vrm}
