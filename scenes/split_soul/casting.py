"""From the command line's flags to the figure that they ask for."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from glob import escape
from pathlib import Path

import numpy as np

from config.command_line import CommandLine
from config.failure import Failure
from config.system.terminal import printable
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.mesh import Mesh

SAMPLED_SHARES = (0, 0.07, 0.19, 0.37, 0.53, 0.79)  # Uneven, or a repeating clip could look still.

# The costume and the glTF reader are both slow to import, so each is imported only when needed.


def load_figure(options: CommandLine) -> Figure:
    """The --model, or else Aoi Ren."""
    if options.model is None:
        from models.aoi_ren.figure import build

        return build()
    return _read(options.model, options.assets)


def _read(path: Path, assets: Path | None) -> Figure:
    from models.figure.humanoid import with_humanoid
    from models.gltf_io.reader import read

    return with_humanoid(read(path, assets))


def cast(options: CommandLine) -> Figure:
    """The figure, with --title, --hide and --motion applied."""
    figure = load_figure(options)
    if not figure.meshes:
        way_out = "Name it with --motion" if figure.clips else "Export it with its meshes"
        raise Failure(
            printable(f"Cannot show {figure.source}: its scene holds no mesh. {way_out}.")
        )
    if options.motion:
        figure = with_motion(figure, _read(options.motion, options.assets))
    elif options.model and _is_motionless_humanoid(figure):
        from models.aoi_ren.clips.borrowed import borrowed_idle

        figure = replace(figure, default_clip=borrowed_idle(figure))
    if options.title is not None:
        figure = replace(figure, caption=figure.caption._replace(name=options.title))
    return hidden(figure, options.hide) if options.hide else figure


def with_motion(figure: Figure, motion: Figure) -> Figure:
    """With the motion file's clips in place of its own."""
    from models.figure.retarget import retargeted

    if not motion.clips:
        raise Failure(printable(f"{motion.source} has no clips. Name a file with an animation."))
    default = motion.default_clip or motion.clips[0]
    # The default is not among the clips if it plays several of them together.
    originals = [*dict.fromkeys([*motion.clips, default])]
    clips = retargeted(originals, motion, figure)
    played = clips[originals.index(default)]
    return replace(figure, clips=clips[: len(motion.clips)], default_clip=played)


def _is_motionless_humanoid(figure: Figure) -> bool:
    """Having a clip is not enough: many files have one that only holds the T-pose."""
    from models.figure.humanoid import is_humanoid

    if not is_humanoid(figure):
        return False
    joints = list(figure.humanoid.values())
    for clip in filter(None, [figure.default_clip, *figure.clips]):
        first, *others = (
            figure.matrices(clip.pose_at(clip.seconds * share))[joints] for share in SAMPLED_SHARES
        )
        if not np.allclose(others, first, atol=1e-4 * np.abs(first).max()):
            return False
    return True


def chosen_clip(figure: Figure, options: CommandLine) -> Clip | None:
    """None means the figure's default."""
    if options.clip is None:
        return None
    from models.gltf_io.clip_names import clip_number

    source = str(options.motion or figure.source)
    number = clip_number([clip.name for clip in figure.clips], options.clip, source)
    return figure.clips[number - 1] if number else figure.rest_clip


def chosen_expression(figure: Figure, options: CommandLine) -> str | None:
    if options.expression is None or options.expression in figure.expressions:
        return options.expression
    for name in figure.expressions:
        if name.casefold() == options.expression.casefold():
            return name
    choices = ", ".join(f"{name:.60}" for name in figure.expressions)
    way_out = f"Choose from: {choices}" if choices else "Leave out --expression"
    raise Failure(
        printable(f'{figure.source} has no expression "{options.expression}". {way_out}.')
    )


def part_names(figure: Figure) -> list[str]:
    """What --hide takes: each mesh's name, and that of each node with a mesh under it."""
    armature = figure.armature
    nodes = armature.with_ancestors(mesh.node for mesh in figure.meshes if mesh.node is not None)
    names = [*(armature.names[node] for node in nodes), *(mesh.name for mesh in figure.meshes)]
    return list(dict.fromkeys(filter(None, names)))


def hidden(figure: Figure, patterns: Sequence[str]) -> Figure:
    """Without the named parts and all that is under them. In a pattern, only * is special."""
    names, chosen = part_names(figure), set()
    for pattern in patterns:
        wildcard = "*".join(map(escape, pattern.casefold().split("*")))
        found = [name for name in names if fnmatchcase(name.casefold(), wildcard)]
        if not found:
            message = f'{figure.source} has no part "{pattern}". The parts command lists the names.'
            raise Failure(printable(message))
        chosen.update([pattern] if pattern in found else found)
    named = [node for node, name in enumerate(figure.armature.names) if name in chosen]
    nodes = set(figure.armature.with_descendants(named))

    def shown(meshes: Sequence[Mesh]) -> list[Mesh]:
        return [mesh for mesh in meshes if mesh.name not in chosen and mesh.node not in nodes]

    # The coarse meshes omit covered triangles, which hiding a part may uncover. Use the fine ones.
    meshes = shown(figure.finest_meshes())
    if not meshes:
        raise Failure(printable(f"--hide leaves nothing of {figure.source}. Hide fewer parts."))
    return replace(figure, meshes=meshes, fine_meshes=None)
