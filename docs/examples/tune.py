"""A tune from text, as a WAV file: python -m docs.examples.tune lullaby.wav

Panda3D plays such a file with `base.loader.load_sfx(path).play()`.
"""

import sys
from pathlib import Path

from models.sound.synth import Score, Voice, Wave, wav_file

STEP_SECONDS = 0.25

# A word is one step: a note, "-" to hold it, or "." for a rest. Bar lines are for the reader.
MELODY = "A4 -  C5 E5 -  . | D5 -  B4 G4 -  . | F4 -  A4 C5 -  B4 | A4 -  -  -  .  ."
BASS = "  A3 -  -  -  -  . | G3 -  -  -  -  . | F3 -  -  E3 -  -  | A3 -  -  -  .  ."

melody = Voice(Wave.SQUARE, level=0.15, notes=MELODY, half_life=0.3)
echo = melody._replace(level=0.04, delay=2)  # Two steps late.
bass = Voice(Wave.TRIANGLE, level=0.25, notes=BASS, half_life=0.8)

if len(sys.argv) != 2:
    sys.exit("Name the file to write, such as lullaby.wav.")
Path(sys.argv[1]).write_bytes(wav_file(Score(STEP_SECONDS, (melody, echo, bass))))
