"""Cleans text that came from outside, so that it compares as it reads and cannot drive a terminal."""

import re
import unicodedata

_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff\ufffe\uffff]")
_LANGUAGES = {"english": "en", "eng": "en", "английский": "en", "russian": "ru", "rus": "ru", "русский": "ru"}


def printable(text: str) -> str:
    """Without control and invisible characters, with accents composed and every line end a newline."""
    return unicodedata.normalize("NFC", _CONTROL.sub("", re.sub(r"\r\n?|\f", "\n", text)))


def language_code(written: str | None) -> str | None:
    """Of "RU", "en-GB" or "English". None if it names no language, so that the caller can go by the alphabet."""
    match = re.match(r"[^\W\d_]*", unicodedata.normalize("NFKC", written or "").strip().lower())
    word = match[0] if match else ""
    return _LANGUAGES.get(word) or (word if len(word) == 2 and word.isascii() else None)
