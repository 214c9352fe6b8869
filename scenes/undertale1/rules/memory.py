"""The ledger during play: when to write in it, and what is said about it."""

from collections.abc import Callable

from scenes.undertale1.rules.circumstances import When, circumstances
from scenes.undertale1.rules.ledger import Entry, Ledger, Route
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.remarks import REMARKS, Remark
from scenes.undertale1.rules.script import Speaker

UNDOING = {Outcome.KILLED: Entry.UNDOING_A_KILL, Outcome.SPARED: Entry.UNDOING_A_SPARE}


class Memory:
    """Hands each entry to `keep`. With `enabled` off it enters no outcome, so never wakes."""

    def __init__(
        self,
        ledger: Ledger,
        keep: Callable[[list[Entry]], None] = lambda entries: None,
        enabled: bool = True,
    ) -> None:
        self.ledger = ledger
        self._keep = keep
        self.enabled = enabled
        # An outcome is kept off the disk until `settle`, so one lost to a crash is never counted.
        self._unsettled: list[Entry] = []
        self._said: list[Remark] = []  # Since the latest outcome or undoing, oldest first.
        self._heard: set[str] = set()

    @property
    def route(self) -> Route | None:
        return self.ledger.route

    def note(self, *entries: Entry) -> None:
        self.ledger = self.ledger.after(*entries)
        self._keep(list(entries))

    def note_outcome(self, entry: Entry) -> None:
        if self.enabled:
            self._note_unsettled(entry)
            self._said.clear()

    def settle(self) -> None:
        """Store the outcome. Call when the player saves, goes back or quits on purpose."""
        self._keep(self._unsettled)
        self._unsettled = []

    def note_save(self, state: Entry) -> None:
        """Enter the state that the save was found in, if that changes the ledger."""
        if self.ledger.after(state) == self.ledger:
            return
        # The file must get entries in the order that the live ledger did. Only damage counts the
        # same before an outcome as after it.
        if self._unsettled and state is not Entry.SAVE_DAMAGED:
            self._note_unsettled(state)
        else:
            self.note(state)

    def note_return(self, to: Outcome | None, undoing: Entry) -> None:
        """A load or a restart has put the player in a world where the wraith's fate is `to`."""
        self.settle()
        standing = self.ledger.standing
        if standing and standing is not to and (to is None or self.ledger.awake):
            self.note(UNDOING[standing], undoing)
            self._said.clear()

    def remarks(self, speaker: Speaker, wraith: Outcome | None) -> list[str]:
        """What the speaker adds to a talk. From now on it counts as said."""
        remarks = self._next_remarks(speaker, wraith)
        self._said = [said for said in self._said if said not in remarks] + remarks
        if any(remark.when is When.TIME_TO_BE_SERIOUS for remark in remarks):
            self.note(Entry.VENDOR_WAS_SERIOUS)
        texts = [self._worded(remark) for remark in remarks]
        self._heard.update(texts)
        return texts

    def remark(self, speaker: Speaker, wraith: Outcome | None) -> str | None:
        """As `remarks`, for a speaker who adds one line at most."""
        return next(iter(self.remarks(speaker, wraith)), None)

    def has_news(self, speaker: Speaker, wraith: Outcome | None) -> bool:
        """Whether the next talk has a line that the player has not heard since launch."""
        return not self._heard.issuperset(map(self._worded, self._next_remarks(speaker, wraith)))

    def has_spoken(self, speaker: Speaker) -> bool:
        """Whether they have made a remark since the latest outcome or undoing."""
        return any(remark in self._said for remark in REMARKS[speaker])

    def _note_unsettled(self, entry: Entry) -> None:
        self.ledger = self.ledger.after(entry)
        self._unsettled.append(entry)

    def _next_remarks(self, speaker: Speaker, wraith: Outcome | None) -> list[Remark]:
        """The first fitting line not yet said, or else the one said longest ago."""
        if not self.ledger.awake:
            return []
        true = circumstances(self.ledger, wraith)
        fitting = [remark for remark in REMARKS[speaker] if remark.when in true]
        if speaker is Speaker.DOOR:
            return [each for each in fitting if self._worded(each) not in self._heard] or fitting[
                -1:
            ]
        unsaid = [remark for remark in fitting if remark not in self._said]
        return (unsaid + [said for said in self._said if said in fitting])[:1]

    def _worded(self, remark: Remark) -> str:
        ledger = self.ledger
        return remark.text.format(
            **vars(ledger),
            undone=ledger.undone,
            killed=_times(ledger.times_killed),
            spared=_times(ledger.times_spared),
        )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
