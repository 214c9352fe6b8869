"""The error whose message is shown to the user."""


class Failure(Exception):
    """Ends a command with status 1. The message is one line: the cause, then the fix."""
