"""Finding a clip by its name: the one that --clip asks for, or the idle. Clips count from 1."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from config.failure import Failure
from config.terminal import printable
from models.gltf_io.document import Document

REST = "rest"
# The first group is a sure sign, in English, Japanese, Korean or Chinese. The second is a hint.
IDLE = re.compile(r"((?<!br)idle|idling|待機|대기|待机)|^(stand|standing|breathe?|breathing|wait)$")
# Words that say nothing of what the figure does.
FILLER = "a anim animation armature action base clip cycle default layer loop main neutral normal"
# An idle with one of these is in mid-air, on the ground or on its way to something else.
NOT_STANDING = (
    "air attack climb crawl crouch dead death die down fall fly hang hit hurt jump lie lying "
    "prone react run sit sitting sleep swim to up walk"
)


def clip_names(document: Document) -> list[str]:
    """A clip with no name gets "Clip 3"."""
    with document.reading("its list of animations"):
        names = [str(clip.get("name") or "") for clip in document.json.get("animations", [])]
    return [name.strip() or f"Clip {number}" for number, name in enumerate(names, 1)]


def idle_number(names: Sequence[str]) -> int | None:
    """The idle whose name says the least besides."""
    words = [_words(name) for name in names]
    counts = Counter(word for each in words for word in set(each))
    shared = {word for word, count in counts.items() if count == len(names)}  # Such as "Robot".
    ranked = []
    for number, each in enumerate(words, 1):
        kinds = [found.lastindex or 0 for found in map(IDLE.search, each) if found]
        others = {word for word in each if not IDLE.search(word)} - shared - set(FILLER.split())
        is_standing = others.isdisjoint(NOT_STANDING.split())
        # "Stand" alone is an idle, but "Stand up" is not.
        if kinds and (min(kinds) != 2 or not others):
            ranked.append((not is_standing, min(kinds), len(others), len("".join(each)), number))
    return min(ranked)[-1] if ranked else None


def number_of(document: Document, wanted: str) -> int:
    """`wanted` is "rest", which is 0, a number, or a name in any letter case."""
    names = clip_names(document)
    numbers = {str(number): number for number in range(1, len(names) + 1)} | {REST: 0}
    if wanted in numbers:
        return numbers[wanted]
    key, folded = _folded(wanted), [_folded(name) for name in names]
    if wanted in names or key in folded:
        return 1 + (names.index(wanted) if wanted in names else folded.index(key))
    # "Walk" also finds "Armature|Walk", if no other name ends so.
    ending = re.compile(rf"[\W_]{re.escape(key)}$")
    found = [number for number, name in enumerate(folded, 1) if ending.search(name)]
    if key == REST or len(found) == 1:
        return 0 if key == REST else found[0]
    choices = [f"{number} {name:.60}" for number, name in enumerate(names, 1)]
    message = f'{document.path} has no clip "{wanted}". Choose from: {", ".join([*choices, REST])}.'
    raise Failure(printable(message))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold().strip()


def _words(name: str) -> list[str]:
    """Split at punctuation, at digits, which are dropped, and at a capital after a small letter."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())
