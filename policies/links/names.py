"""Finds whole names in news: inflected, with or without a legal form, but never as part of a longer name."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.text import russian_analyzer, sentences

MAX_WORDS = 8

_TOKEN = re.compile(r"(?:[^\W\d_]\.){2,}|[^\W_]+(?:['’][^\W_]+)?|&")
_POSSESSIVE = re.compile(r"['’]s$")
_CYRILLIC = re.compile("[а-я]")
# Lemmas are guesswork for invented names. Cutting endings until none is left treats all of a name's cases alike.
_ENDINGS = re.compile(r"(?<=...)(?:[аяыи]ми|[ое]го|[ое]му|[оеаяыи]м|[аяыи]х|[аяуюеыиоьй])$")
_LONGEST_WORD = 60
_INSIDE_A_NAME = re.compile(r"[ \xa0]*[-‑+.]?[ \xa0]*|[ \xa0]*\r?\n[ \xa0]*")
_OPENING_QUOTES = ("«", "“", "„", '"')
_CLOSING_QUOTES = ("»", "”", "“", '"')
_QUOTED_NAME_WORDS = 3


class _Word(NamedTuple):
    key: str
    plain: str
    capital: bool
    attached: bool
    """Only a space or a hyphen parts it from the word before."""
    quoted: bool
    """It opens a quotation."""
    unquotes: bool


@cache
def _listed(name: str) -> frozenset[str]:
    entry = packaged_yaml(Path(__file__).with_name("names.yaml"))[name]
    return frozenset(entry.split() if isinstance(entry, str) else entry)


def fold(text: str) -> str:
    """Without case and accents: "Nestlé" is "nestle" and "Берёзка" is "березка"."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u0305\u0307-\u036f]", "", unicodedata.normalize("NFKD", text.casefold())).replace(
        "и\u0306", "й"
    )


@lru_cache(maxsize=50_000)
def _forms(token: str) -> tuple[str, str]:
    plain = "and" if token == "&" else _POSSESSIVE.sub("", fold(token)).replace(".", "").replace("’", "'")
    key = plain[:_LONGEST_WORD]
    while ending := _ENDINGS.search(key):
        key = key[: ending.start()]
    return key, plain


def _key(forms: list[tuple[str, str]]) -> str:
    kept = [form for form in forms if form[1] not in _listed("legal_forms")]
    if kept and kept[0][1] == "the":
        kept = kept[1:]
    while len(kept) > 1 and (kept[-1][1] in _listed("tails") or kept[-1][1] == "and"):
        kept.pop()
    return " ".join(key for key, _ in kept)


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """What all spellings of a name share; empty when nothing distinctive is left."""
    folded = fold(name)
    for phrase in _listed("legal_phrases"):
        folded = folded.replace(phrase, " ")
    key = _key([_forms(token) for token in _TOKEN.findall(folded)])
    return key if len(key) > 1 and not key.isdigit() else ""


def names_in(text: str) -> set[str]:
    """The key of every stretch of the text that could be a whole name."""
    text = unicodedata.normalize("NFC", text)
    lower_case = {fold(token) for token in _TOKEN.findall(text) if token.islower()}
    return {key for sentence in sentences(text) for key in _names_in_sentence(_words(sentence.text), lower_case) if key}


def _words(sentence: str) -> list[_Word]:
    words, end, closed = [], 0, True
    for match in _TOKEN.finditer(sentence):
        token, gap = match[0], sentence[end : match.start()]
        attached = not closed and _INSIDE_A_NAME.fullmatch(gap) is not None
        quotes = gap.endswith(_OPENING_QUOTES), sentence.startswith(_CLOSING_QUOTES, match.end())
        words.append(_Word(*_forms(token), token != token.lower(), attached, *quotes))
        end, closed = match.end(), _POSSESSIVE.search(token) is not None
    return words


def _names_in_sentence(words: list[_Word], lower_case: set[str]) -> Iterator[str]:
    long_words = [word for word in words if len(word.plain) > 3 and not word.plain.isdigit()]
    # In A Headline Like This, Capitals Do Not Show Where A Name Ends.
    headline = len(long_words) > 3 and all(word.capital for word in long_words)
    for start, first in enumerate(words):
        if not (first.capital or first.quoted) or not (headline or _can_start(words, start)):
            continue
        for end in range(start + 1, min(start + MAX_WORDS, len(words)) + 1):
            if end > start + 1 and not _continues(words, start, end - 1):
                break
            if not (headline or _can_end(words, end)) or _is_cut_from_quotes(words, start, end):
                continue
            unproven = end == start + 1 and (headline or start == 0) and not _is_marked(words, start)
            if not (unproven and _is_common(first.plain, lower_case)):
                yield _key([(word.key, word.plain) for word in words[start:end]])


def _is_neutral(word: _Word) -> bool:
    return not word.capital or word.plain in _listed("legal_forms") or word.plain in _listed("neighbours")


def _can_start(words: list[_Word], at: int) -> bool:
    if at > 1 and words[at - 1].plain == "of" and words[at - 2].plain in _listed("heads"):
        return False
    # A sentence's first word has a capital whatever it is: "Builder Persimmon said…".
    return at <= 1 or not words[at].attached or _is_neutral(words[at - 1])


def _can_end(words: list[_Word], end: int) -> bool:
    return end == len(words) or not words[end].attached or _is_neutral(words[end])


def _is_cut_from_quotes(words: list[_Word], start: int, end: int) -> bool:
    """«Газпром нефть» is not «Газпром»: a few words in quotes are one name."""
    if not words[start].quoted or any(word.unquotes for word in words[start:end]):
        return False
    return any(word.unquotes for word in words[end : start + _QUOTED_NAME_WORDS])


def _continues(words: list[_Word], start: int, at: int) -> bool:
    word = words[at]
    if not word.attached:
        # "Sainsbury's Bank" and "Smith, Jones & Co" go on after the mark.
        return word.capital
    # Russian gives a capital to a name's first word only.
    free = words[start].quoted or _CYRILLIC.match(word.plain) or word.plain.isdigit()
    return bool(word.capital or free or word.plain in _listed("joiners"))


def _is_marked(words: list[_Word], at: int) -> bool:
    beside = words[max(0, at - 1) : at + 2]
    return words[at].quoted or any(word.plain in _listed("legal_forms") for word in beside)


def _is_common(word: str, lower_case: set[str]) -> bool:
    if word in lower_case or word in _listed("common_words"):
        return True
    if not _CYRILLIC.match(word):
        return False
    return any(reading.is_known and "Orgn" not in reading.tag for reading in russian_analyzer().parse(word)[:1])
