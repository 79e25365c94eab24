"""Reads and writes users' text files, however their editor saved them."""

import io
import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from refract_graph.state.errors import InputError

logger = logging.getLogger(__name__)

MAX_FILE_BYTES = 200 * 2**20


def require_folder(folder: Path) -> None:
    if not folder.is_dir():
        cause = "is a file, not a folder" if folder.exists() else "does not exist"
        raise InputError(f"The data folder {folder} {cause}. Check the path, or start one with: refract init DIR")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with opened(path, limit) as file:
        return file.read()


@contextmanager
def opened(path: Path, limit: int = MAX_FILE_BYTES) -> Iterator[BinaryIO]:
    """The file, within the size limit, for reading and seeking. A pipe is read into memory first."""
    try:
        with path.open("rb") as file:
            source = file if path.is_file() else io.BytesIO(file.read(limit + 1))
            if source.seek(0, os.SEEK_END) > limit:
                raise InputError(f"{path} is larger than the limit of {limit // 2**20} MB. Split it.")
            source.seek(0)
            yield source
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def encoding_of(raw: bytes, name: str) -> str:
    import chardet

    # By default chardet reads only the first 200 kB, and the only accent may be in the last row.
    found = chardet.detect(raw, max_bytes=len(raw) + 1, prefer_superset=True)
    if found["encoding"] is None:
        raise InputError(f"{name} is not a text file. Save it as UTF-8 text.")
    if raw and found["confidence"] < chardet.MINIMUM_THRESHOLD:
        remedy = "If letters look wrong, save it as UTF-8, or give `refract import` its --encoding."
        logger.warning("%s was read as %s, which is a guess. %s", name, found["encoding"], remedy)
    return found["encoding"]


def decode(raw: bytes, name: str, errors: str = "strict") -> str:
    try:
        return raw.decode(encoding_of(raw, name), errors).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is damaged, or mixes encodings. Save it again as UTF-8.") from error


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_json(path: Path, limit: int = MAX_FILE_BYTES) -> Any:
    return _parse_json(read_text(path, limit), path, first_line=1)


def read_jsonl(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value with its line number. Blank lines are passed over."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield number, _parse_json(line, path, number)


def _parse_json(text: str, path: Path, first_line: int) -> Any:
    if not text.strip():
        raise InputError(f"{path} is empty.")
    try:
        # Not strict, so that a tab or line break pasted into a text is read as such.
        return json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{path}, {place}: not valid JSON ({_json_fault(error)}).") from error
    except RecursionError as error:
        raise InputError(f"{path}: the JSON is nested too deeply.") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}.") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] is not value and fields[key] != value:
                raise ValueError(f"an object gives {key[:60]!r} twice, with different values. Keep one")
    return fields


def _json_fault(error: json.JSONDecodeError) -> str:
    """The usual slips of editing by hand, in plainer words than the parser's."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not rest:
        return "the file ends too early; it may be cut short"
    if (rest[0] in "]}" and before.endswith(",")) or "trailing comma" in error.msg:
        return "remove the comma before the closing bracket"
    if rest.startswith(("//", "/*", "#")):
        return "JSON allows no comments"
    if rest[0] in "'“”«‘":
        return 'use straight double quotes: "'
    if error.msg == "Extra data" and rest[0] in "{,":
        return "put several objects in a list: [{…}, {…}]"
    return error.msg


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    with replacing(path, encoding) as file:
        file.write(text)


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file to write. All or nothing, so that a full disk leaves an earlier file whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding=encoding, newline="") as file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
