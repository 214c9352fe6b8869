"""The ledger during play: what is entered in it, and when that is stored."""

from collections.abc import Callable

from scenes.undertale1.rules.ledger import Entry, Heard, Ledger, Route
from scenes.undertale1.rules.progress import Outcome

UNDOING = {Outcome.KILLED: Entry.UNDOING_A_KILL, Outcome.SPARED: Entry.UNDOING_A_SPARE}


class Memory:
    """Passes each entry to `keep`, to be stored. With `enabled` off, no victory is entered."""

    def __init__(
        self,
        ledger: Ledger,
        keep: Callable[[list[Entry | Heard]], None] = lambda entries: None,
        enabled: bool = True,
    ) -> None:
        self.ledger = ledger
        self._keep = keep
        self.enabled = enabled
        # A victory is not stored until `settle`, so that one lost in a crash does not count.
        self._unsettled: list[Entry | Heard] = []
        self.chapter = 0  # Goes up with each victory, and each time that one is undone.

    @property
    def route(self) -> Route | None:
        return self.ledger.route

    def note(self, *entries: Entry | Heard) -> None:
        self.ledger = self.ledger.after(*entries)
        self._keep(list(entries))

    def note_outcome(self, entry: Entry) -> None:
        if self.enabled:
            self._note_unsettled(entry)
            self.chapter += 1

    def note_last_word(self) -> None:
        if self.route:
            self.settle()  # The route may depend on a victory that is not stored yet.
            self.note(Heard(self.route.last_word_id))

    def settle(self) -> None:
        """Store the outcome. Call when the player saves, goes back or quits on purpose."""
        self._keep(self._unsettled)
        self._unsettled = []

    def note_save(self, state: Entry) -> None:
        """Enter the state that the save was found in, if that changes the ledger."""
        if self.ledger.after(state) == self.ledger:
            return
        # It must be stored after any pending outcome. Only SAVE_DAMAGED works in any order.
        if self._unsettled and state is not Entry.SAVE_DAMAGED:
            self._note_unsettled(state)
        else:
            self.note(state)

    def note_return(self, to: Outcome | None, undoing: Entry) -> None:
        """Call after a load or a restart. `to` is the outcome in the run that it led to."""
        self.settle()
        standing = self.ledger.standing
        if standing and standing is not to and (to is None or self.ledger.awake):
            self.note(UNDOING[standing], undoing)
            self.chapter += 1

    def _note_unsettled(self, entry: Entry) -> None:
        self.ledger = self.ledger.after(entry)
        self._unsettled.append(entry)
