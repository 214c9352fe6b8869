"""The `export` command: Aoi Ren as a .glb, from the same parts and idle that the screen shows."""

from pathlib import Path

from config import NAME, VERSION
from models import aoi_ren
from models.aoi_ren import idle
from models.gltf_io.figure import FigureWriter
from scenes.split_soul.offline.output import check_output, write_output


def export(path: Path) -> None:
    check_output(path, [".glb"])
    figure = FigureWriter(aoi_ren.NAME, aoi_ren.SKELETON, generator=f"{NAME} {VERSION}")
    for part in aoi_ren.parts():
        figure.add_part(part)
    figure.add_clip("Idle", idle.pose, idle.LOOP_SECONDS)
    write_output(path, figure.glb())
