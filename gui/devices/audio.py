"""Plays synthesised scores through the engine, each with a volume and a pan, without clipping."""

import math
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import AudioSound, Filename, VirtualFileMountRamdisk, VirtualFileSystem

from config.settings import Settings
from models.sound.synth import Score, as_wav, render_in_pieces

FADE_SECONDS = 0.16
# Stopping a sound makes a click, unless it has been at volume 0 for this long.
SILENCE_BEFORE_STOP_SECONDS = 0.06
SYNTHESIS_SECONDS = 0.003  # In each frame. A whole tune takes about ten times as long.
AFTER_SCENES = 10  # The task's sort.

# In OpenAL Soft, a sound from ahead has gain 0.6 in each speaker. From 60° it has gain 1 in one.
CENTRE_GAIN = 0.6
WIDEST_ANGLE = math.radians(60)
CEILING = 0.95  # Of full scale.

_mixer_numbers = count()


class Place(NamedTuple):
    level: float = 1
    pan: float = 0  # From -1, left, to 1, right.


AHEAD = Place()


@dataclass(eq=False)
class _Channel:
    score: Score
    sound: AudioSound
    place: Place
    setting: str  # The name of the volume that it follows.
    silent_seconds: float = 0


class Mixer:
    """Scores are synthesised a little in each frame, so an unprepared loop starts a bit late."""

    def __init__(self, base: ShowBase, settings: Settings) -> None:
        self._base = base
        self._audio = base.sfxManagerList[0]
        self._settings = settings
        self._files: dict[Score, Filename] = {}
        self._jobs: dict[Score, Iterator[None]] = {}
        self._wanted: Mapping[Score, Place] = {}
        self._music: Score | None = None
        self._loops: dict[Score, _Channel] = {}
        self._effects: list[_Channel] = []

        # The engine plays only files, so the synthesised WAVs go on a RAM disk.
        self._name = f"mixer-{next(_mixer_numbers)}"
        self._disk = VirtualFileMountRamdisk()
        VirtualFileSystem.get_global_ptr().mount(self._disk, f"/{self._name}", 0)
        if self._audio.is_valid():
            base.task_mgr.add(self._update, self._name, sort=AFTER_SCENES)

    def prepare(self, scores: Iterable[Score]) -> None:
        """Synthesise these in the coming frames, so that playing them later causes no stutter."""
        for score in scores:
            if score not in self._files and score not in self._jobs:
                self._jobs[score] = self._synthesise(score)

    def set_loops(self, music: Score | None, places: Mapping[Score, Place]) -> None:
        """Each loop in `places` fades to its level, and any other fades out.

        One of them may be the `music`, which starts at full level once the last tune has faded.
        """
        self._music, self._wanted = music, places

    def play(self, score: Score, place: Place = AHEAD, setting: str = "effects_volume") -> None:
        if not self._audio.is_valid():
            return
        # A new sound each time: playing one again would cut it short, with a click.
        channel = self._open(score, place, setting)
        self._effects.append(channel)
        self._mix()
        channel.sound.play()

    def is_playing(self, score: Score) -> bool:
        return any(channel.score == score for channel in self._effects)

    def close(self) -> None:
        self._base.task_mgr.remove(self._name)
        channels = [*self._loops.values(), *self._effects]
        for channel in channels:
            channel.sound.set_volume(0)
        if channels:
            time.sleep(SILENCE_BEFORE_STOP_SECONDS)
        for channel in channels:
            channel.sound.stop()
        self._loops, self._effects, self._jobs = {}, [], {}
        self._audio.clear_cache()
        VirtualFileSystem.get_global_ptr().unmount(self._disk)

    def _update(self, task: Task) -> int:
        self._effects = [
            each for each in self._effects if each.sound.status() == AudioSound.PLAYING
        ]
        self.prepare(self._wanted)
        self._synthesise_a_little()
        self._fade_loops(self._base.clock.dt)
        started = [self._add_loop(score) for score in self._wanted if self._can_start(score)]
        self._mix()
        for channel in started:
            channel.sound.play()
        return Task.DS_cont

    def _fade_loops(self, seconds: float) -> None:
        fade = seconds / FADE_SECONDS
        for score, loop in list(self._loops.items()):
            level, wanted = loop.place.level, self._wanted.get(score, loop.place._replace(level=0))
            loop.silent_seconds = 0 if level or wanted.level else loop.silent_seconds + seconds
            loop.place = wanted._replace(level=min(max(wanted.level, level - fade), level + fade))
            if score not in self._wanted and loop.silent_seconds > SILENCE_BEFORE_STOP_SECONDS:
                self._loops.pop(score).sound.stop()

    def _can_start(self, score: Score) -> bool:
        if score in self._loops or score not in self._files:
            return False
        tunes = [loop for loop in self._loops.values() if loop.setting == "music_volume"]
        return score != self._music or not any(tune.place.level for tune in tunes)

    def _add_loop(self, score: Score) -> _Channel:
        if score == self._music:  # Music needs no fade-in.
            loop = self._open(score, self._wanted[score], "music_volume")
        else:
            loop = self._open(score, self._wanted[score]._replace(level=0), "effects_volume")
        loop.sound.set_loop(True)
        self._loops[score] = loop
        return loop

    def _mix(self) -> None:
        """When sounds pile up so far that they could clip, all are turned down together."""
        channels = [*self._loops.values(), *self._effects]
        gain = CEILING / max(CEILING, sum(map(self._peak, channels)))
        for channel in channels:
            # The engine's OpenAL sounds ignore set_balance, so each is placed on an arc ahead.
            angle = self._pan(channel) * WIDEST_ANGLE
            channel.sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
            channel.sound.set_volume(gain * self._volume(channel))

    def _pan(self, channel: _Channel) -> float:
        return 0 if self._settings.mono else channel.place.pan

    def _volume(self, channel: _Channel) -> float:
        """Squared, so that equal steps of a volume setting sound about equal."""
        percent: int = getattr(self._settings, channel.setting)
        return channel.place.level * (percent / 100) ** 2

    def _peak(self, channel: _Channel) -> float:
        """The most that it can add to the louder speaker."""
        gain = min(1, CENTRE_GAIN + 0.8 * abs(self._pan(channel)))
        return channel.score.peak * self._volume(channel) * gain

    def _open(self, score: Score, place: Place, setting: str) -> _Channel:
        self.prepare([score])
        for _ in self._jobs.pop(score, ()):
            pass
        sound = self._audio.get_sound(self._files[score], True, self._audio.SM_sample)
        return _Channel(score, sound, place, setting)

    def _synthesise_a_little(self) -> None:
        deadline = time.perf_counter() + SYNTHESIS_SECONDS
        for score in sorted(self._jobs, key=lambda score: score not in self._wanted):
            for _ in self._jobs[score]:
                if time.perf_counter() > deadline:
                    return
            del self._jobs[score]

    def _synthesise(self, score: Score) -> Iterator[None]:
        pieces = []
        for piece in render_in_pieces(score):
            pieces.append(piece)
            yield
        path = self._files[score] = Filename(f"/{self._name}/{len(self._files)}.wav")
        VirtualFileSystem.get_global_ptr().write_file(path, as_wav(b"".join(pieces)), False)
