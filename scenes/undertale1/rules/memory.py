"""The ledger during play: when to write in it, and what is said about it."""

from collections.abc import Callable
from dataclasses import asdict

from scenes.undertale1.rules.circumstances import When, circumstances
from scenes.undertale1.rules.ledger import Entry, Ledger, Route
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.remarks import REMARKS, Remark
from scenes.undertale1.rules.script import Speaker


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
        # An outcome waits here, off the disk, so that a crash forgives it by itself.
        self._unsettled: list[Entry] = []
        self._said: list[Remark] = []

    @property
    def route(self) -> Route | None:
        return self.ledger.route

    def note(self, *entries: Entry) -> None:
        self.ledger = self.ledger.after(*entries)
        self._keep(list(entries))

    def note_outcome(self, entry: Entry) -> None:
        if self.enabled:
            self.ledger = self.ledger.after(entry)
            self._unsettled.append(entry)
            self._said.clear()

    def settle(self) -> None:
        """The player has saved, gone back or left on purpose: the outcome is theirs now."""
        self._keep(self._unsettled)
        self._unsettled = []

    def note_save(self, state: Entry) -> None:
        """Enter the state that the save was found in, if that is news."""
        if self.ledger.after(state) != self.ledger:
            self.note(state)

    def note_return(self, to: Outcome | None, undoing: Entry) -> None:
        """A load or a restart has put the player in a world where the wraith's fate is `to`."""
        self.settle()
        standing = self.ledger.standing
        if standing not in (None, to) and (to is None or self.ledger.awake):
            self.note(Entry.THE_KILL if standing is Outcome.KILLED else Entry.THE_SPARING, undoing)
            self._said.clear()

    def remark(self, speaker: Speaker, wraith: Outcome | None) -> str | None:
        """The first fitting line not yet said, or else the one said longest ago."""
        if not self.ledger.awake:
            return None
        true = circumstances(self.ledger, wraith)
        fitting = [remark for remark in REMARKS[speaker] if remark.when in true]
        unsaid = [remark for remark in fitting if remark not in self._said]
        remark = next(iter(unsaid + [said for said in self._said if said in fitting]), None)
        if remark is None:
            return None
        self._said = [said for said in self._said if said is not remark] + [remark]
        if remark.when is When.TIME_TO_BE_SERIOUS:
            self.note(Entry.VENDOR_WAS_SERIOUS)
        return remark.text.format(**asdict(self.ledger), undone=self.ledger.undone)
