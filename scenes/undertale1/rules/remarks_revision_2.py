"""Frozen: the remarks of revisions 1 and 2, used only to play their replays. Do not edit.

Those replays depend on each line's length and order. Today's lines are in remarks.py.
"""

from scenes.undertale1.rules.circumstances import When, circumstances
from scenes.undertale1.rules.ledger import Entry
from scenes.undertale1.rules.line import Words
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.remark_picker import script_lines, with_counts
from scenes.undertale1.rules.remarks import Topic

PEL = (
    (
        When.STANDING | When.SAVE_GONE | When.OFTEN_DELETED,
        "{saves_deleted} files deleted. I have started writing yours in pencil.",
    ),
    (
        When.STANDING | When.SAVE_GONE,
        "You deleted the file. That was your copy.",
    ),
    (
        When.IT_HAD_LAUGHED | When.OFTEN_KILLED_LAUGHING,
        "The joke, then the knife. {killed_laughing} times. I have had a stamp made.",
    ),
    (
        When.IT_HAD_LAUGHED,
        "The record shows that it laughed first. I am required to note the order.",
    ),
    (
        When.KILLED_THEN_SPARED | When.OFTEN_KILLED_THEN_SPARED,
        "{killed_then_spared} apologies on file. Each is stapled to its reason.",
    ),
    (
        When.SPARED | When.AFTER_A_KILL,
        "Spared, this time. I have filed it on top of the other thing.",
    ),
    (
        When.SPARED_THEN_KILLED | When.OFTEN_SPARED_THEN_KILLED,
        "Mercy, then the knife, {spared_then_killed} times over. I no longer file them apart.",
    ),
    (
        When.KILLED | When.AFTER_A_SPARE,
        "You knew how to let it go. I have the page where you did.",
    ),
    (
        When.KILLED | When.AFTER_A_KILL,
        "Cracked Runes issued: {times_killed}. Pebbles in the meadow, ever: 1.",
    ),
    (
        When.SPARED | When.AFTER_A_SPARE,
        "Spared again. A duplicate. I will keep it anyway.",
    ),
    (
        When.STANDING | When.KILLED_THEN_SPARED,
        "Killed: {times_killed}. Then spared: {times_spared}. You kept neither.",
    ),
    (
        When.STANDING | When.SPARED_THEN_KILLED,
        "Spared: {times_spared}. Then killed: {times_killed}. I have filed it under curiosity.",
    ),
    (
        When.STANDING | When.AFTER_A_KILL | When.MANY_KILLS_UNDONE,
        "{kills_undone} death certificates, one pebble. The drawer no longer shuts.",
    ),
    (
        When.STANDING | When.AFTER_A_KILL,
        "I have a death certificate for that pebble. Please do not tell it.",
    ),
    (
        When.STANDING | When.AFTER_A_SPARE | When.MANY_SPARES_UNDONE,
        "Departures: {spares_undone}. Distance covered: none.",
    ),
    (
        When.STANDING | When.AFTER_A_SPARE,
        "That pebble checked out. I stamped it myself. Who brought it back?",
    ),
    (
        When.ALWAYS,
        "Blows: {blows}. Jokes: {talks}. Endings withdrawn: {undone}. You did not ask.",
    ),
    (
        When.HAS_DIED,
        "Your own deaths: {deaths}. Nobody has asked to have those undone.",
    ),
    (
        When.ONCE_DELETED,
        "Deleted files are not gone. They are downstairs.",
    ),
)

MOTHKIN = (
    (
        When.STANDING | When.SAVE_GONE,
        "There was a whole day here. I was in it.",
    ),
    (
        When.IT_HAD_LAUGHED,
        "I heard it laugh. Then I heard the rest.",
    ),
    (
        When.STANDING | When.AFTER_A_KILL | When.MANY_KILLS_UNDONE,
        "The dust has stopped settling. It knows it will be needed.",
    ),
    (
        When.STANDING | When.AFTER_A_KILL,
        "The pebble is right there. So why do I miss it?",
    ),
    (
        When.STANDING | When.AFTER_A_SPARE,
        "I dreamed that it got as far as the sea.",
    ),
    (
        When.SPARED | When.AFTER_A_KILL,
        "It rolled away. The hole it left before is still here.",
    ),
    (
        When.KILLED,
        "The wind still goes around the place where it sat.",
    ),
    (
        When.SPARED | When.NEVER_KILLED,
        "It is quiet in the good way. Could we keep this one?",
    ),
)

VENDOR = (
    (
        When.TIME_TO_BE_SERIOUS,
        "It feels it every time. That one is not a rumor.",
    ),
    (
        When.STANDING | When.SAVE_GONE,
        "One save file, barely deleted! Smells just like you!",
    ),
    (
        When.STANDING | When.AFTER_A_KILL,
        "Refurbished pebble! You can hardly see the join!",
    ),
    (
        When.STANDING | When.AFTER_A_SPARE,
        "One happy ending, returned! Was it the wrong size?",
    ),
    (
        When.SPARED | When.AFTER_A_KILL,
        "Secondhand mercy! Works almost like new!",
    ),
    (
        When.ALWAYS,
        "Welcome, first-time customer! The usual?",
    ),
)

BATTLE = (
    (When.IT_HAD_LAUGHED, "It already knows how the joke ends."),
    (When.AFTER_A_KILL | When.KILLED_AGAIN, "It knows that it takes four blows."),
    (When.AFTER_A_KILL, "It also remembers being gravel."),
    (When.NEVER_KILLED, "It seems to have saved you a spot."),
    (When.AFTER_A_SPARE, "It is not sure which of you has come."),
)

DOOR = (
    (When.ALWAYS, "You never told me your name. So I call you what you did."),
    (When.NEVER_KILLED, "You let it go {spared}. Nobody made you."),
    (
        When.NEVER_KILLED | When.HAS_STRUCK,
        "You raised the knife, and you put it down. I counted both.",
    ),
    (When.NEVER_KILLED, "It is a good name. I would open for it, if I opened."),
    (When.KILLED_BUT_NOT_AGAIN, "You killed it {killed}. Going back cannot erase that."),
    (
        When.KILLED_BUT_NOT_AGAIN | When.KILLED_THEN_SPARED,
        "Then you came back and let it go. That is in the name too.",
    ),
    (When.KILLED_BUT_NOT_AGAIN, "It is not a finished name. You are still spelling it."),
    (When.KILLED_AGAIN, "You killed it {killed}. Only the first time did you not know."),
    (When.KILLED_AGAIN, "I am not locked to keep something in."),
)

REMARKS: dict[Topic, tuple[tuple[When, str], ...]] = {
    Topic.PEL: PEL,
    Topic.MOTHKIN: MOTHKIN,
    Topic.VENDOR: VENDOR,
    Topic.DOOR: DOOR,
    Topic.BATTLE: BATTLE,
}


class OldRemarkPicker:
    """RemarkPicker as it was: one remark after the script's lines, and nothing stored."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._said: dict[int, list[tuple[When, str]]] = {}  # For each chapter, oldest first.
        self._heard: set[str] = set()

    def say(self, topic: Topic, wraith: Outcome | None, now: When = When.OPENING) -> list[Words]:
        remarks = self._next(topic, wraith) if now is When.OPENING else []
        earlier = [each for each in self._said_in_chapter if each not in remarks]
        self._said[self._memory.chapter] = earlier + remarks
        if any(when is When.TIME_TO_BE_SERIOUS for when, _ in remarks):
            self._memory.note(Entry.VENDOR_WAS_SERIOUS)
        texts = [self._worded(remark) for remark in remarks]
        self._heard.update(texts)
        return script_lines(topic) + [Words(text, remembered=True) for text in texts]

    def has_news(self, topic: Topic, wraith: Outcome | None) -> bool:
        return not self._heard.issuperset(map(self._worded, self._next(topic, wraith)))

    def has_spoken(self, topic: Topic) -> bool:
        return any(remark in self._said_in_chapter for remark in REMARKS.get(topic, ()))

    @property
    def _said_in_chapter(self) -> list[tuple[When, str]]:
        return self._said.get(self._memory.chapter, [])

    def _next(self, topic: Topic, wraith: Outcome | None) -> list[tuple[When, str]]:
        if not self._memory.ledger.awake:
            return []
        true, said = circumstances(self._memory.ledger, wraith), self._said_in_chapter
        fitting = [remark for remark in REMARKS.get(topic, ()) if remark[0] in true]
        if topic is Topic.DOOR:
            unheard = [remark for remark in fitting if self._worded(remark) not in self._heard]
            return unheard or fitting[-1:]
        unsaid = [remark for remark in fitting if remark not in said]
        return (unsaid + [remark for remark in said if remark in fitting])[:1]

    def _worded(self, remark: tuple[When, str]) -> str:
        return with_counts(remark[1], self._memory.ledger)
