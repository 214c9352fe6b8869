"""Chooses which of the lines in remarks.py are said, and puts them in order."""

from collections.abc import Callable

from scenes.undertale1.rules import script
from scenes.undertale1.rules.circumstances import When, circumstances
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.line import Words
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.remarks import DIRECTIONS, REMARKS, Remark, Topic
from scenes.undertale1.rules.script import Speaker

# Takes the ids of the chosen remarks, and returns those to say. Replays record and restore them.
Review = Callable[[list[str]], list[str]]

SPEAKERS = {
    Topic.MOTHKIN: Speaker.MOTHKIN,
    Topic.PEL: Speaker.PEL,
    Topic.VENDOR: Speaker.VENDOR,
    **dict.fromkeys((Topic.DOOR, Topic.DEEDS, Topic.NAME, Topic.FAREWELL), Speaker.DOOR),
}
LAST_WORD_TOPICS = (Topic.DEEDS, Topic.NAME, Topic.FAREWELL)
MOST_NEW_LINES = 2  # In one talk with a speaker. Scenery and the battle get one at a time.
TEXTS = {
    remark.id: remark.text
    for table in (*REMARKS.values(), *DIRECTIONS.values())
    for remark in table
}
REMOVED_LINE = "..."  # For a replay that names a line which is no longer in remarks.py.


class RemarkPicker:
    def __init__(self, memory: Memory, review: Review) -> None:
        self._memory = memory
        self._review = review
        self._spoke_in: dict[Topic, int] = {}  # Memory.chapter at each topic's latest talk.

    def say(self, topic: Topic, wraith: Outcome | None, now: When = When.ALWAYS) -> list[Words]:
        """A whole talk. New remarks come before the script's lines, once those have been heard."""
        ledger, lines = self._memory.ledger, script_lines(topic)
        script_id = f"{topic.name.lower()}.script"
        script_is_known = script_id in ledger.heard
        if lines and not script_is_known:
            lines[-1] = lines[-1]._replace(id=script_id)
        if not ledger.victories:
            return lines

        self._spoke_in[topic] = self._memory.chapter
        ids = self._review([remark.id for remark in self._choose(topic, wraith, now)])
        remarks = [self._words_of(each) for each in ids]
        lines = [words._replace(known=script_is_known) for words in lines]
        if script_is_known and not all(words.known for words in remarks):
            return remarks + lines
        return lines + remarks

    def has_news(self, topic: Topic, wraith: Outcome | None) -> bool:
        """Whether the next talk has a remark that the player has never heard."""
        ledger = self._memory.ledger
        remarks = self._choose(topic, wraith, When.ALWAYS) if ledger.victories else []
        return any(remark.id not in ledger.heard for remark in remarks)

    def has_spoken(self, topic: Topic) -> bool:
        """Whether there was a talk on this topic since a victory was last won or undone."""
        return self._spoke_in.get(topic) == self._memory.chapter

    def _choose(self, topic: Topic, wraith: Outcome | None, now: When) -> list[Remark]:
        """New remarks, then a line of DIRECTIONS. With neither, the remark heard longest ago."""
        heard = self._memory.ledger.heard
        true = circumstances(self._memory.ledger, wraith) | now
        fitting = [remark for remark in REMARKS[topic] if remark.when in true]
        if topic in LAST_WORD_TOPICS:
            return fitting
        most = MOST_NEW_LINES if topic in SPEAKERS else 1
        new = [remark for remark in fitting if remark.id not in heard][:most]
        direction = [remark for remark in DIRECTIONS.get(topic, ()) if remark.when in true][:1]
        if new or direction:
            return new + direction
        repeatable = [remark for remark in fitting if not remark.once]
        return sorted(repeatable, key=lambda remark: heard.index(remark.id))[:1]

    def _words_of(self, remark_id: str) -> Words:
        ledger = self._memory.ledger
        text = with_counts(TEXTS.get(remark_id, REMOVED_LINE), ledger)
        return Words(text, remark_id, remembered=True, known=remark_id in ledger.heard)


def script_lines(topic: Topic) -> list[Words]:
    """What a topic says from the start of the game."""
    if topic is Topic.SIGN:
        return [Words(script.SIGN)]
    if topic is Topic.WAKING:
        return [Words(script.WAKE)]
    return [Words(text) for text in script.TALKS.get(SPEAKERS.get(topic, Speaker.NARRATOR), ())]


def with_counts(text: str, ledger: Ledger) -> str:
    """Fills in the names in braces."""
    return text.format(
        **vars(ledger),
        undone=ledger.undone,
        killed=_times(ledger.times_killed),
        spared=_times(ledger.times_spared),
    )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
