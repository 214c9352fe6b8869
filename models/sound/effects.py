"""Short sounds, in the key of the music."""

from models.sound.synth import Score, Voice, Wave

SQUARE, TRIANGLE, NOISE = Wave
THIN = 0.15  # With this duty cycle, a low square wave is audible on laptop speakers.


def _effect(step_seconds: float, *voices: Voice) -> Score:
    return Score(step_seconds, voices)


CONFIRM = _effect(0.04, Voice(SQUARE, 0.26, "A4 D5 -", 0.05))
CURSOR = _effect(0.04, Voice(SQUARE, 0.22, "A4", 0.03))
SAVE = _effect(0.07, Voice(SQUARE, 0.28, "D5 F5 A5 D6 - - -", 0.1))
LOAD = _effect(0.07, Voice(SQUARE, 0.28, "D6 A5 F5 D5 - - -", 0.1))
REFUSE = _effect(0.09, Voice(SQUARE, 0.7, "Ab3 . D3 - -", 0.2, duty=THIN))
PORTAL = _effect(
    0.035,
    Voice(TRIANGLE, 0.42, "D4 A4 E4 D5 A4 F5 D5 A5 F5 D6 - - - - -", 0.07),
    Voice(NOISE, 0.1, "A7 - - - - - - - - - - - - - -", 0.2, attack=0.15),
)
ENCOUNTER = _effect(0.05, Voice(SQUARE, 0.36, "D5 Ab4 D5 Ab4 D4 - -", 0.08))

# Old wood that rocks on its posts, and tins that rattle.
SIGN = _effect(
    0.045,
    Voice(TRIANGLE, 0.5, "A4 . . F4 . . G4 . . F4 . .", 0.02),
    Voice(SQUARE, 0.14, ". . . . D4 Eb4 E4 - . Eb4 D4 -", 0.1, duty=THIN),
)
COUNTER = _effect(
    0.05,
    Voice(SQUARE, 0.2, "A6 Eb6 . F6 . . Eb6 - - -", 0.05, duty=0.3),
    Voice(TRIANGLE, 0.34, "D4 . . . . . A5 - - -", 0.06),
)
# Wind over the graves.
GRAVES = _effect(
    0.12,
    Voice(TRIANGLE, 0.4, "A5 - F5 - D5 - - -", 0.3, attack=0.06),
    Voice(NOISE, 0.07, "A7 - - - - - - -", 0.5, attack=0.25),
)

# For remarks and for going back. These notes fade in slowly, as if played backwards.
REMEMBERED = _effect(
    0.11,
    Voice(TRIANGLE, 0.3, "A5 - - D6 - - - - -", 0.4, attack=0.12),
    Voice(SQUARE, 0.12, ". D5 - - E5 - - - -", 0.5, attack=0.16),
)
REWIND = _effect(
    0.06,
    Voice(TRIANGLE, 0.4, "A4 C5 F5 D5 E5 F5 G5 A5 - - D5 - - - -", 0.6, attack=0.03),
    Voice(NOISE, 0.1, "A7 - - - - - - - - - . . . . .", 2, attack=0.3),
)
WAKING = _effect(
    0.2,
    Voice(TRIANGLE, 0.22, ". . . D6 - - - - - - - -", 0.9, attack=0.5),
    Voice(TRIANGLE, 0.18, ". . . . E6 - - - - - - -", 0.9, attack=0.5),
)

STRIKE = _effect(
    0.04,
    Voice(NOISE, 0.45, "A8 A7 D7 - - - -", 0.06),
    Voice(SQUARE, 0.45, ". A4 D4 A3 - - -", 0.08, duty=0.3),
)
LAUGH = _effect(0.05, Voice(TRIANGLE, 0.56, "A4 F4 . . A4 F4 . . D5 A4 F4 . . . D5 F5", 0.08))
# It ends with the first notes of LAUGH, as the TALK button lights up.
FLINCH = _effect(
    0.05,
    Voice(TRIANGLE, 0.52, "A4 Eb5 . . D5 C#5 - - . . . . . . . . . .", 0.08),
    Voice(TRIANGLE, 0.36, ". . . . . . . . . . . . A4 F4 . . D5 F5", 0.08),
)
EAT = _effect(
    0.06,
    Voice(NOISE, 0.4, "A7 . D7 . A7 . . . . . .", 0.025),
    Voice(TRIANGLE, 0.42, ". . . . . . F4 A4 D5 - -", 0.1),
)
ROLL_AWAY = _effect(
    0.13,
    Voice(TRIANGLE, 0.46, "A5 - F#5 - D5 - - - . . . . . . . .", 0.25),  # A D major chord.
    Voice(NOISE, 0.34, ". . . . . . A6 . A6 . D7 D7 A6 D6 A5 A5", 0.05),
)
CRUMBLE = _effect(
    0.1,
    Voice(NOISE, 0.5, "A7 . . A7 D7 A7 A6 D7 D6 A6 - -", 0.06),
    Voice(SQUARE, 0.6, "D4 - - - Ab3 - - - D3 - - -", 0.25, duty=THIN),
)
RUNE = _effect(
    0.09,
    Voice(TRIANGLE, 0.42, "D5 F5 A5 C#6 - - - -", 0.25),
    Voice(SQUARE, 0.12, ". . . . A5 Ab5 - -", 0.15),
)

# A dodge: the fragments appear, take aim and are thrown, and one just misses.
FORM = _effect(0.05, Voice(TRIANGLE, 0.26, "D6 . A5 . F5", 0.04))
AIM = _effect(0.03, Voice(SQUARE, 0.14, "A5 . A5", 0.02, duty=0.25))
THROW = _effect(0.03, Voice(TRIANGLE, 0.3, "A5 F5 D5", 0.04))
THROW_LAUGHING = _effect(0.05, Voice(TRIANGLE, 0.42, "D5 A4 . A4 F4", 0.06))
THROW_HEAVY = _effect(
    0.04, Voice(SQUARE, 0.36, "D4 A3 -", 0.06, duty=0.25), Voice(NOISE, 0.2, "A6 D6 -", 0.05)
)
NEAR_MISS = _effect(0.025, Voice(NOISE, 0.24, "D7 A7 D8 A8", 0.04, attack=0.008))
HURT = _effect(
    0.035, Voice(SQUARE, 0.6, "A4 Eb4 A3 -", 0.06, duty=0.3), Voice(NOISE, 0.3, "A7 - - -", 0.03)
)
HEARTBREAK = _effect(
    0.1,
    Voice(SQUARE, 0.4, "D5 . . . Ab4 F4 D4 - -", 0.1),
    Voice(NOISE, 0.45, "A7 . . . A8 - - - -", 0.06),
)


def _each(wave: Wave, level: float, notes: str, duty: float = 0.5) -> tuple[Score, ...]:
    """A blip for each note."""
    return tuple(_effect(0.045, Voice(wave, level, n, 0.03, duty=duty)) for n in notes.split())


# A speaker's voice is a few blips; each letter picks one.
NARRATOR = _each(TRIANGLE, 0.28, "D4")
MOTHKIN = _each(TRIANGLE, 0.24, "A5 C6 D6")
PEL = _each(SQUARE, 0.42, "D3 D3 F3", duty=THIN)
VENDOR = _each(SQUARE, 0.16, "F4 A4 D5 G5")
DOOR = _each(SQUARE, 0.3, "A2 D2", duty=0.1)


def with_echo(blip: Score) -> Score:
    """For a remark: the same blip, followed by a faint bell."""
    voice = blip.voices[0]
    bell = Voice(TRIANGLE, 0.09, f". . {voice.notes[:-1]}6 - - -", 0.07)
    return _effect(blip.step_seconds, voice._replace(notes=f"{voice.notes} . . . . ."), bell)


# The left foot and the right, on grass, on paving and in the dark.
GRASS_STEPS = _each(NOISE, 0.15, "A7 D7")
PAVING_STEPS = _each(TRIANGLE, 0.16, "A4 G4")
DARK_STEPS = tuple(_effect(0.05, Voice(TRIANGLE, 0.16, f"{n} - .", 0.04)) for n in ("D4", "A3"))

# Each of these has three sounds: for a source above, level with and below the player.
BUMPS = tuple(
    _effect(0.035, Voice(SQUARE, 0.5, notes, 0.035, duty=0.25), Voice(NOISE, 0.2, "D7 - -", 0.015))
    for notes in ("A4 D4 -", "D4 A3 -", "A3 D3 -")
)
IN_REACH = tuple(
    _effect(0.05, Voice(TRIANGLE, 0.26, notes, 0.06)) for notes in ("A5 D6 -", "A5 A5 -", "A5 D5 -")
)

# A fragment to the left, in line and to the right. The sides differ in wave as well as in pan, so
# that they can be told apart in mono and on a laptop.
FRAGMENTS = (
    _each(SQUARE, 0.7, "F6 D5 A3", duty=THIN),
    _each(SQUARE, 0.5, "F6 D5 A3"),
    _each(TRIANGLE, 0.5, "F6 D5 A3"),
)

# One for each loudspeaker, to show what the mono option does.
LEFT_THEN_RIGHT = tuple(
    _effect(0.12, Voice(SQUARE, 0.26, notes, 0.1)) for notes in ("D5 - . . .", ". . . A5 -")
)
