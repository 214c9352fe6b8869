"""A small synthesiser: square, triangle and noise voices, from a score to a WAV file's bytes.

A Python loop over each sample of a tune is too slow. So many samples are packed into one huge
integer, and one addition or multiplication mixes or scales them all. A carry from one sample into
the next changes it by 1 part in 32767, which nobody can hear.
"""

import io
import math
import re
import wave
from array import array
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import accumulate, count, repeat
from operator import floordiv, mul
from random import Random
from typing import NamedTuple

RATE = 22050
FULL_SCALE = 32767
EDGE_HZ = 1800  # Higher gives the waves sharper corners, and more aliasing.
CENT = 2 ** (1 / 1200) - 1
SHORTEST_RUN = 128  # Samples in a repeated block of cycles. Shorter blocks are slower.
PIECE_BYTES = 1 << 16
SQUARE_PEAK = 0.8  # Makes it about as loud as a triangle of the same level.
ATTACK_SECONDS = 0.004
RELEASE_SECONDS = 0.012

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


class Wave(Enum):
    SQUARE = auto()
    TRIANGLE = auto()
    NOISE = auto()  # Its note sets how bright it is.


class Voice(NamedTuple):
    """`notes` has a word for each step: a note ("F#4"), "-" to hold it, or "." for a rest.

    Bar lines, "|", are only for the reader.
    """

    wave: Wave
    level: float
    notes: str
    half_life: float = 0.4  # Seconds in which a note fades to half.
    attack: float = ATTACK_SECONDS
    delay: int = 0  # In steps. Notes that are delayed past the end wrap to the start.
    duty: float = 0.5  # The part of a square's cycle that is high. Less moves power to overtones.

    @property
    def steps(self) -> list[str]:
        return self.notes.replace("|", " ").split()


class Score(NamedTuple):
    step_seconds: float
    voices: tuple[Voice, ...]

    @property
    def peak(self) -> float:
        """No sample is higher than this, where 1 is full scale."""
        return sum(v.level * (SQUARE_PEAK if v.wave is Wave.SQUARE else 1) for v in self.voices)


def frequency(note: str) -> float:
    if not (parts := _NOTE.fullmatch(note)):
        raise ValueError(f"{note!r} is not a note")
    letter, accidental, octave = parts.groups()
    semitones = _SEMITONES_FROM_A[letter] + {"#": 1, "b": -1, "": 0}[accidental]
    return 440 * math.pow(2, int(octave) - 4 + semitones / 12)


def render(score: Score) -> bytes:
    """16-bit mono samples. Every note starts and ends in silence, so a score loops cleanly."""
    return b"".join(render_in_pieces(score))


def render_in_pieces(score: Score) -> Iterator[bytes]:
    """Like `render`, in small steps. It yields nothing but b"" until every note is made."""
    step = round(score.step_seconds * RATE)
    tracks = []
    for voice in score.voices:
        notes, sounds = _notes(voice, step), {}
        for note in set(notes):
            sounds[note] = _note(voice, *note)
            yield b""
        track = b"".join(sounds[note] for note in notes)
        cut = len(track) - 2 * step * voice.delay
        tracks.append(track[cut:] + track[:cut])
    for start in range(0, max(map(len, tracks)), PIECE_BYTES):
        pieces = [track[start : start + PIECE_BYTES] for track in tracks]
        mixed, size = sum(int.from_bytes(each, "little") for each in pieces), max(map(len, pieces))
        yield mixed.to_bytes(size + 1, "little")[:size]


def wav_file(score: Score) -> bytes:
    return as_wav(render(score))


def as_wav(samples: bytes) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


def _notes(voice: Voice, step: int) -> list[tuple[str, int]]:
    """Each note or rest, with its length in samples."""
    notes: list[tuple[str, int]] = []
    for word in voice.steps:
        name, length = notes.pop() if word == "-" else (word, 0)
        notes.append((name, length + step))
    return notes


def _note(voice: Voice, name: str, length: int) -> bytes:
    if name == ".":
        return bytes(2 * length)
    samples = _fading(voice, name, length)
    attack = min(round(voice.attack * RATE), length // 2)
    release = min(max(attack, round(RELEASE_SECONDS * RATE)), length // 2)
    samples[:attack] = _faded_in(samples[:attack])
    samples[:~release:-1] = _faded_in(samples[:~release:-1])
    return samples.tobytes()


def _faded_in(samples: "array[int]") -> "array[int]":
    return array("h", map(floordiv, map(mul, samples, count()), repeat(len(samples))))


def _fading(voice: Voice, name: str, length: int) -> "array[int]":
    """A decaying note, made by repeating one block of cycles, quieter each time."""
    fade = math.pow(0.5, 1 / (voice.half_life * RATE))
    first = _first_run(voice.wave, voice.duty, name, fade)
    number, size = int.from_bytes(first, "little"), first.itemsize * len(first)
    repeats = b"".join(
        (number * int(0xFFFF * voice.level * fade**start)).to_bytes(size + 2, "little")[:size]
        for start in range(0, length, len(first))
    )
    return array("h", repeats)[1 : 2 * length : 2]  # The upper half of each 32-bit product.


@cache
def _first_run(shape: Wave, duty: float, note: str, fade: float) -> "array[int]":
    levels = accumulate(repeat(fade), mul, initial=float(FULL_SCALE))
    return array("i", map(int, map(mul, _cycles(shape, duty, note), levels)))


def _cycles(shape: Wave, duty: float, note: str) -> list[float]:
    """Enough whole cycles to fill a whole number of samples, so that repeats stay in tune."""
    hertz = frequency(note)
    if shape is Wave.NOISE:
        return _noise(hertz)
    period = RATE / hertz
    cycles = next(n for n in count(1) if math.isclose(n * period, round(n * period), rel_tol=CENT))
    size = round(cycles * period)
    sines = [math.sin(math.tau * cycles * index / size) for index in range(size)]
    sines *= math.ceil(SHORTEST_RUN / size)
    if shape is Wave.TRIANGLE:
        sharpness = 1 / (1 + (hertz / EDGE_HZ / 2) ** 2)
        return [math.asin(sharpness * sine) / math.asin(sharpness) for sine in sines]
    steepness = max(2, EDGE_HZ / hertz)
    threshold = math.cos(math.pi * duty)
    heights = [math.tanh(steepness * (sine - threshold)) for sine in sines]
    mean = sum(heights) / len(heights)  # A DC offset would thump as a note starts.
    return [SQUARE_PEAK * (height - mean) / (1 - mean) for height in heights]


@cache
def _noise(hertz: float) -> list[float]:
    """Value noise: about `hertz` random values a second, linearly interpolated."""
    random, span = Random(0), max(1, round(RATE / hertz))
    heights = [random.uniform(-1, 1) for _ in range(RATE // 4 // span)]
    return [
        start + (end - start) * index / span
        for start, end in zip(heights, [*heights[1:], heights[0]], strict=True)
        for index in range(span)
    ]
