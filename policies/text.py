"""Sentences, words, stems and the language of a text, in English and Russian."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from refract_graph.state.vocabulary import Language


class Piece(NamedTuple):
    """`text == whole[start:end]`."""

    text: str
    start: int
    end: int


_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_CYRILLIC = re.compile(r"[а-яёА-ЯЁ]")
_LATIN = re.compile(r"[a-zA-Z]")
_LETTER = re.compile(r"[^\W\d_]")
_BREAK = re.compile(r"(?<![.!?…])[.!?…]+[\"'»”’)]*(?:[ ]?\[[^\[\]\s]{1,60}\])*(?=\s)|[。！？]|\n")
_NEXT = re.compile(r"\s{0,200}(.?)")
_LAST_WORD = re.compile(r"[\w.]+$")
_BULLET = re.compile(r"[ \t]{0,20}(?:[-*•—–#|]|\d{1,2}[.)])\s")
_TITLES = frozenset({
    "mr", "mrs", "ms", "dr", "prof", "st", "gov", "sen", "rep", "gen", "lt", "col", "sgt", "rev", "vs", "e.g", "i.e",
    "u.s", "u.k", "u.n", "им", "ул", "ст", "т.е", "т.ч", "см",
})  # fmt: skip
_BEFORE_NUMBER = frozenset({
    "no", "nos", "jan", "feb", "mar", "apr", "jun", "jul", "aug", "sep", "sept", "oct", "nov", "dec", "approx", "p",
    "pp", "art", "fig", "prev", "cons", "exp", "est", "ок", "п", "стр", "тыс", "млн",
})  # fmt: skip
_SHORTEST_WRAPPED_LINE = 40


def sentences(text: str) -> list[Piece]:
    """Split at sentence ends, blank lines and list items. A line wrapped in mid-sentence is not split."""
    pieces, start = [], 0
    for mark in _BREAK.finditer(text):
        if _ends_line(text, mark.start(), start) if mark[0] == "\n" else _ends_sentence(text, mark):
            pieces.append(_trimmed(text, start, mark.end()))
            start = mark.end()
    pieces.append(_trimmed(text, start, len(text)))
    return [piece for piece in pieces if piece.text]


def _following(text: str, at: int) -> str:
    match = _NEXT.match(text, at)
    return match[1] if match else ""


def _ends_line(text: str, at: int, start: int) -> bool:
    if text[at + 1 : at + 40].lstrip(" \t\r\xa0").startswith("\n") or _BULLET.match(text, at + 1):
        return True
    last = _LAST_WORD.search(text[max(start, at - 20) : at].rstrip())
    line = text[max(start, at - _SHORTEST_WRAPPED_LINE) : at]
    is_short = len(line) < _SHORTEST_WRAPPED_LINE or "\n" in line
    return _following(text, at).isupper() and is_short and not (last and len(last[0]) <= 3 and last[0].islower())


def _ends_sentence(text: str, mark: re.Match[str]) -> bool:
    following = _following(text, mark.end())
    if following.islower() and mark[0][0] not in "。！？":
        return False
    last = _LAST_WORD.search(text[max(0, mark.start() - 20) : mark.start()])
    if mark[0] != "." or not last:
        return True
    word = last[0]
    is_initial = len(word) == 1 and word.isupper()
    return not (is_initial or word.lower() in _TITLES or (word.lower() in _BEFORE_NUMBER and following.isdigit()))


def _trimmed(text: str, start: int, end: int) -> Piece:
    part = text[start:end]
    start += len(part) - len(part.lstrip())
    part = part.strip()
    return Piece(part, start, start + len(part))


def words(text: str) -> list[Piece]:
    """Runs of letters. Digits, hyphens and punctuation separate words."""
    return [Piece(match[0], match.start(), match.end()) for match in _WORD.finditer(text)]


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """A form shared by a word's inflections: the Snowball stem in English, the lemma in Russian."""
    word = word.lower().replace("’", "'")
    if _CYRILLIC.search(word):
        return str(russian_analyzer().parse(word)[0].normal_form).replace("ё", "е")
    import snowballstemmer

    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def stems(text: str) -> list[str]:
    return [stem(word) for word in _WORD.findall(text)]


@cache
def russian_analyzer() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


def script_share(text: str, language: Language) -> float:
    """The share of a text's letters that are in the language's alphabet; 1 when there are no letters."""
    letters = len(_LETTER.findall(text))
    return len((_CYRILLIC if language == "ru" else _LATIN).findall(text)) / letters if letters else 1


def guess_language(text: str) -> Language | None:
    """By alphabet. None when the text has no letters, or most are in another one."""
    sample = text[:4000]
    if not _LETTER.search(sample):
        return None
    # Russian news is full of Latin names, so it needs the smaller share.
    if script_share(sample, "ru") >= 0.35:
        return "ru"
    return "en" if script_share(sample, "en") >= 0.7 else None


def one_line(text: str) -> str:
    return " ".join(text.split())
