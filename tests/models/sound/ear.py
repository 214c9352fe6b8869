"""Measures sound: its pitch, its level, and whether it clicks."""

import cmath
import math
from array import array
from itertools import pairwise

from models.sound.synth import FULL_SCALE, render


def samples_of(score):
    return array("h", render(score))


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


def decibels(samples):
    power = sum(sample * sample for sample in samples) / len(samples)
    return 10 * math.log10(max(power, 1e-3) / FULL_SCALE**2)


def _component(samples, rate, hertz):
    turn, size = -1j * math.tau * hertz / rate, len(samples)
    return sum(
        sample * math.sin(math.pi * at / size) ** 2 * cmath.exp(turn * at)
        for at, sample in enumerate(samples)
    )


def strength(samples, rate, hertz):
    """The amplitude at one frequency, where 1 is full scale."""
    return 4 * abs(_component(samples, rate, hertz)) / len(samples) / FULL_SCALE


def cents_off(samples, rate, hertz):
    """How far the tone near `hertz` is from it, by how its phase drifts."""
    lag = round(4 * rate / hertz)
    early, late = _component(samples[:-lag], rate, hertz), _component(samples[lag:], rate, hertz)
    drift = cmath.phase(late / early * cmath.exp(-1j * math.tau * hertz * lag / rate))
    return 1200 * math.log2(1 + drift * rate / (math.tau * lag * hertz))


def worst_click(samples):
    """The largest jump. Differencing again and again erases the tones, but not a jump."""
    for _ in range(12):
        samples = [after - before for before, after in pairwise(samples)]
    return peak(samples) / math.comb(11, 5)
