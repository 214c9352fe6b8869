"""A small synthesiser: square, triangle and noise voices, from a score to a WAV file's bytes."""

import io
import math
import re
import wave
from array import array
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import cycle
from random import Random
from typing import NamedTuple

RATE = 22050
FULL_SCALE = 32767
BRIGHTEST_HZ = 4500  # no overtone is higher, which keeps squares soft and free of aliasing
MOST_OVERTONES = 21
ATTACK_SECONDS = 0.004
RELEASE_SECONDS = 0.012

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Wave(Enum):
    SQUARE = auto()
    TRIANGLE = auto()
    NOISE = auto()  # its note sets how bright it is


class Voice(NamedTuple):
    """`notes` has a word for each step: a note ("F#4"), "-" to hold it, or "." for a rest.

    Bar lines, "|", are only for the reader.
    """

    wave: Wave
    level: float
    notes: str
    half_life: float = 0.4  # seconds in which a note fades to half
    attack: float = ATTACK_SECONDS
    delay: int = 0  # in steps; what falls off the end comes round to the start

    @property
    def steps(self) -> list[str]:
        return self.notes.replace("|", " ").split()


class Score(NamedTuple):
    step_seconds: float
    voices: tuple[Voice, ...]


def frequency(note: str) -> float:
    if not (parts := _NOTE.fullmatch(note)):
        raise ValueError(f"{note!r} is not a note")
    letter, accidental, octave = parts.groups()
    semitones = _SEMITONES_FROM_A[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    return 440 * math.pow(2, int(octave) - 4 + semitones / 12)


def render(score: Score) -> bytes:
    """16-bit mono samples. Every note starts and ends in silence, so a score loops cleanly."""
    step = round(score.step_seconds * RATE)
    tracks = [_track(voice, step) for voice in score.voices]
    # Adding the tracks as huge numbers adds all their samples at once, many times faster than
    # a loop. A carry between samples is worth 1 part in 32767, which nobody can hear.
    mixed = sum(int.from_bytes(track, "little") for track in tracks)
    size = max(map(len, tracks))
    return mixed.to_bytes(size + 1, "little")[:size]


def wav_file(score: Score) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(render(score))
    return file.getvalue()


def _track(voice: Voice, step: int) -> bytes:
    notes: list[tuple[str, int]] = []
    for word in voice.steps:
        name, length = notes.pop() if word == "-" else (word, 0)
        notes.append((name, length + step))
    envelopes = {length: _envelope(voice, length) for name, length in set(notes) if name != "."}
    sounds = {
        (name, length): bytes(2 * length)
        if name == "."
        else _shaped(_cycles(voice.wave, name), envelopes[length])
        for name, length in set(notes)
    }
    track = b"".join(sounds[note] for note in notes)
    cut = len(track) - 2 * step * voice.delay
    return track[cut:] + track[:cut]


def _shaped(cycles: list[float], envelope: list[float]) -> bytes:
    return array("h", map(int, map(float.__mul__, envelope, cycle(cycles)))).tobytes()


def _envelope(voice: Voice, length: int) -> list[float]:
    fade = math.pow(0.5, 1 / (voice.half_life * RATE))
    peak = voice.level * FULL_SCALE
    levels = [peak * fade**index for index in range(length)]
    attack = min(round(voice.attack * RATE), length // 2)
    release = min(max(attack, round(RELEASE_SECONDS * RATE)), length // 2)
    for index in range(attack):
        levels[index] *= index / attack
    for index in range(release):
        levels[-1 - index] *= index / release
    return levels


@cache
def _cycles(shape: Wave, note: str) -> list[float]:
    """Enough whole cycles to fill a whole number of samples, so that repeats stay in tune."""
    hertz = frequency(note)
    if shape is Wave.NOISE:
        return _noise(hertz)
    period = Fraction(RATE / hertz).limit_denominator(max(1, round(hertz / 20)))
    odd = range(1, min(MOST_OVERTONES, int(BRIGHTEST_HZ / hertz)) + 1, 2)
    if shape is Wave.SQUARE:
        overtones = [(n, 1 / n) for n in odd]
    else:
        overtones = [(n, 0.81 * (-1) ** (n // 2) / n**2) for n in odd[:5]]
    turn = math.tau / float(period)
    return [
        sum([strength * math.sin(n * turn * index) for n, strength in overtones])
        for index in range(period.numerator)
    ]


def _noise(hertz: float) -> list[float]:
    """Straight lines between random heights, about `hertz` of them a second."""
    random, span = Random(0), max(1, round(RATE / hertz))
    heights = [random.uniform(-1, 1) for _ in range(RATE // 4 // span)]
    return [
        start + (end - start) * index / span
        for start, end in zip(heights, [*heights[1:], heights[0]], strict=True)
        for index in range(span)
    ]
