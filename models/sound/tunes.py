"""Five motifs that are one waltz in D minor, with more notes missing in each place.

The waltz has two phrases of eight bars. The call ends on D. The answer starts a fourth higher and
ends on A, which leads back to the call. Their chords:

    call     Dm  C  Bb  F   Gm    Gm/Bb  A      Dm
    answer   Gm  F  Eb  Bb  Eb/G  Dm/A   Gm/Bb  A

A laptop plays nothing under 200 Hz. So a low note is brief, or quieter than the melody, or a
square wave with a short duty cycle, whose overtones make its pitch audible.
"""

from typing import NamedTuple

from models.sound.synth import Score, Voice, Wave

SOLO_GAIN = 1.4  # A melody with no bass is this much louder, or the mix would drop by 5 dB.


class Motif(NamedTuple):
    step_seconds: float
    melody: Voice
    bass: Voice
    descant: Voice  # A second, higher melody. The jukebox adds it on the merciful route.

    def score(self, *, descant: bool = False, echo: bool = True, bass: bool = True) -> Score:
        voices = [
            self.melody if bass else self.melody._replace(level=self.melody.level * SOLO_GAIN)
        ]
        if echo:
            voices.append(self.melody._replace(level=self.melody.level / 4, delay=2))
        if bass:
            voices.append(self.bass)
        if descant:
            voices.append(self.descant)
        return Score(self.step_seconds, tuple(voices))


_DESCANT = Voice(
    Wave.TRIANGLE,
    0.14,
    """
        .   .  F5  -  -  .   | .   .  A5  -  G5 -  | .  .  Bb5 -   -  .   | .  .  C6 -  A5  -  |
        .   .  D6  -  -  .   | .   .  Bb5 -  G5 -  | .  .  A5  -   G5 -   | .  .  F5 -  -   .  |
        .   .  Bb5 -  -  .   | .   .  C6  -  F5 -  | .  .  G5  -   -  .   | .  .  F5 -  Bb5 -  |
        .   .  G5  -  -  .   | .   .  F5  -  D5 -  | .  .  Bb5 -   -  .   | .  .  A5 -  C#5 -  """,
    half_life=0.8,
    attack=0.05,
)
_BASS = """
        D3  -  -   -  -  .   | C3  -  -   -  -  .  | Bb2 - -   -   -  .   | F3 -  -  -  -   .  |
        G3  -  -   -  -  .   | Bb2 -  -   -  -  .  | A2 -  -   -   -  .   | D3 -  -  A3 -   .  |
        G3  -  -   -  -  .   | F3  -  -   -  -  .  | Eb3 - -   -   -  .   | Bb3 - -  -  -   .  |
        G3  -  -   -  -  .   | A3  -  -   -  -  .  | Bb3 - -   -   -  .   | A3 -  -  A2 -   .  """

# The whole tune.
TITLE = Motif(
    0.27,
    Voice(
        Wave.SQUARE,
        0.34,
        """
        D4  -  .   A4 -  G4  | F4  -  .   E4 -  .  | D4 -  .   F4  -  C4  | A3 -  -  .  .   .  |
        Bb3 -  .   F4 -  E4  | D4  -  .   G4 -  .  | A3 -  .   E4  -  C#4 | D4 -  -  .  .   .  |
        G4  -  .   D5 -  C5  | Bb4 -  .   A4 -  .  | G4 -  .   Bb4 -  C5  | D5 -  -  .  .   .  |
        Eb5 -  .   Bb4 - G4  | F4  -  .   A4 -  .  | G4 -  .   F4  -  D4  | E4 -  -  .  .   .  """,
        half_life=0.36,
    ),
    Voice(Wave.TRIANGLE, 0.25, _BASS, half_life=0.9),
    _DESCANT,
)

# Slower, without the passing notes, and with the answer in a lower register.
MEADOW = Motif(
    0.33,
    Voice(
        Wave.TRIANGLE,
        0.44,
        """
        D5  -  -   A5 -  -   | F5  -  -   E5 -  -  | D5 -  -   F5  -  -   | A4 -  -  -  .   .  |
        Bb4 -  -   F5 -  -   | D5  -  -   -  .  .  | A4 -  -   E5  -  -   | .  .  .  .  .   .  |
        G4  -  -   D5 -  -   | Bb4 -  -   A4 -  -  | G4 -  -   Bb4 -  -   | D5 -  -  -  .   .  |
        Eb5 -  -   Bb4 - -   | F4  -  -   -  .  .  | G4 -  -   F4  -  -   | E4 -  -  -  .   .  """,
        half_life=0.5,
    ),
    Voice(Wave.SQUARE, 0.15, _BASS, half_life=0.9, attack=0.03),
    _DESCANT._replace(wave=Wave.SQUARE, level=0.07),
)

# Like a scratched record: notes repeat, and both phrase endings are missing.
PLAZA = Motif(
    0.21,
    Voice(
        Wave.SQUARE,
        0.36,
        """
        D5  -  .   A5 .  G5  | F5  -  .   .  .  .  | D5 -  .   F5  .  F5  | .  F5 .  .  .   .  |
        Bb4 -  .   F5 .  E5  | .   .  .   .  .  .  | A4 -  .   Eb5 -  .   | .  .  .  .  .   .  |
        G4  -  .   D5 .  C5  | Bb4 -  .   A4 .  .  | G4 -  .   Bb4 .  C5  | .  C5 .  C5 .   .  |
        Eb5 -  .   Bb4 . G4  | .   .  .   .  .  .  | G4 -  .   F4  .  F4  | .  .  .  .  .   .  """,
        half_life=0.18,
    ),
    Voice(
        Wave.TRIANGLE,
        0.4,
        """
        D3  -  F4  .  A3 .   | C3  -  E4  .  A3 .  | Bb2 - D4  .   F4 .   | F3 -  C4 -  .   .  |
        G3  -  D4  .  Bb3 .  | Bb2 -  D4  .  G4 .  | A2 -  C#4 .   G4 .   | D3 -  D4 -  .   .  |
        G3  -  Bb3 .  D4 .   | F3  -  C4  .  F4 .  | Eb3 - Bb3 .   Eb4 .  | Bb2 - D4 -  .   .  |
        G3  -  Eb4 .  Bb3 .  | A3  -  F4  .  D4 .  | Bb3 - D4  .   D4 .   | A3 -  C#4 - .   .  """,
        half_life=0.3,
    ),
    _DESCANT._replace(level=0.12),
)

# Fast fragments: the odd bars of the tune, and on the second time through, the even ones.
BATTLE = Motif(
    0.13,
    Voice(
        Wave.SQUARE,
        0.32,
        """
        D5  -  .   A5 .  G5  | .   .  .   .  .  .  | D5 -  .   A5  .  Ab5 | .  .  .  .  .   .  |
        Bb4 -  .   F5 .  E5  | .   .  .   .  .  .  | A4 .  A4  .   A4 C#5 | .  .  .  .  .   .  |
        G4  -  .   D5 .  C5  | .   .  .   .  .  .  | G4 -  .   D5  .  Db5 | .  .  .  .  .   .  |
        Eb5 -  .   Bb4 . G4  | .   .  .   .  .  .  | G4 .  G4  .   G4 D5  | E5 -  -  .  .   .  |
        .   .  .   .  .  .   | F5  -  .   E5 -  .  | .  .  .   .   .  .   | A4 -  .  .  A5  .  |
        .   .  .   .  .  .   | D5  -  .   G5 -  .  | .  .  .   .   .  .   | D5 .  D5 -  .   .  |
        .   .  .   .  .  .   | Bb5 -  .   A5 -  .  | .  .  .   .   .  C5  | D5 -  -  .  .   .  |
        .   .  .   .  .  .   | F5  -  .   A5 -  .  | G5 .  .   F5  .  D5  | E5 .  E5 .  E5  C#5""",
        half_life=0.18,
    ),
    Voice(
        Wave.TRIANGLE,
        0.35,
        """
        D3  .  D4  A3 .  D4  | C3  .  C4  A3 .  C4 | Bb2 . Bb3 F4  .  Bb3 | F3 .  F4 C4 .   F4 |
        G3  .  G4  D4 .  G4  | Bb2 .  Bb3 G4 .  D4 | A2 .  A3  E4  .  A3  | D3 .  D4 A3 .   F4 |
        G3  .  D4  Bb3 . D4  | F3  .  C4  A3 .  C4 | Eb3 . Eb4 Bb3 .  Eb4 | Bb2 . D4 Bb3 .  F4 |
        G3  .  Eb4 Bb3 . Eb4 | A3  .  F4  D4 .  F4 | Bb3 . D4  Bb3 .  D4  | A3 .  E4 A3 .   C#4 |
        D3  .  A3  -  D4 -   | C3  .  G3  -  C4 -  | Bb2 . Bb3 -   D4 -   | F3 .  A3 -  C4  -  |
        G3  .  Bb3 -  D4 -   | Bb2 .  Bb3 -  D4 -  | A2 .  A3  -   C#4 -  | D3 .  A3 -  F4  -  |
        G3  .  G4  D4 .  Bb3 | F3  .  F4  C4 .  A3 | Eb3 . G4  Eb4 .  Bb3 | Bb2 . F4 D4 .   Bb3 |
        G3  .  G4  Eb4 . Bb3 | A3  .  F4  D4 .  A3 | Bb3 . G4  D4  .  Bb3 | A3 A3 .  A3 .   A3 """,
        half_life=0.24,
    ),
    # On the merciful route, the missing bars come back.
    _DESCANT._replace(
        attack=0.02,
        notes=_DESCANT.notes
        + """ |
        D5  -  -   A5 -  G5  | .   .  .   .  .  .  | D5 -  -   F5  -  C5  | .  .  .  .  .   .  |
        Bb4 -  -   F5 -  E5  | .   .  .   .  .  .  | A4 -  -   E5  -  C#5 | .  .  .  .  .   .  |
        G5  -  -   D6 -  C6  | .   .  .   .  .  .  | G5 -  -   Bb5 -  .   | .  .  .  .  .   .  |
        Eb6 -  -   Bb5 - G5  | .   .  .   .  .  .  | .  .  .   .   .  .   | A5 -  -  -  .   .  """,
    ),
)

# A few notes over a heartbeat, with every fifth flattened to a tritone.
SEALED_DARK = Motif(
    0.4,
    Voice(
        Wave.SQUARE,
        0.39,
        """
        D4  -  -   Ab4 - -   | F4  -  -   -  .  .  | .  .  .   .   .  .   | Ab3 - -  -  .   .  |
        Bb3 -  -   -  .  .   | .   .  .   .  .  .  | A3 -  -   Eb4 -  -   | .  .  .  .  .   .  |
        G4  -  -   Db5 - -   | Bb4 -  -   Ab4 - -  | .  .  .   .   .  .   | Eb4 - -  -  .   .  """,
        half_life=0.8,
        attack=0.04,
    ),
    Voice(
        Wave.SQUARE,
        0.56,
        """
        D3  .  D3  .  .  .   | D3  .  D3  .  .  .  | D3 .  D3  .   .  .   | D3 .  Eb3 . .   .  |
        D3  .  D3  .  .  .   | D3  .  D3  .  .  .  | A2 .  A2  .   .  .   | D3 .  D3 .  .   .  |
        G3  .  G3  .  .  .   | F3  .  F3  .  .  .  | Eb3 . Eb3 .   .  .   | Eb3 . .  .  .   .  """,
        half_life=0.25,
        duty=0.15,
    ),
    _DESCANT._replace(
        notes="""
        .   .  .   .  .  .   | .   .  .   .  .  .  | D5 -  -   F5  -  -   | .  .  .  .  .   .  |
        .   .  .   .  .  .   | D5  -  -   G5 -  -  | .  .  .   .   .  .   | F5 -  -  -  .   .  |
        .   .  .   .  .  .   | .   .  .   .  .  .  | Bb5 - -   G5  -  -   | A5 -  -  D6 -   -  """,
    ),
)

# Merciful route: perfect fifths, no heartbeat, and an ending in D major.
SEALED_DARK_MERCIFUL = SEALED_DARK._replace(
    melody=Voice(
        Wave.TRIANGLE,
        0.42,
        """
        D4  -  -   A4 -  -   | F4  -  -   E4 -  -  | .  .  .   .   .  .   | A3 -  -  -  .   .  |
        Bb3 -  -   F4 -  -   | .   .  .   .  .  .  | A3 -  -   E4  -  -   | .  .  .  .  .   .  |
        G4  -  -   D5 -  -   | Bb4 -  -   A4 -  -  | G4 -  -   E4  -  -   | F#4 - -  -  -   .  """,
        half_life=0.9,
        attack=0.04,
    ),
    bass=SEALED_DARK.bass._replace(
        level=0.24,
        half_life=0.8,
        notes="""
        D3  -  -   -  .  .   | C3  -  -   -  .  .  | Bb2 - -   -   .  .   | F3 -  -  -  .   .  |
        G3  -  -   -  .  .   | Bb2 -  -   -  .  .  | A2 -  -   -   .  .   | D3 -  -  -  .   .  |
        G3  -  -   -  .  .   | F3  -  -   -  .  .  | G3 -  -   A3  -  .   | D3 -  -  -  -   .  """,
    ),
)

# Mixed route: each phrase begins in tune, and then slips by a semitone.
SEALED_DARK_MIXED = SEALED_DARK._replace(
    melody=SEALED_DARK.melody._replace(
        notes="""
        D4  -  -   A4 -  -   | F4  -  -   E4 -  -  | D4 -  -   A4  Ab4 -  | .  .  .  .  .   .  |
        Bb3 -  -   F4 -  -   | D4  -  -   -  .  .  | A3 -  -   E4  Eb4 -  | .  .  .  .  .   .  |
        G4  -  -   D5 -  -   | Bb4 -  -   A4 Ab4 - | .  .  .   .   .  .   | Eb4 - -  -  .   .  """,
    ),
)

# Relentless route: four falling tritones, one for each blow.
SEALED_DARK_RELENTLESS = SEALED_DARK._replace(
    melody=SEALED_DARK.melody._replace(
        level=0.4,
        half_life=1.5,
        duty=0.38,
        notes="""
        D5  -  -   Ab4 - -   | -   -  -   -  .  .  | .  .  .   .   .  .   | Bb4 - -  E4 -   -  |
        -   -  -   -  .  .   | .   .  .   .  .  .  | G4 -  -   Db4 -  -   | -  -  -  -  .   .  |
        .   .  .   .  .  .   | D4  -  -   Ab3 - -  | -  -  -   -   -  -   | -  -  .  .  .   .  """,
    ),
)

# After the door's last word. The title's waltz ends on A, unresolved. These end on D.
_CLOSE = "| D5 - . A4 - G4 | F#4 - . E4 - . | D4 - - - - - | - - - . . . | . . . . . ."
_CLOSING_BASS = TITLE.bass._replace(
    notes=_BASS + "| Bb2 - - - - . | A2 - - - - . | D3 - - - - - | - - - . . . | . . . . . ."
)
_CLOSING_DESCANT = "| . . F5 - - . | . . A5 - G5 - | F#5 - - A5 - - | D6 - - - - . | . . . . . ."

# The whole tune with every voice, ending in D major.
LAST_WORD_MERCIFUL = Motif(
    0.23,
    TITLE.melody._replace(notes=TITLE.melody.notes + _CLOSE, half_life=0.55, attack=0.02),
    _CLOSING_BASS,
    _DESCANT._replace(notes=_DESCANT.notes + _CLOSING_DESCANT),
).score(descant=True)

# The call loses notes, and the descant fills each gap. The answer is whole.
LAST_WORD_MIXED = Motif(
    0.23,
    TITLE.melody._replace(
        half_life=0.55,
        attack=0.02,
        notes="""
        D4  -  .   A4 -  Ab4 | .   .  .   .  .  .  | D4 -  .   F4  -  .   | .  .  .  .  .   .  |
        Bb3 -  .   F4 -  E4  | .   .  .   .  .  .  | A3 -  .   E4  -  C#4 | D4 -  -  .  .   .  |
        G4  -  .   D5 -  C5  | Bb4 -  .   A4 -  .  | G4 -  .   Bb4 -  C5  | D5 -  -  .  .   .  |
        Eb5 -  .   Bb4 - G4  | F4  -  .   A4 -  .  | G4 -  .   F4  -  D4  | E4 -  -  .  .   .  """
        + _CLOSE,
    ),
    _CLOSING_BASS,
    _DESCANT._replace(
        level=0.2,
        notes="""
        .   .  .   .  .  .   | F5  -  .   E5 -  .  | .  .  .   .   .  C5  | A4 -  -  .  .   .  |
        .   .  .   .  .  .   | D5  -  .   G5 -  .  | .  .  .   .   .  .   | .  .  F5 -  -   .  |
        """
        + " ".join(_DESCANT.steps[48:])
        + _CLOSING_DESCANT,
    ),
).score(descant=True)

# One voice. It starts three times, shorter each time, and ends with a note for each blow.
LAST_WORD_RELENTLESS = Score(
    0.3,
    (
        TITLE.melody._replace(
            level=0.46,
            half_life=0.7,
            notes="""
        D4  -  .   A4 -  G4  | F4  -  .   E4 -  .  | D4 -  .   .   .  .   | .  .  .  .  .   .  |
        D4  -  .   A4 -  G4  | .   .  .   .  .  .  | D4 -  .   Ab4 -  -   | -  -  .  .  .   .  |
        D4  .  .   D4 .  .   | D4  .  .   D4 -  -  | -  -  -   .   .  .   | .  .  .  .  .   .  """,
        ),
    ),
)

# The dark door: three long notes that fade in one after another. Two are a semitone apart.
HUM = Score(
    0.6,
    (
        Voice(Wave.SQUARE, 0.2, "D2 - - -", half_life=60, attack=0.9, duty=0.1),
        Voice(Wave.TRIANGLE, 0.1, "D4 - - -", half_life=60, attack=0.9, delay=2),
        Voice(Wave.TRIANGLE, 0.05, "Eb4 - - -", half_life=60, attack=1.2, delay=1),
    ),
)

# An open portal: D and A alone, which suit every bar of the waltz.
SHIMMER = Score(
    0.17,
    (
        Voice(Wave.TRIANGLE, 0.11, "D6 - A6 - - D6 - A5 - - D6 - -", half_life=0.15, attack=0.03),
        Voice(Wave.SQUARE, 0.04, ". A5 - - D6 - - - D5 - - A5 -", half_life=0.2, attack=0.06),
    ),
)

# The player's afterimage: the tune's first five notes, backwards.
AFTERIMAGE = Score(
    0.22,
    (
        Voice(Wave.TRIANGLE, 0.2, "E6 - F6 - G6 - A6 - - D6 - - - . . . . .", 0.3, attack=0.1),
        Voice(Wave.SQUARE, 0.04, ". E5 - F5 - G5 - A5 - - D5 - - - . . . .", 0.3, attack=0.1),
    ),
)

# The tune's first two bars, for the slider that sets its volume.
SAMPLE = Score(
    TITLE.step_seconds,
    tuple(voice._replace(notes=" ".join(voice.steps[:12])) for voice in (TITLE.melody, TITLE.bass)),
)
