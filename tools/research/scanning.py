"""Finds the files of a research folder."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from refract_graph.tools.research.documents import SIDECAR, SUFFIXES
from refract_graph.tools.store.files import Stamp, stamp

_OTHER_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".ppt", ".pptx", ".htm", ".html")


def scan(roots: Sequence[Path]) -> dict[str, Stamp]:
    """The size and times of each file that matters, by its path."""
    stamps = {}
    for root in roots:
        theses = [entry for entry in _entries(str(root)) if is_theses(entry.name)]
        for entry in (*theses, *walk(f"{root}{os.sep}docs")):
            try:
                status = entry.stat()
            except OSError:
                continue
            stamps[entry.path] = stamp(status)
    return stamps


def walk(folder: str, parents: tuple[int, ...] = ()) -> Iterator[os.DirEntry[str]]:
    for entry in _entries(folder):
        if entry.is_dir():
            if (inode := entry.stat().st_ino or hash(os.path.realpath(entry))) not in parents:
                yield from walk(entry.path, (*parents, inode))
        elif entry.is_file() and entry.name.lower().endswith((*SUFFIXES, SIDECAR, *_OTHER_DOCUMENTS)):
            yield entry


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            # Editors and macOS leave hidden and lock files beside the real ones.
            return [entry for entry in entries if not entry.name.startswith((".", "~$"))]
    except OSError:
        return []


def is_theses(name: str) -> bool:
    return name.lower().startswith("theses") and name.lower().endswith(".json")


def unsupported_format(path: str) -> str | None:
    is_other = path.lower().endswith(_OTHER_DOCUMENTS)
    return f"{path} is not read. Save it as PDF, Markdown or text." if is_other else None


def is_storable(path: str) -> bool:
    """An archive from Windows can leave file names that are not Unicode."""
    return path.encode("utf-8", "replace").decode() == path
