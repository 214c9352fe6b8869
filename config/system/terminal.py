"""Printing text that came from an argument or a file, which could otherwise steer the terminal."""

import re
import sys

# Control characters, the marks that reorder text, and the bytes of an undecodable file name.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""The text with each control character spelled out, as in \x1b."""
    return UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str) -> None:
    """Print one line to stderr."""
    print(printable(text), file=sys.stderr)
