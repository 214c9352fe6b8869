"""Short sounds, in the key of the music."""

from models.sound.synth import Score, Voice, Wave

SQUARE, TRIANGLE, NOISE = Wave


def _effect(step_seconds: float, *voices: Voice) -> Score:
    return Score(step_seconds, voices)


CONFIRM = _effect(0.04, Voice(SQUARE, 0.12, "A4 D5 -", 0.05))
CURSOR = _effect(0.04, Voice(SQUARE, 0.09, "A4", 0.03))
SAVE = _effect(0.07, Voice(SQUARE, 0.13, "D5 F5 A5 D6 - - -", 0.1))
LOAD = _effect(0.07, Voice(SQUARE, 0.13, "D6 A5 F5 D5 - - -", 0.1))
REFUSE = _effect(0.09, Voice(SQUARE, 0.17, "Ab2 . D2 - -", 0.2))
PORTAL = _effect(
    0.035,
    Voice(TRIANGLE, 0.22, "D4 A4 E4 D5 A4 F5 D5 A5 F5 D6 - - - - -", 0.07),
    Voice(NOISE, 0.05, "A7 - - - - - - - - - - - - - -", 0.2, attack=0.15),
)
ENCOUNTER = _effect(0.05, Voice(SQUARE, 0.15, "D5 Ab4 D5 Ab4 D4 - -", 0.08))

STRIKE = _effect(
    0.04,
    Voice(NOISE, 0.3, "A8 A7 D6 - - - -", 0.05),
    Voice(TRIANGLE, 0.28, ". A3 D3 A2 - - -", 0.08),
)
LAUGH = _effect(0.05, Voice(TRIANGLE, 0.26, "A4 F4 . . A4 F4 . . D5 A4 F4 . . . D5 F5", 0.08))
FLINCH = _effect(0.05, Voice(TRIANGLE, 0.24, "A4 Eb5 . . D5 C#5 - -", 0.08))
EAT = _effect(
    0.06,
    Voice(NOISE, 0.2, "A6 . D6 . A6 . . . . . .", 0.025),
    Voice(TRIANGLE, 0.22, ". . . . . . F4 A4 D5 - -", 0.1),
)
ROLL_AWAY = _effect(
    0.13,
    Voice(TRIANGLE, 0.22, "A5 - F#5 - D5 - - - . . . . . . . .", 0.25),  # The only major chord.
    Voice(NOISE, 0.16, ". . . . . . A4 . A4 . D5 D5 A4 D4 A3 A3", 0.05),
)
CRUMBLE = _effect(
    0.1,
    Voice(NOISE, 0.3, "A7 . . A6 D6 A6 A5 D6 D5 A4 - -", 0.06),
    Voice(TRIANGLE, 0.26, "D3 - - - Ab2 - - - D2 - - -", 0.25),
)
THROW = _effect(0.05, Voice(TRIANGLE, 0.12, "D6 . A5 . F5", 0.04))
HURT = _effect(0.035, Voice(SQUARE, 0.2, "A3 Eb3 A2 -", 0.06), Voice(NOISE, 0.16, "A6 - - -", 0.03))
HEARTBREAK = _effect(
    0.1,
    Voice(SQUARE, 0.15, "D4 . . . Ab3 F3 D3 - -", 0.1),
    Voice(NOISE, 0.22, "A7 . . . A8 - - - -", 0.06),
)


def _speech(wave: Wave, level: float, notes: str) -> tuple[Score, ...]:
    return tuple(_effect(0.045, Voice(wave, level, note, 0.03)) for note in notes.split())


# A speaker's voice is a few blips; each letter picks one.
NARRATOR = _speech(TRIANGLE, 0.12, "D4")
MOTHKIN = _speech(TRIANGLE, 0.11, "A5 C6 D6")
PEL = _speech(SQUARE, 0.1, "D3 D3 F3")
VENDOR = _speech(SQUARE, 0.07, "F4 A4 D5 G5")
