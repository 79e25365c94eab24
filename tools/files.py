"""Reads and writes users' text files, however their editor saved them."""

import codecs
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from refract_graph.state.errors import InputError

MAX_FILE_BYTES = 200 * 2**20

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path} is larger than the limit of {limit // 2**20} MB. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error


def decode(raw: bytes, name: str) -> str:
    """By its byte-order mark, else UTF-8, else windows-1251 or windows-1252."""
    encoding = next((encoding for bom, encoding in _BOMS if raw.startswith(bom)), "utf-8")
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        from charset_normalizer import from_bytes

        best = from_bytes(raw, cp_isolation=["cp1251", "cp1252"]).best()
        if best is None:
            raise InputError(f"{name} is not text in a known encoding. Save it as UTF-8.") from error
        return str(best)


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_json(path: Path) -> Any:
    return _parse_json(read_text(path), path, first_line=1)


def read_jsonl(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value with its line number. Blank lines are passed over."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield number, _parse_json(line, path, number)


def _parse_json(text: str, path: Path, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        raise InputError(f"{path}, line {line}, column {error.colno}: not valid JSON ({error.msg}).") from error
    except RecursionError as error:
        raise InputError(f"{path}: the JSON is nested too deeply.") from error


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    """All or nothing, so that a full disk leaves an earlier file whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_text(text, encoding=encoding, newline="")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
