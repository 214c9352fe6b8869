"""What is added to a talk, or to the battle's intro, once the memory is awake. All spoilers.

Each speaker's lines are in order of urgency. A name in braces quotes a count from the ledger;
{killed} and {spared} give theirs in words, such as "twice".
"""

from typing import NamedTuple

from scenes.undertale1.rules.circumstances import When
from scenes.undertale1.rules.script import Speaker


class Remark(NamedTuple):
    when: When
    text: str


PEL = (
    Remark(
        When.STANDING | When.SAVE_GONE | When.OFTEN_DELETED,
        "{saves_deleted} files deleted. I have started writing yours in pencil.",
    ),
    Remark(
        When.STANDING | When.SAVE_GONE,
        "You deleted the file. That was your copy.",
    ),
    Remark(
        When.IT_HAD_LAUGHED | When.OFTEN_KILLED_LAUGHING,
        "The joke, then the knife. {killed_laughing} times. I have had a stamp made.",
    ),
    Remark(
        When.IT_HAD_LAUGHED,
        "The record shows that it laughed first. I am required to note the order.",
    ),
    Remark(
        When.KILLED_THEN_SPARED | When.OFTEN_KILLED_THEN_SPARED,
        "{killed_then_spared} apologies on file. Each is stapled to its reason.",
    ),
    Remark(
        When.SPARED | When.AFTER_A_KILL,
        "Spared, this time. I have filed it on top of the other thing.",
    ),
    Remark(
        When.SPARED_THEN_KILLED | When.OFTEN_SPARED_THEN_KILLED,
        "Mercy, then the knife, {spared_then_killed} times over. I no longer file them apart.",
    ),
    Remark(
        When.KILLED | When.AFTER_A_SPARE,
        "You knew how to let it go. I have the page where you did.",
    ),
    Remark(
        When.KILLED | When.AFTER_A_KILL,
        "Cracked Runes issued: {times_killed}. Pebbles in the meadow, ever: 1.",
    ),
    Remark(
        When.SPARED | When.AFTER_A_SPARE,
        "Spared again. A duplicate. I will keep it anyway.",
    ),
    Remark(
        When.STANDING | When.KILLED_THEN_SPARED,
        "Killed: {times_killed}. Then spared: {times_spared}. You kept neither.",
    ),
    Remark(
        When.STANDING | When.SPARED_THEN_KILLED,
        "Spared: {times_spared}. Then killed: {times_killed}. I have filed it under curiosity.",
    ),
    Remark(
        When.STANDING | When.AFTER_A_KILL | When.MANY_KILLS_UNDONE,
        "{kills_undone} death certificates, one pebble. The drawer no longer shuts.",
    ),
    Remark(
        When.STANDING | When.AFTER_A_KILL,
        "I have a death certificate for that pebble. Please do not tell it.",
    ),
    Remark(
        When.STANDING | When.AFTER_A_SPARE | When.MANY_SPARES_UNDONE,
        "Departures: {spares_undone}. Distance covered: none.",
    ),
    Remark(
        When.STANDING | When.AFTER_A_SPARE,
        "That pebble checked out. I stamped it myself. Who brought it back?",
    ),
    Remark(
        When.ALWAYS,
        "Blows: {blows}. Jokes: {talks}. Endings withdrawn: {undone}. You did not ask.",
    ),
    Remark(
        When.HAS_DIED,
        "Your own deaths: {deaths}. Nobody has asked to have those undone.",
    ),
    Remark(
        When.ONCE_DELETED,
        "Deleted files are not gone. They are downstairs.",
    ),
)

MOTHKIN = (
    Remark(
        When.STANDING | When.SAVE_GONE,
        "There was a whole day here. I was in it.",
    ),
    Remark(
        When.IT_HAD_LAUGHED,
        "I heard it laugh. Then I heard the rest.",
    ),
    Remark(
        When.STANDING | When.AFTER_A_KILL | When.MANY_KILLS_UNDONE,
        "The dust has stopped settling. It knows it will be needed.",
    ),
    Remark(
        When.STANDING | When.AFTER_A_KILL,
        "The pebble is right there. So why do I miss it?",
    ),
    Remark(
        When.STANDING | When.AFTER_A_SPARE,
        "I dreamed that it got as far as the sea.",
    ),
    Remark(
        When.SPARED | When.AFTER_A_KILL,
        "It rolled away. The hole it left before is still here.",
    ),
    Remark(
        When.KILLED,
        "The wind still goes around the place where it sat.",
    ),
    Remark(
        When.SPARED | When.NEVER_KILLED,
        "It is quiet in the good way. Could we keep this one?",
    ),
)

VENDOR = (
    Remark(
        When.TIME_TO_BE_SERIOUS,
        "It feels it every time. That one is not a rumor.",
    ),
    Remark(
        When.STANDING | When.SAVE_GONE,
        "One save file, barely deleted! Smells just like you!",
    ),
    Remark(
        When.STANDING | When.AFTER_A_KILL,
        "Refurbished pebble! You can hardly see the join!",
    ),
    Remark(
        When.STANDING | When.AFTER_A_SPARE,
        "One happy ending, returned! Was it the wrong size?",
    ),
    Remark(
        When.SPARED | When.AFTER_A_KILL,
        "Secondhand mercy! Works almost like new!",
    ),
    Remark(
        When.ALWAYS,
        "Welcome, first-time customer! The usual?",
    ),
)

BATTLE = (
    Remark(When.IT_HAD_LAUGHED, "It already knows how the joke ends."),
    Remark(When.AFTER_A_KILL | When.KILLED_AGAIN, "It knows that it takes four blows."),
    Remark(When.AFTER_A_KILL, "It also remembers being gravel."),
    Remark(When.NEVER_KILLED, "It seems to have saved you a spot."),
    Remark(When.AFTER_A_SPARE, "It is not sure which of you has come."),
)

# Unlike the others, the door says every line that fits and is not yet heard, or else its last.
DOOR = (
    Remark(When.ALWAYS, "You never told me your name. So I call you what you did."),
    Remark(When.NEVER_KILLED, "You let it go {spared}. Nobody made you."),
    Remark(
        When.NEVER_KILLED | When.HAS_STRUCK,
        "You raised the knife, and you put it down. I counted both.",
    ),
    Remark(When.NEVER_KILLED, "It is a good name. I would open for it, if I opened."),
    Remark(When.KILLED_BUT_NOT_AGAIN, "You killed it {killed}. Going back cannot erase that."),
    Remark(
        When.KILLED_BUT_NOT_AGAIN | When.KILLED_THEN_SPARED,
        "Then you came back and let it go. That is in the name too.",
    ),
    Remark(When.KILLED_BUT_NOT_AGAIN, "It is not a finished name. You are still spelling it."),
    Remark(When.KILLED_AGAIN, "You killed it {killed}. Only the first time did you not know."),
    Remark(When.KILLED_AGAIN, "I am not locked to keep something in."),
)

REMARKS = {
    Speaker.PEL: PEL,
    Speaker.MOTHKIN: MOTHKIN,
    Speaker.VENDOR: VENDOR,
    Speaker.DOOR: DOOR,
    Speaker.NARRATOR: BATTLE,
}
