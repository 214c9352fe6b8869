"""--motion, and the idle that a humanoid with no clip of its own is given."""

import numpy as np
import pytest

from config.command_line import CommandLine
from config.failure import Failure
from scenes.split_soul import casting
from tests.models.figure.people import person, places
from tests.models.gltf_io.files import File, about_z, triangle

Y_UP = (-(0.5**0.5), 0, 0, 0.5**0.5)


def saved(path, rig, clips=(), has_mesh=True):
    """A person's file. `clips` gives each one's name, and the degrees that it turns an arm."""
    figure, bones = person(rig)
    armature, file = figure.armature, File()
    file.node(rotation=Y_UP)
    for name, parent, *move in zip(
        armature.names, armature.parents, *armature.rest[:2], strict=True
    ):
        translation, rotation = (part.tolist() for part in move)
        file.node(parent + 1, name=name, translation=translation, rotation=rotation)
    if has_mesh:
        file.node(bones["leftHand"] + 1, mesh=file.mesh())
    for name, degrees in dict(clips).items():
        keys = [about_z(0), about_z(degrees)]
        file.clip((bones["leftUpperArm"] + 1, "rotation", [0, 1], keys), name=name)
    return file.glb(path)


def arm(figure, clip, seconds):
    found = places(figure, clip.pose_at(seconds))
    way = found["leftLowerArm"] - found["leftUpperArm"]
    return way / np.linalg.norm(way)


def test_a_file_with_no_mesh_lends_its_clips_in_place_of_the_models_own(tmp_path):
    model = saved(tmp_path / "model.glb", "Mixamo", {"Own": 10})
    motion = saved(tmp_path / "motion.glb", "Unreal", {"Wave": 80, "Idle": 5}, has_mesh=False)
    options = CommandLine(model=model, motion=motion, clip="1")
    figure, source = casting.cast(options), casting.load_figure(CommandLine(model=motion))
    assert [clip.name for clip in figure.clips] == ["Wave", "Idle"]
    assert figure.default_clip is figure.clips[1]
    wave = casting.chosen_clip(figure, options)
    assert arm(figure, wave, 0.7) == pytest.approx(arm(source, source.clips[0], 0.7), abs=1e-3)


def test_a_motion_needs_a_clip_and_a_humanoid(tmp_path):
    model, spinner = saved(tmp_path / "model.glb", "Godot"), triangle()
    spinner.clip((0, "rotation", [0, 1], [about_z(0), about_z(90)]))
    for motion, cause in ((model, "no clips"), (spinner.glb(tmp_path / "a.glb"), "for hips, head")):
        with pytest.raises(Failure, match=cause):
            casting.cast(CommandLine(model=model, motion=motion))


@pytest.mark.parametrize("clips", [{}, {"T-Pose": 0}], ids=str)
def test_a_humanoid_that_no_clip_moves_idles_unless_its_rest_pose_is_asked_for(tmp_path, clips):
    options = CommandLine(model=saved(tmp_path / "statue.glb", "Mixamo", clips), clip="rest")
    figure = casting.cast(options)
    assert arm(figure, figure.default_clip, 1)[2] < -0.8
    assert arm(figure, casting.chosen_clip(figure, options), 0) == pytest.approx(
        (1, 0, 0), abs=1e-3
    )


def test_a_humanoid_that_a_clip_moves_keeps_it(tmp_path):
    path = saved(tmp_path / "waver.glb", "Mixamo", {"T-Pose": 0, "Wave": 3})
    assert casting.cast(CommandLine(model=path)).default_clip.name == "Wave"
