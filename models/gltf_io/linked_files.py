"""Finding the buffers and images that a model names, without letting it read the rest of the disk.

A downloaded model could otherwise put any private picture into a render.
"""

import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePath, PureWindowsPath


def find(name: str, folders: Sequence[Path]) -> Path | None:
    """The real path of the file that `name` means, which may be outside the folders.

    `folders` are real paths, and the model's own comes first.
    """
    for folder, relative in places_to_look(name, folders):
        if found := _in_any_case(Path(folder), relative):
            return found.resolve()
    return None


def places_to_look(name: str, folders: Sequence[PurePath]) -> list[tuple[PurePath, str]]:
    """Each is a folder and a relative path. This does not touch the disk.

    An absolute path outside the folders is never tried, because on Windows even asking whether
    it exists can contact another computer. It is usually a path on the author's computer, so a
    file of the same name is looked for in the folders.
    """
    if not is_absolute(name):
        return [(folders[0], name)]
    path = type(folders[0])(name)
    places = [(each, path.relative_to(each)) for each in folders if path.is_relative_to(each)]
    places += [(each, PurePath(path.name)) for each in folders]
    return [(each, rest.as_posix()) for each, rest in places if not is_absolute(str(rest))]


def is_absolute(name: str) -> bool:
    """On any system: it starts with a slash, a drive or a computer's name."""
    return bool(PureWindowsPath(name).anchor)


def folded(text: str) -> str:
    """For comparing names in any letter case and any Unicode form."""
    return unicodedata.normalize("NFC", text).casefold()


def _in_any_case(folder: Path, name: str) -> Path | None:
    """A model made on Windows or macOS may spell a name differently from the file."""
    try:
        if (folder / name).is_file():
            return folder / name
        for step in PurePath(name).parts:
            entries = ["..", *(path.name for path in folder.iterdir())]
            matches = [entry for entry in entries if folded(entry) == folded(step)]
            folder /= step if step in matches else matches[0]
        return folder if folder.is_file() else None
    except (OSError, ValueError, IndexError):
        return None
