"""Measures sound: its pitch, its level, its spectrum, and whether it clicks."""

import math

import numpy as np

from models.sound.synth import FULL_SCALE, RATE, render


def samples_of(score):
    return np.frombuffer(render(score), "<i2").astype(float)


def peak(samples):
    return np.abs(samples).max() / FULL_SCALE


def decibels(samples):
    return 10 * math.log10(max(np.square(samples).mean(), 1e-3) / FULL_SCALE**2)


def _component(samples, rate, hertz):
    at = np.arange(len(samples))
    return np.sum(samples * np.hanning(len(samples)) * np.exp(-1j * math.tau * hertz / rate * at))


def strength(samples, rate, hertz):
    """The amplitude at one frequency, where 1 is full scale."""
    return 4 * abs(_component(samples, rate, hertz)) / len(samples) / FULL_SCALE


def cents_off(samples, rate, hertz):
    """How far the tone near `hertz` is from it, by how its phase drifts."""
    lag = round(4 * rate / hertz)
    early, late = _component(samples[:-lag], rate, hertz), _component(samples[lag:], rate, hertz)
    drift = np.angle(late / early * np.exp(-1j * math.tau * hertz * lag / rate))
    return 1200 * math.log2(1 + drift * rate / (math.tau * lag * hertz))


def share_under_200_hz(samples):
    """The part of the power that a laptop's speakers cannot play."""
    size = 1 << len(samples).bit_length()
    power = np.abs(np.fft.rfft(samples, size)) ** 2
    return power[: 200 * size // RATE].sum() / power.sum()


def worst_click(samples):
    """The largest jump. Differencing again and again erases the tones, but not a jump."""
    return peak(np.diff(samples, 12)) / math.comb(11, 5)
