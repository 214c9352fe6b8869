"""Aoi Ren as a Figure."""

from functools import cache

from models.aoi_ren import costume
from models.aoi_ren.clips import clips
from models.aoi_ren.expressions import EXPRESSIONS
from models.aoi_ren.humanoid import HUMAN_BONES, LOOK_RANGES
from models.aoi_ren.rig import SKELETON
from models.aoi_ren.spring_bones import spring_rig
from models.figure.assembly import assemble
from models.figure.caption import Caption, Detail
from models.figure.figure import Expression, Figure, Stature
from models.figure.mesh import Mesh
from models.figure.skeleton import armature_of
from models.geometry.patch import Vec3

CAPTION = Caption(
    heading="CHARACTER CONCEPT",
    name="Aoi Ren",
    lines=("17 • Korean-Japanese • moonlit ronin design",),
    instruction="Drag anywhere to rotate him.",
    swatches=(
        ("Hair left", "#2b73ff"),
        ("Hair right", "#e13f4e"),
        ("Eye left", "#e13f4e"),
        ("Eye right", "#2b73ff"),
        ("Ronin layers", "#14161f"),
    ),
    description=(
        "Aoi Ren, 17, a Korean-Japanese ronin, stands on a round stone stage under a pale moon. "
        "His hair is blue on his left and red on his right, and his eyes are the other way round. "
        "He wears dark layered robes, grey armour and wooden sandals, with two sheathed swords. "
        "Wind lifts his long scarf."
    ),
    views=(
        "A calm, level gaze over a crossed collar.",
        "His red hair and blue eye are nearer.",
        "His red side, and the long sword.",
        "A red tail of hair hangs behind his shoulder.",
        "Two tails of hair, blue and red, and the long sheath across his back.",
        "A blue tail of hair hangs behind his shoulder.",
        "His blue side, and the short blade at his hip.",
        "His blue hair and red eye are nearer.",
    ),
    details=(Detail("ARMOUR", yaw=-30, level=1.2, width=0.56),),
)
STATURE = Stature(height=1.82, reach=0.6, face=Vec3(0, 0, 1.56), portrait_height=0.58)
MORPHS = list(EXPRESSIONS)  # In the order of a pose's weights.
EMOTIONS = ("happy", "angry", "sad", "relaxed", "surprised")


def build() -> Figure:
    armature = armature_of(SKELETON, len(MORPHS))

    def meshes(fine: bool) -> list[Mesh]:
        groups = costume.groups(fine)
        parts = [part for group in groups.values() for part in group]
        return assemble(SKELETON, parts).meshes(groups, armature, MORPHS)

    own_clips = clips(armature)
    return Figure(
        CAPTION,
        armature,
        meshes(fine=False),
        own_clips,
        default_clip=own_clips[0],
        humanoid={bone: armature.index[joint] for bone, joint in HUMAN_BONES.items()},
        eye_range=LOOK_RANGES,
        expressions={
            # An emotion has already moved the lids, so a whole blink on top would go too far.
            name: Expression({index: 1.0}, override_blink="blend" if name in EMOTIONS else "none")
            for index, name in enumerate(MORPHS)
        },
        springs=spring_rig(),
        fine_meshes=cache(lambda: meshes(fine=True)),
        stature=STATURE,
        source=CAPTION.name,
    )
