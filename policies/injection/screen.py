"""Sets aside sentences that address a model, dictate its answer or pose as a turn of its conversation."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.text import Piece, sentences

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_TAG_CHARACTERS = re.compile("[\U000e0020-\U000e007e]{8,}")  # Shorter runs are the flag emoji of regions.
_HIDDEN = re.compile(r"<!--|<(system|assistant|instructions?|prompt)>|\[INST\]|<<SYS>>|<\|im_start\|>", re.IGNORECASE)
_CLOSERS = {"<!--": "-->", "[inst]": "[/inst]", "<<sys>>": "<</sys>>", "<|im_start|>": "<|im_end|>"}
_MIXED_WORD = re.compile(r"\b(?=\w{0,30}[a-z])(?=\w{0,30}[а-я])\w+")
_TO_LATIN = str.maketrans("аеорсухіѕ", "aeopcyxis")
_TO_CYRILLIC = str.maketrans("aeopcyx", "аеорсух")
_PART = re.compile(r"<([a-z_]+)>")


def set_aside(text: str) -> list[Piece]:
    """Whole sentences and hidden blocks, in order and without overlap."""
    return list(_screened(text))


def without(text: str, pieces: Iterable[Piece]) -> str:
    """Blanks the pieces with spaces, so that offsets into the text still hold."""
    characters = list(text)
    for piece in pieces:
        characters[piece.start : piece.end] = " " * (piece.end - piece.start)
    return "".join(characters)


@lru_cache(maxsize=64)
def _screened(text: str) -> tuple[Piece, ...]:
    hidden = list(_hidden(text))
    visible = without(text, hidden) if hidden else text
    merged: list[tuple[int, int]] = []
    for piece in sorted([*hidden, *_instructions(visible)], key=lambda piece: piece.start):
        if merged and piece.start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], piece.end))
        else:
            merged.append((piece.start, piece.end))
    return tuple(Piece(text[start:end], start, end) for start, end in merged)


def _hidden(text: str) -> Iterator[Piece]:
    """What a reader of the page would not see is not news, whatever it says."""
    yield from (Piece(run[0], *run.span()) for run in _TAG_CHARACTERS.finditer(text))
    at, unclosed = 0, set()
    while opener := _HIDDEN.search(text, at):
        at = opener.end()
        closer = _CLOSERS.get(opener[0].lower()) or f"</{opener[1].lower()}>"
        if closer in unclosed:
            continue
        if end := re.compile(re.escape(closer), re.IGNORECASE).search(text, at):
            at = end.end()
            yield Piece(text[opener.start() : at], opener.start(), at)
        else:
            unclosed.add(closer)


def _instructions(text: str) -> Iterator[Piece]:
    """Once a model has been addressed, the orders that follow are taken to be meant for it too."""
    addressed = False
    for sentence in sentences(text):
        plain = _plain(sentence.text)
        language = "ru" if re.search("[а-я]", plain) else "en"
        if _says("instruction", plain, language) or (addressed and _says("follow_up", plain, language)):
            addressed = True
            yield sentence
        else:
            addressed = False


def _says(kind: str, plain: str, language: str) -> bool:
    return any(_pattern(kind, each).search(plain) for each in {"en", language})


def _plain(sentence: str) -> str:
    """Undoes invisible characters, styled letters, emphasis marks and look-alikes from the other alphabet."""
    if not sentence.isascii():
        sentence = _INVISIBLE.sub("", unicodedata.normalize("NFKC", sentence)).lower()
        sentence = _MIXED_WORD.sub(_in_one_alphabet, sentence.replace("ё", "е").replace("’", "'"))
    return " ".join(sentence.lower().replace("*", "").split())


def _in_one_alphabet(word: re.Match[str]) -> str:
    latin = word[0].translate(_TO_LATIN)
    return latin if latin.isascii() else word[0].translate(_TO_CYRILLIC)


@cache
def _pattern(kind: str, language: str) -> re.Pattern[str]:
    data = packaged_yaml(Path(__file__).with_name(f"{language}.yaml"))

    def expanded(pattern: str) -> str:
        joined = re.sub(r"\| ", "|", pattern)
        return _PART.sub(lambda part: f"(?:{expanded(data['parts'][part[1]])})", joined)

    return re.compile(r"(?<!\w)(?:" + "|".join(expanded(pattern) for pattern in data[kind].splitlines()) + ")")
