"""An FSM that announces what it does, with no window: python -m docs.examples.state_machine"""

from direct.fsm.FSM import FSM, RequestDenied
from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger

OPENED, CLOSED = "door-opened", "door-closed"


class Door(FSM):
    """The FSM calls enterX and exitX for a state X, and refuses a transition that is not listed."""

    def __init__(self) -> None:
        super().__init__("door")
        self.defaultTransitions = {
            "Off": ["Locked"],  # Every FSM starts in Off.
            "Locked": ["Shut"],
            "Shut": ["Open", "Locked"],
            "Open": ["Shut"],
        }
        self.demand("Locked")

    def enterOpen(self) -> None:
        messenger.send(OPENED)

    def exitOpen(self) -> None:
        messenger.send(CLOSED)


class Sounds(DirectObject):
    """Listens for events. The door does not know that it exists."""

    def __init__(self) -> None:
        self.accept(OPENED, print, ["Creak."])
        self.accept(CLOSED, print, ["Thud."])


door, sounds = Door(), Sounds()
for state in ("Open", "Shut", "Open", "Shut"):
    try:
        door.demand(state)  # Unlike `request`, it also works from inside enterX.
    except RequestDenied:
        print(f"A door that is {door.state} cannot become {state}.")
sounds.ignore_all()  # The messenger keeps a listener alive until it stops listening.
