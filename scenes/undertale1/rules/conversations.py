"""Who has something to say, and the talks that they begin."""

from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.circumstances import When
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.ledger import Heard
from scenes.undertale1.rules.line import Words
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.remark_picker import SPEAKERS, RemarkPicker, Review
from scenes.undertale1.rules.remarks import Topic
from scenes.undertale1.rules.remarks_revision_2 import OldRemarkPicker
from scenes.undertale1.rules.revisions import Revision
from scenes.undertale1.rules.script import Speaker
from scenes.undertale1.rules.talk import Talk
from scenes.undertale1.rules.world import Thing

TOPICS = {
    world.MOTHKIN: Topic.MOTHKIN,
    world.PEL: Topic.PEL,
    world.VENDOR: Topic.VENDOR,
    world.DOOR: Topic.DOOR,
    world.SIGN: Topic.SIGN,
    world.GRAVES: Topic.GRAVES,
}


class Conversations:
    """In each method, `wraith` is the outcome in the current run, or None before a victory."""

    def __init__(
        self, memory: Memory, revision: Revision, review: Review, outbox: list[Fact]
    ) -> None:
        self._memory = memory
        self._revision = revision
        self._outbox = outbox
        self._picker = (
            RemarkPicker(memory, review) if revision.remarks_have_ids else OldRemarkPicker(memory)
        )
        self._talked_to: set[Speaker] = set()

    @property
    def door_is_ready(self) -> bool:
        """Whether talking to the door now begins its last word."""
        return self._revision.remarks_have_ids and self._memory.ledger.door_is_ready

    def topic_of(self, thing: Thing) -> Topic | None:
        if thing is world.DOOR and self._memory.ledger.at_rest:
            return Topic.NAME
        silent_door = thing is world.DOOR and not self._revision.door_speaks
        silent_sign = thing is world.SIGN and not self._revision.sign_speaks
        return None if silent_door or silent_sign else TOPICS.get(thing)

    def has_news(self, thing: Thing, wraith: Outcome | None) -> bool:
        """Whether it has an unheard remark. For a portal, whether anyone beyond it has."""
        if thing.leads_to:
            beyond = (each for each in world.THINGS[thing.leads_to[0]] if each.speaker)
            return any(self.has_news(each, wraith) for each in beyond)
        if thing is world.DOOR and (self.door_is_ready or self._memory.ledger.at_rest):
            return self.door_is_ready
        topic = self.topic_of(thing) if thing.speaker else None
        return topic is not None and self._picker.has_news(topic, wraith)

    def has_spoken(self, thing: Thing) -> bool:
        """Whether it has made a remark since a victory was last won or undone."""
        return self._picker.has_spoken(TOPICS[thing])

    def begin_talk(self, topic: Topic, wraith: Outcome | None) -> Talk | None:
        """None if there is nothing to say."""
        if not (lines := self._picker.say(topic, wraith)):
            return None
        speaker = SPEAKERS.get(topic, Speaker.NARRATOR)
        # Returning players may hurry dialogue.
        read_before = speaker in self._talked_to or self._memory.ledger.awake
        self._talked_to.add(speaker)
        may_hurry = self._revision.holding_confirm_hurries and speaker in script.TALKS
        return Talk(speaker, lines, self._outbox, self._note_heard, may_hurry and read_before)

    def remark(self, topic: Topic, wraith: Outcome | None, now: When = When.ALWAYS) -> str | None:
        """One remark to show outside the dialogue box: in battle, or at the dark portal."""
        if not (lines := self._picker.say(topic, wraith, now)):
            return None
        self._note_heard(lines[0])
        return lines[0].text

    def _note_heard(self, words: Words) -> None:
        if words.id:
            self._memory.note(Heard(words.id))
