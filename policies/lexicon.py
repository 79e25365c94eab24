"""Finds a lexicon's terms in a text: whole words, inflected, in one pass.

A lexicon maps a label to terms separated by commas. A term is words separated by spaces:

    rate          any inflection: rates, rate's; `ставка` also finds ставки and ставкой
    =сталь        this form only
    повы*         any word that starts so
    Turkey, US    only when capitalised; only in capitals
    cut|raise     either word
    #             a number
    ~             up to four other words of the same sentence
    @rise         any word of the named class

Russian endings are matched by rule and not by dictionary, which costs nothing to load. A form whose stem changes
(ставок, рынка) is listed beside its word. Terms under the label `none` only hide shorter terms inside them.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

IGNORED = "none"

_TOKEN = re.compile(r"(?:[A-Z]\.){1,3}[A-Z]\b\.?|[^\W\d_]+(?:['’][^\W\d_]+)?|\d+(?:[.,]\d+)*|[$£€₽¥%.,;:!?]|\n\s?\n")
_RUSSIAN_ENDING = re.compile(r"(?<=...)(?:[ыио]й|ая|яя|ое|ее|ые|(?<=[кгхжшщч])ие|[аяоеьйыи])$")
_RUSSIAN_ENDINGS = frozenset(
    "а я о е ь й ы и у ю ом ем ой ей ою ам ям ах ях ов ев ью ами ями ый ий ая яя ое ее ые ие ого его ому ему ым им "  # noqa: SIM905
    "ых их ую юю ыми ими ия ию ии ием".split()
)
_STOPS = frozenset({".", ";", "!", "?", "\n"})
_GAP: frozenset[str] = frozenset()
_LONGEST_GAP = 4
_LONGEST_PREFIX = 16

Term = tuple[frozenset[str], ...]


class Mention(NamedTuple):
    """`text == whole[start:end]`, and `name` is the lexicon's label for it."""

    name: str
    text: str
    start: int
    end: int


class _Token(NamedTuple):
    keys: frozenset[str]
    start: int
    end: int


class Lexicon:
    def __init__(self, entries: Mapping[str, str], classes: Mapping[str, str] | None = None) -> None:
        named = {f"@{name}": _slot("|".join(members.split())) for name, members in (classes or {}).items()}
        self._by_first_word: dict[str, list[tuple[str, Term]]] = {}
        for label, terms in entries.items():
            for written in filter(None, (term.split() for term in terms.split(","))):
                first, *rest = (_with_classes(word, named) if "@" in word else _slot(word) for word in written)
                for key in first:
                    self._by_first_word.setdefault(key, []).append((label, tuple(rest)))
        self._first_words = frozenset(self._by_first_word)
        # Several steps ask about the same story in turn.
        self._remembered = lru_cache(maxsize=4)(self._longest)

    def find(self, text: str) -> list[Mention]:
        """In order. Of terms that overlap, the first and longest stands, once for each label that lists it."""
        return list(self._remembered(text))

    def _longest(self, text: str) -> tuple[Mention, ...]:
        found: list[Mention] = []
        for mention in self.find_all(text):
            if not found or mention.start >= found[-1].end or mention[2:] == found[-1][2:]:
                found.append(mention)
        return tuple(mention for mention in found if mention.name != IGNORED)

    def find_all(self, text: str) -> Iterator[Mention]:
        """Overlapping terms too: at each word, the longest term of every label, longest first."""
        tokens = _tokens(text)
        for at, token in enumerate(tokens):
            ends: dict[str, int] = {}
            for key in token.keys & self._first_words:
                for label, rest in self._by_first_word[key]:
                    if after := _match(rest, tokens, at + 1):
                        ends[label] = max(ends.get(label, 0), tokens[after - 1].end)
            if ends:
                for label, end in sorted(ends.items(), key=lambda item: (-item[1], item[0])):
                    yield Mention(label, text[token.start : end], token.start, end)


def literal(name: str) -> str:
    """A proper name as a term."""
    return " ".join(word for word in _TOKEN.findall(name) if word != ",")


def _match(term: Term, tokens: tuple[_Token, ...], at: int) -> int:
    """The index of the token after the term, or 0."""
    for index, slot in enumerate(term):
        if slot is _GAP:
            return _match_after_gap(term[index + 1 :], tokens, at)
        if at >= len(tokens) or slot.isdisjoint(tokens[at].keys):
            return 0
        at += 1
    return at


def _match_after_gap(term: Term, tokens: tuple[_Token, ...], start: int) -> int:
    for at in range(start, min(start + _LONGEST_GAP + 1, len(tokens))):
        if after := _match(term, tokens, at):
            return after
        if not _STOPS.isdisjoint(tokens[at].keys):
            break
    return 0


@lru_cache(maxsize=16)
def _tokens(text: str) -> tuple[_Token, ...]:
    return tuple(_Token(_keys(match[0]), *match.span()) for match in _TOKEN.finditer(text))


def _folded(word: str) -> str:
    return word.lower().replace("ё", "е").replace("’", "'")


@lru_cache(maxsize=20_000)
def _keys(word: str) -> frozenset[str]:
    """Every way in which a lexicon could have listed this word."""
    if not word[0].isalpha():
        return frozenset({"#", word} if word[0].isdigit() else {word[0]})
    word = word.replace(".", "").replace("’", "'").removesuffix("'s").removesuffix("'S")
    form = _folded(word)
    keys = [form, f"={form}", *_stems(form)]
    keys += [f"{form[:size]}*" for size in range(3, min(len(form), _LONGEST_PREFIX) + 1)]
    if word[0].isupper():
        keys += [f"^{key}" for key in keys]
    if word.removesuffix("s").isupper():
        keys += [word, word.removesuffix("s")]
    return frozenset(keys)


def _stems(form: str) -> list[str]:
    if not form.isascii():
        return [form[:-size] for size in (1, 2, 3) if len(form) >= size + 3 and form[-size:] in _RUSSIAN_ENDINGS]
    if len(form) < 4 or not form.endswith("s") or form.endswith("ss"):
        return []
    if form.endswith("ies"):
        return [form[:-1], f"{form[:-3]}y"]
    return [form[:-1], form[:-2]] if form.endswith(("ses", "xes", "hes", "oes")) else [form[:-1]]


def _with_classes(written: str, named: Mapping[str, frozenset[str]]) -> frozenset[str]:
    return frozenset().union(*(named[word] if word[0] == "@" else _slot(word) for word in written.split("|")))


@cache
def _slot(written: str) -> frozenset[str]:
    return _GAP if written == "~" else frozenset(_key(word) for word in written.split("|"))


def _key(written: str) -> str:
    word = written.strip("=*")
    if len(word) > 1 and word.isupper():
        return word
    form = _folded(written).removesuffix("'s")
    if word == written:
        form = _RUSSIAN_ENDING.sub("", form)
    return f"^{form}" if word[0].isupper() else form
