"""TOML as people type it: no quotes or curly ones, any letter case, stray characters."""

import re
import tomllib
import unicodedata

from config.system.text_file import SAVE_AS_UTF8, has_undecoded_bytes

MAX_DEPTH = 20  # Levels of nested tables and arrays. tomlkit, which writes the file, has a limit.


def mend(text: str) -> tuple[str, list[str]]:
    """Valid TOML, and a problem for each line that had to become a comment."""
    lines = re.split(r"\r\n|\r|\n", text)
    if _is_toml("\n".join(lines)):
        return "\n".join(lines), []
    mended, problems, at = "", [], 0
    while at < len(lines):
        line = _without_invisibles(lines[at])
        # An array may run over a few lines.
        spans = ["\n".join([line, *lines[at + 1 : at + n]]) for n in range(2, 6) if "[" in line]
        found = next((one for one in [line, *spans, _quoted(line)] if _is_toml(mended + one)), None)
        if found is None:
            is_undecoded = has_undecoded_bytes(line.partition("#")[0])
            detail = f". {SAVE_AS_UTF8}" if is_undecoded else f": {line.strip():.40}"
            problems.append(f"line {at + 1} is not understood{detail}")
            found = f"# {line}"
        mended += found + "\n"
        at += found.count("\n") + 1
    return mended.removesuffix("\n"), problems


def plain_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", plain_word(name))


def plain_word(written: object) -> str:
    return unicodedata.normalize("NFKC", str(written)).strip().lower()


def _without_invisibles(line: str) -> str:
    """A comment loses only the control characters that TOML forbids."""
    assignment, mark, comment = re.sub(r"[\x00-\x08\x0a-\x1f\x7f]", "", line).partition("#")
    return "".join(map(_visible, assignment)) + mark + comment


def _visible(character: str) -> str:
    if character.isprintable() or character == "\t" or has_undecoded_bytes(character):
        return character
    return " " if unicodedata.category(character) == "Zs" else ""


def _is_toml(text: str) -> bool:
    try:
        return _depth(tomllib.loads(text)) <= MAX_DEPTH
    except (ValueError, RecursionError):
        return False


def _depth(value: object) -> int:
    inner = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, inner), default=0) if isinstance(inner, list) else 0


def _quoted(line: str) -> str:
    """Turn `Speed = 80%`, `fullscreen = True` or `up = [w, “i”]` into TOML strings."""
    assignment, mark, comment = line.partition("#")
    name, equals, value = assignment.partition("=")
    if not equals or value.count("[") + value.count("{") > 1:  # Nested values are left alone.
        return line
    words = [f'"{_unquoted(word)}"' for word in value.strip().strip("[]").split(",")]
    value = words[0] if len(words) == 1 else f"[{', '.join(words)}]"
    return f"{plain_name(name)} = {value}" + (f"  #{comment}" if mark else "")


def _unquoted(word: str) -> str:
    return word.strip().strip("\"'\u201c\u201d\u201e\u2018\u2019")
