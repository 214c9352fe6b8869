"""Printing. Text from an argument or a file may hold control codes that a terminal would obey."""

import errno
import os
import re
import sys

from config.failure import Failure

# Control characters, the marks that reorder text, and the bytes of an undecodable file name.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""The text with each control character spelled out, as in \x1b."""
    return UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str) -> None:
    """Print one line to stderr."""
    print(printable(text), file=sys.stderr)


def print_out(text: str) -> None:
    """Print the program's own text to stdout. Raises Failure if it cannot be written."""
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes stdout again at exit, and would print the same error as a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not is_reader_gone(error):
            raise Failure(
                f"Cannot write to standard output: {error.strerror}. Send it somewhere else."
            ) from error


def is_reader_gone(error: OSError) -> bool:
    """Whether a pipe's reader has stopped reading, as `head` does. That is not a failure."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def listed(labels: list[str], most: int = 3) -> str:
    """The first few, and a count of the rest."""
    more = len(labels) - most
    return ", ".join(labels[:most]) + (f" and {more} more" if more > 0 else "")
