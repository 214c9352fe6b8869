import math
from itertools import pairwise

import numpy as np
import pytest

from gui.devices.audio import CENTRE_GAIN
from models.sound import effects, tunes
from models.sound.synth import RATE, Score, Wave
from tests.models.sound.ear import decibels, peak, samples_of, share_under_200_hz, worst_click

BAR = 6
MOTIFS = {name: each for name, each in vars(tunes).items() if isinstance(each, tunes.Motif)}
FIVE = [tunes.TITLE, tunes.MEADOW, tunes.PLAZA, tunes.BATTLE, tunes.SEALED_DARK]
LOOPS = {name: motif.score(descant=True) for name, motif in MOTIFS.items()}
LOOPS |= {"HUM": tunes.HUM, "SHIMMER": tunes.SHIMMER, "AFTERIMAGE": tunes.AFTERIMAGE}
LOOPS |= {name: score for name, score in vars(tunes).items() if name.startswith("LAST_WORD")}


def scores_in(value):
    if isinstance(value, Score):
        return [value]
    return [score for each in value for score in scores_in(each)] if type(value) is tuple else []


EFFECTS = {name: scores_in(each) for name, each in vars(effects).items() if scores_in(each)}


def onsets(motif):
    """The step within the tune, and the letter, of each note of the melody."""
    length, steps = len(tunes.TITLE.melody.steps), enumerate(motif.melody.steps)
    return {(at % length, word[0]) for at, word in steps if word not in "-."}


def test_the_five_motifs_are_one_tune_that_decays():
    whole = onsets(tunes.TITLE)
    for motif in FIVE:
        assert len(onsets(motif) & whole) >= 2 / 3 * len(onsets(motif))
    assert onsets(tunes.MEADOW) < whole
    kept = [len(onsets(m) & whole) for m in (tunes.TITLE, tunes.MEADOW, tunes.SEALED_DARK)]
    assert all(a > b for a, b in pairwise(kept))

    def share_of_steps_silent(motif):
        return motif.melody.steps.count(".") / len(motif.melody.steps)

    silences = [share_of_steps_silent(m) for m in (tunes.TITLE, tunes.PLAZA, tunes.BATTLE)]
    assert silences == sorted(silences)


@pytest.mark.parametrize("name", MOTIFS)
def test_a_motif_is_sparse_and_no_two_bars_of_it_come_again_within_20_seconds(name):
    motif = MOTIFS[name]
    steps = motif.melody.steps
    seconds = len(steps) * motif.step_seconds
    assert seconds > 20
    phrases = [tuple((steps * 2)[at : at + 2 * BAR]) for at in range(0, len(steps), BAR)]
    phrases = [phrase for phrase in phrases if phrase[0] not in "-."]
    assert len(set(phrases)) == len(phrases)
    assert sum(word not in "-." for word in steps) / seconds < 2.2


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_voices_of_one_length_and_no_click_even_at_its_seam(name):
    score = LOOPS[name]
    assert len({len(voice.steps) for voice in score.voices}) == 1
    assert {voice.wave for voice in score.voices} <= {Wave.SQUARE, Wave.TRIANGLE}
    samples = samples_of(score)
    assert worst_click(np.append(samples, samples[:100])) < 0.01
    assert peak(samples) <= score.peak < 1  # Past 1, the samples would wrap round.
    assert share_under_200_hz(samples) < 0.25


@pytest.mark.parametrize("name", MOTIFS)
def test_a_motif_reaches_the_speakers_at_about_minus_20_dbfs(name):
    alone = name == "SEALED_DARK_RELENTLESS"
    samples = samples_of(MOTIFS[name].score(echo=not alone, bass=not alone))
    assert decibels(samples) + 20 * math.log10(CENTRE_GAIN) == pytest.approx(-20, abs=1.5)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_heard_on_a_laptop_and_starts_and_ends_in_silence(name):
    for score in EFFECTS[name]:
        samples = samples_of(score)
        assert 0.05 < peak(samples) <= score.peak < 1
        assert share_under_200_hz(samples) < 0.5
        assert peak([samples[0], samples[-1]]) < 0.001
        assert len(samples) < 2.5 * RATE
