"""Reading text that an editor saved."""

import json
import re

SAVE_AS_UTF8 = "Save the file as UTF-8."
_UNDECODED = re.compile("[\ufffd\udc80-\udcff]")


def decode_text(data: bytes, keep_bytes: bool = False) -> str:
    """Decode UTF-8 or UTF-16, with or without a BOM. Any other byte becomes U+FFFD.

    With `keep_bytes`, such a byte is kept so that `encode_text` writes it back unchanged.
    """
    encoding = json.detect_encoding(data)
    can_keep = keep_bytes and encoding.startswith("utf-8")
    return data.decode(encoding, "surrogateescape" if can_keep else "replace")


def encode_text(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def has_undecoded_bytes(text: str) -> bool:
    """Whether `decode_text` met bytes of another encoding in this part of the text."""
    return bool(_UNDECODED.search(text))
