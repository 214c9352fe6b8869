"""Reading text that has been through an editor."""

import json


def decode_text(data: bytes) -> str:
    """Decode UTF-8, -16 or -32, with or without a BOM, or else Notepad's "ANSI"."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
