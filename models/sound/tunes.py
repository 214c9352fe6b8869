"""Five motifs that are one waltz in D minor, remembered a little worse in each place."""

from typing import NamedTuple

from models.sound.synth import Score, Voice, Wave


class Motif(NamedTuple):
    step_seconds: float
    melody: Voice
    bass: Voice
    descant: Voice  # Joins in only for a player who has earned it.

    def score(self, *, descant: bool = False, echo: bool = True, bass: bool = True) -> Score:
        voices = [self.melody]
        if echo:
            voices.append(self.melody._replace(level=self.melody.level / 4, delay=2))
        if bass:
            voices.append(self.bass)
        if descant:
            voices.append(self.descant)
        return Score(self.step_seconds, tuple(voices))


_DESCANT = Voice(
    Wave.TRIANGLE,
    0.09,
    """ .   .  F5  -  -  .  | .  .  A5  -  G5 -  | .  .  Bb5 -  -  .  | .  .  C6 -  A5 -  |
        .   .  D6  -  -  .  | .  .  Bb5 -  G5 -  | .  .  A5  -  G5 -  | .  .  F5 -  -  .  """,
    half_life=0.8,
    attack=0.05,
)
_BASS = """
        D3  -  -   -  -  .  | C3 -  -   -  -  .  | Bb2 - -   -  -  .  | F3 -  -  -  -  .  |
        G3  -  -   -  -  .  | Bb2 - -   -  -  .  | A2 -  -   -  -  .  | D3 -  -  -  -  .  """

# The whole tune.
TITLE = Motif(
    0.27,
    Voice(
        Wave.SQUARE,
        0.12,
        """
        D4  -  .   A4 -  G4 | F4 -  .   E4 -  .  | D4 -  .   F4 -  C4 | A3 -  .  .  .  .  |
        Bb3 -  .   F4 -  E4 | D4 -  .   G4 -  .  | A3 -  .   E4 -  C#4 | D4 - .  .  .  .  """,
        half_life=0.3,
    ),
    Voice(Wave.TRIANGLE, 0.22, _BASS, half_life=0.7),
    _DESCANT,
)

# Slower, and the passing notes are gone.
MEADOW = Motif(
    0.33,
    Voice(
        Wave.TRIANGLE,
        0.2,
        """
        D5  -  -   A5 -  -  | F5 -  -   E5 -  -  | D5 -  -   F5 -  -  | A4 -  -  .  .  .  |
        Bb4 -  -   F5 -  -  | D5 -  -   .  .  .  | A4 -  -   E5 -  -  | .  .  .  .  .  .  """,
        half_life=0.35,
    ),
    Voice(Wave.SQUARE, 0.06, _BASS, half_life=0.6, attack=0.03),
    _DESCANT._replace(wave=Wave.SQUARE, level=0.035),
)

# A used copy: it sticks on a note, and has lost its ending.
PLAZA = Motif(
    0.19,
    Voice(
        Wave.SQUARE,
        0.11,
        """
        D5  .  .   A5 .  G5 | F5 .  .   .  .  .  | D5 .  .   F5 .  F5 | .  F5 .  .  .  .  |
        Bb4 .  .   F5 .  E5 | .  .  .   .  .  .  | A4 .  .   Eb5 . .  | .  .  .  .  .  .  """,
        half_life=0.09,
    ),
    Voice(
        Wave.TRIANGLE,
        0.24,
        """
        D3  -  A3  .  A3 .  | C3 -  A3  .  A3 .  | Bb2 - F3  .  F3 .  | F3 -  A3 .  .  .  |
        G3  -  Bb3 .  Bb3 . | Bb2 - G3  .  G3 .  | A2 -  G3  .  G3 .  | D3 -  .  .  .  .  """,
        half_life=0.16,
    ),
    _DESCANT,
)

# Only splinters of it are left, thrown fast.
BATTLE = Motif(
    0.13,
    Voice(
        Wave.SQUARE,
        0.11,
        """
        D5  .  .   A5 .  G5 | .  .  .   .  .  .  | D5 .  .   A5 .  Ab5 | . .  .  .  .  .  |
        Bb4 .  .   F5 .  E5 | .  .  .   .  .  .  | A4 .  A4  .  A4 C#5 | . .  .  .  .  .  """,
        half_life=0.12,
    ),
    Voice(
        Wave.TRIANGLE,
        0.27,
        """
        D3  .  D3  A2 .  D3 | C3 .  C3  A2 .  C3 | Bb2 . Bb2 F3 . Bb2 | F3 .  F3 C3 .  F3 |
        G3  .  G3  D3 .  G3 | Bb2 . Bb2 G3 . Bb2 | A2 .  A2  E3 .  A2 | D3 .  D3 A2 . C#3 """,
        half_life=0.14,
    ),
    _DESCANT,
)

# A few notes, two octaves down, with the fifth gone sour.
SEALED_DARK = Motif(
    0.4,
    Voice(
        Wave.SQUARE,
        0.12,
        """
        D3  -  -   Ab3 - -  | F3 -  -   .  .  .  | .  .  .   .  .  .  | Ab2 - -  .  .  .  """,
        half_life=0.7,
        attack=0.04,
    ),
    Voice(
        Wave.TRIANGLE,
        0.26,
        """
        D2  .  D2  .  .  .  | D2 .  D2  .  .  .  | D2 .  D2  .  .  .  | D2 .  Eb2 . .  .  """,
        half_life=0.2,
    ),
    _DESCANT._replace(
        level=0.06,
        notes="""
        .   .  .   .  .  .  | .  .  .   .  .  .  | D5 -  -   A5 -  -  | .  .  .  .  .  .  """,
    ),
)

# The dark door: two low notes that swell in turn, and beat where they overlap.
HUM = Score(
    0.6,
    (
        Voice(Wave.SQUARE, 0.1, "D2 - - -", half_life=60, attack=0.9),
        Voice(Wave.TRIANGLE, 0.2, "D3 - - -", half_life=60, attack=0.9, delay=2),
        Voice(Wave.TRIANGLE, 0.08, "Eb3 - - -", half_life=60, attack=1.2, delay=1),
    ),
)
