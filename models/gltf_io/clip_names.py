"""Finding a clip by its name: the one that --clip asks for, or the idle. Clips count from 1."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from config.failure import Failure
from config.system.terminal import printable
from models.gltf_io.linked_files import folded

REST = "rest"
LONGEST_NAME = 200  # Letters. The rest of a name is not searched for the word "idle".
# Group 1 means "idle" in English, Japanese, Korean or Chinese. Group 2 only may mean it.
IDLE = re.compile(
    r"((?<!br)idle|idling|待機|アイドル|アイドリング|대기|아이들|待机)"
    r"|^(stand|standing|breathe?|breathing|wait|waiting)$"
)
# Words that say nothing of what the figure does.
FILLER = "a anim animation armature action base clip cycle default layer loop main neutral normal"
# An idle with one of these is in mid-air, on the ground or on its way to something else.
NOT_STANDING = (
    "air attack climb crawl crouch dead death die down fall fly hang hit hurt jump lie lying "
    "prone react run sit sitting sleep swim to up walk"
)


def idle_number(names: Sequence[str]) -> int | None:
    """The idle with the plainest name: "Idle" before "Idle2" or "Jump_Idle"."""
    words = [_words(name[:LONGEST_NAME]) for name in names]
    counts = Counter(word for each in words for word in set(each))
    shared = {word for word, count in counts.items() if count == len(names)}  # Such as "Robot".
    prefixes = Counter(tuple(each[:n]) for each in words for n in range(1, min(len(each), 9)))
    ranked = []
    for number, (name, each) in enumerate(zip(names, words, strict=True), 1):
        signs = [(found.lastindex, at) for at, found in enumerate(map(IDLE.search, each)) if found]
        if not signs:
            continue
        kind, at = min(signs)
        others = {word for word in each if not IDLE.search(word)} - shared - set(FILLER.split())
        is_standing = others.isdisjoint(NOT_STANDING.split())
        # Ignore a prefix that other clips share, such as "Wolf" in "Wolf_Idle".
        qualifiers = others - set(each[:at]) if prefixes[tuple(each[:at])] > 1 else others
        # "Stand" and "Knight_Standing" are idles, but "Stand up" is not.
        if kind == 1 or (is_standing and others.isdisjoint(each[at:])):
            variant = [int(digits) for digits in re.findall(r"\d{1,9}", name)]
            plainness = len(qualifiers), len(others), len("".join(each)), variant
            ranked.append((not is_standing, kind, plainness, number))
    return min(ranked)[-1] if ranked else None


def clip_number(names: Sequence[str], wanted: str, source: str) -> int:
    """`wanted` is "rest", which is 0, a number, or a name in any letter case."""
    numbers = {str(number): number for number in range(1, len(names) + 1)} | {REST: 0}
    if wanted in numbers:
        return numbers[wanted]
    key, keys = folded(wanted.strip()), [folded(name) for name in names]
    if wanted in names or key in keys:
        return 1 + (names.index(wanted) if wanted in names else keys.index(key))
    # "Walk" also finds "Armature|Walk", if no other name ends so.
    found = [number for number, name in enumerate(keys, 1) if _ends_with_word(name, key)]
    if key == REST or len(found) == 1:
        return 0 if key == REST else found[0]
    if not names:
        way_out = "Leave out --clip, or add --motion with a file that has some"
        raise Failure(printable(f"{source} has no clips. {way_out}."))
    choices = [f"{number} {name:.60}" for number, name in enumerate(names, 1)]
    message = f'{source} has no clip "{wanted}". Choose from: {", ".join([*choices, REST])}.'
    raise Failure(printable(message))


def _ends_with_word(name: str, word: str) -> bool:
    return name.endswith(word) and not name.removesuffix(word)[-1:].isalnum()


def _words(name: str) -> list[str]:
    """Split at punctuation, at digits, which are dropped, and at a capital after a small letter."""
    name = unicodedata.normalize("NFKC", name)
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())
