"""A file's animations as Clips, and the choice of the one to play by default."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from config.failure import Failure
from models.figure.clip import Clip
from models.figure.pose import Pose
from models.geometry.arrays import Floats, Ints
from models.gltf_io.accessors import Accessors
from models.gltf_io.clip_names import idle_number
from models.gltf_io.document import Document, as_index
from models.gltf_io.keys import ROWS_PER_KEY, Batch, Track
from models.gltf_io.nodes import PATHS, Tree

LONGEST_PAUSE = 3.0  # Seconds.


class ClipReader:
    """Only the times of keys are read at once. A clip's values are read when it is first used."""

    def __init__(self, document: Document, accessors: Accessors, tree: Tree) -> None:
        self._document, self._accessors, self._tree = document, accessors, tree
        self._times, self._tracks = cache(self._read_times), cache(self._read_tracks)
        self._moving: dict[tuple[int, str, tuple[int, int]], bool] = {}
        with document.reading("its list of animations"):
            self._animations = list(document.json.get("animations", []))
            names = [str(each.get("name") or "").strip() for each in self._animations]
        self.all = [self._clip(name or f"Clip {at + 1}", [at]) for at, name in enumerate(names)]

    def check(self) -> None:
        for index in range(len(self.all)):
            self._tracks(index)

    def default(self, joints: Collection[int]) -> Clip | None:
        """The idle; or else the first clip that moves `joints` or a morph; or else that sets them.

        Blender writes one clip for each animated object. Such clips are played together.
        """
        names = [clip.name for clip in self.all]

        def tracks(index: int) -> list[Track]:
            own = self._tracks(index)
            return [each for each in own if each.path == "weights" or each.node in joints]

        def moves(index: int) -> bool:
            return any(map(self._moves, tracks(index)))

        indices = range(len(names))
        if idle := idle_number(names):
            # Only clips with Blender's automatic names, such as "CubeAction", join an idle.
            first, others = idle - 1, [index for index in indices if "Action" in names[index]]
        elif (moving := next(filter(moves, indices), None)) is not None:
            first, others = moving, list(indices)
        else:
            return next((self.all[index] for index in indices if tracks(index)), None)
        self._tracks(first)  # If it is damaged, the file is refused now.
        together = [first]
        for index in self._independent(others):
            with suppress(Failure):
                if index != first and moves(index):
                    together.append(index)
        if len(together) == 1:
            return self.all[first]
        rest = names[together[1]] if len(together) == 2 else f"{len(together) - 1} more"
        return self._clip(f"{names[first]} + {rest}", together)

    def _independent(self, indices: Sequence[int]) -> list[int]:
        """The clips among `indices` whose nodes no other clip animates."""
        if not indices:
            return []
        with self._document.reading("its list of animations"):
            targets = [[each["target"] for each in clip["channels"]] for clip in self._animations]
            keyed = [{(t.get("node"), t["path"] == "weights") for t in each} for each in targets]
        users = Counter(target for each in keyed for target in each)
        return [index for index in indices if all(users[each] == 1 for each in keyed[index])]

    def _clip(self, name: str, indices: Sequence[int]) -> Clip:
        start = end = 0.0
        with suppress(Failure):  # A damaged clip is refused only if it is played.
            start, end = self._span(indices)
        tree = self._tree
        expression_nodes = list(tree.expression_morphs)
        batches = cache(lambda: self._batches(indices))

        def pose_at(seconds: float) -> Pose:
            pose = tree.armature.rest.copy()
            for batch, part, rows in batches():
                pose[part][rows] = batch.at(start + seconds)
            if expression_nodes:
                weights = pose.translations[expression_nodes, 0]
                pose.morphs[-len(weights) :] = weights.clip(0, 1)
            return pose

        return Clip(name, end - start, pose_at)

    def _span(self, indices: Sequence[int]) -> tuple[float, float]:
        """The times of the first and last keys."""
        with self._document.reading("its list of animations"):
            inputs = {each["input"] for at in indices for each in self._animations[at]["samplers"]}
            spans = [(times[0, 0], times[-1, 0]) for times in map(self._times, inputs)]
        spans = [(first, last) for first, last in spans if first < last]
        if not spans:
            return 0.0, 0.0
        starts, ends = zip(*spans, strict=True)
        start, end = float(min(starts)), float(max(ends))
        # A constant track may start long before the motion. Skip a long wait, but keep a short one.
        if max(starts) - start > LONGEST_PAUSE:
            tracks = (track for index in indices for track in self._tracks(index))
            moves = (float(track.times[0, 0]) for track in tracks if self._moves(track))
            first_move = min(moves, default=start)
            if first_move - start > max(end - first_move, LONGEST_PAUSE):
                start = first_move
                self._document.note("a long wait at the start of a clip is skipped")
        return start, end

    def _batches(self, indices: Sequence[int]) -> list[tuple[Batch, int, Ints]]:
        """Each with the part of a Pose that it sets, and the rows in that part."""
        alike: dict[tuple[str, tuple[int, int], str], list[Track]] = {}
        for track in (track for index in indices for track in self._tracks(index)):
            alike.setdefault((track.path, track.key_shape, track.interpolation), []).append(track)
        batches = []
        for batch in map(Batch, alike.values()):
            rows = batch.nodes
            if batch.path == "weights":
                rows = np.array([self._tree.morphs[node] for node in batch.nodes])
            batches.append((batch, [*PATHS, "weights"].index(batch.path), rows))
        return batches

    def _moves(self, track: Track) -> bool:
        key = id(track.values), track.path, track.key_shape  # Many tracks may share their values.
        if key not in self._moving:
            self._moving[key] = track.moves()
        return self._moving[key]

    def _read_times(self, accessor: int) -> Floats:
        times = self._accessors.read_finite(accessor, 1)
        if not len(times):
            raise ValueError("it has no keys")
        if (times[1:] < times[:-1]).any():
            raise ValueError("its times run backwards")
        return times

    def _read_tracks(self, index: int) -> list[Track]:
        animation, tracks = self._animations[index], {}
        with self._document.reading(f"clip {index + 1}"):
            for channel in animation["channels"]:
                if "node" not in channel["target"]:
                    continue
                target = channel["target"]
                node, path = self._document.node(target["node"]), target["path"]
                morphs = self._tree.morphs.get(node, ())
                if not (width := len(morphs if path == "weights" else PATHS.get(path, ()))):
                    continue
                sampler = animation["samplers"][as_index(channel["sampler"])]
                interpolation = sampler.get("interpolation", "LINEAR")
                if interpolation not in ROWS_PER_KEY:
                    raise ValueError(f"{interpolation} is not a kind of interpolation")
                times = self._times(sampler["input"])
                values = self._accessors.read_finite(sampler["output"], 1, width)
                if values.size != len(times) * width * ROWS_PER_KEY[interpolation]:
                    raise ValueError("its keys and their times differ in number")
                tracks[node, path] = Track(node, path, interpolation, width, times, values)
        return list(tracks.values())
