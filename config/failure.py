"""The one kind of error that people are meant to read."""


class Failure(Exception):
    """Ends a command with status 1. The message is one line: the cause, then the way out."""
