"""Finds the phrases that name a factor's own price or rate: "UK wheat prices", but not "wheat exports"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from refract_graph.policies.geography import currency_of
from refract_graph.policies.moves.tokens import Row, Token, is_name

MODIFIERS = frozenset({"filler", "article", "place", "world", "official", "all"})
_HEADS = frozenset({"rate", "duty", "wage", "tax", "good", "currency", "pair"})
_RUSSIAN_ADJECTIVE = re.compile(r"[а-я]{3,}(?:ый|ий|ой|ая|ое|ые|ую|ого|его|ых|ие)$")
_NOT_AN_ADJECTIVE = re.compile(r"(?:[ен]ие|тие|ций)$")
_UTILITIES = frozenset({"gas", "electricity", "energy"})


class Subject(NamedTuple):
    """The tokens from `start` up to `end`. `priced` says that a word such as "price" is among them."""

    heads: tuple[Token, ...]
    start: int
    end: int
    priced: bool = False

    @property
    def kind(self) -> str:
        return self.heads[0].kind

    @property
    def name(self) -> str:
        return self.heads[0].name


def subjects_in(row: Row) -> Iterator[Subject]:
    at = 0
    while at < len(row):
        subject = _subject_at(row, at) if row.kind(at) in _HEADS else None
        if subject:
            yield subject
        at = subject.end if subject else at + 1


def _subject_at(row: Row, at: int) -> Subject | None:
    head = row[at]
    if head.kind == "good":
        return _priced_good(row, at)
    if head.kind in ("currency", "pair"):
        return _currency(row, at)
    # "The rate of corporation tax" is about the tax.
    if head.kind == "rate" and row.kind(row.skip(at + 1, MODIFIERS | {"of"})) in ("tax", "duty", "wage"):
        return None
    if _belongs_to_a_measure(row, at):
        return None
    end = at + 1 + (head.kind != "rate" and row.kind(at + 1) == "rate")
    return Subject((head,), at, end)


def _belongs_to_a_measure(row: Row, at: int) -> bool:
    """Such as "the threshold for VAT", "revenue from tariffs" and "задолженность по зарплате"."""
    before = _before_modifiers(row, at)
    is_linked = row.kind(before) in ("of", "on", "from", "at")
    owner = row.skip(before - 1, {"word"}, step=-1) if is_linked else before
    owner -= row.kind(owner) in ("word", "on") and not row.at(owner).text.isascii()
    return row.kind(owner) == "measure" and (is_linked or not row.at(owner).text.isascii()) and before - owner <= 3


def _priced_good(row: Row, at: int) -> Subject | None:
    heads, end = [row[at]], at + 1
    while row.kind(following := row.skip(end, MODIFIERS | {"and"})) == "good":
        heads.append(row[following])
        end = following + 1
    after = row.skip(end, {"filler", "world"})
    is_tariff = row.at(after).text.lower() in ("tariff", "tariffs") and heads[0].name in _UTILITIES
    if row.kind(after) == "price" or is_tariff:
        return Subject(tuple(heads), at, row.skip(after + 1, {"price"}), priced=True)
    before = _before_modifiers(row, at)
    price = _price_word(row, before)
    if price is not None:
        return Subject(tuple(heads), price, end, priced=True)
    if _is_a_firm(row, at) or row.kind(row.skip(at - 1, {"and", "comma"}, step=-1)) == "good":
        return None
    if heads[0].name == "energy" or heads[0].text.lower() == "power" or _is_governed(row, before, at):
        return None
    return Subject(tuple(heads), at, end)


def _is_a_firm(row: Row, at: int) -> bool:
    """Such as "British Gas rose"."""
    is_named = row.kind(at - 1) == "place" or is_name(row.at(at - 1))
    word = row[at].text
    return is_named and word.istitle() and word.isascii() and word != "Brent" and row.at(at + 1).text.islower()


def _currency(row: Row, at: int) -> Subject | None:
    before = _before_modifiers(row, at)
    end = at + 1 + (row.kind(at + 1) in ("price", "rate"))
    if row.kind(before) == "price" or (row.kind(before) == "of" and row.kind(before - 1) == "price"):
        return Subject((row[at],), before - (row.kind(before) == "of"), end, priced=True)
    is_unit = row.kind(before) in ("against", "per", "figure", "to") and row.kind(at - 1) != "article"
    if _is_a_namesake(row, at) or _is_second_of_a_pair(row, at):
        return None
    if is_unit or row.kind(before) == "against" or _is_governed(row, before, at):
        return None
    return Subject((row[at],), at, end)


def _is_second_of_a_pair(row: Row, at: int) -> bool:
    return row.kind(at - 1) == "currency" and row.kind(row.skip(at - 2, MODIFIERS, step=-1)) != "against"


def _is_a_namesake(row: Row, at: int) -> bool:
    """Such as "the Lebanese pound" and "Egypt's pound"."""
    before = row.at(at - 1)
    if before.kind == "place" and row.kind(at - 2) != "in":
        return currency_of(before.name) != row[at].name
    return is_name(before) and before.text.endswith(("ese", "an", "ish", "i", "'s", "’s"))


def _before_modifiers(row: Row, at: int) -> int:
    at -= 1
    while row.kind(at) in MODIFIERS - {"all"} or _is_adjective(row.at(at)):
        at -= 1
    return at


def _is_adjective(token: Token) -> bool:
    word = token.text.lower()
    return token.kind == "word" and bool(_RUSSIAN_ADJECTIVE.match(word)) and not _NOT_AN_ADJECTIVE.search(word)


def _price_word(row: Row, before: int) -> int | None:
    """Where "the price of", "цены на" or "цена барреля" begins, when it leads to the good."""
    links = {"of", "on", "by", "filler", "article", "place", "world", "in", "date", "time"}
    start = row.skip(before, links, step=-1)
    while _is_adjective(row.at(start)) or (
        row.kind(start) == "word" and row.kind(start + 1) == "of" and _is_unit(row, start)
    ):
        start = row.skip(start - 1, links, step=-1)
    return start if row.kind(start) == "price" else None


def _is_unit(row: Row, at: int) -> bool:
    """The "bag" of "the price of a bag of coffee"."""
    return row.at(at - 1).text.lower() == "a"


def _is_governed(row: Row, before: int, at: int) -> bool:
    """Whether the word belongs to another noun, as in "demand for oil" and "экспорт нефти"."""
    token = row.at(before)
    is_russian = not (row[at].text.isascii() and token.text.isascii())
    if is_russian and row.at(at - 1).name == "noun" and token.kind not in ("in", "by"):
        return True
    if token.kind == "word" and not is_russian:
        return row.kind(row.skip(before, {"word"}, step=-1)) in ("of", "on", "price") and not is_name(token)
    if token.kind in ("of", "on", "in", "by", "from", "to"):
        # "A rise in oil" is a move, and "в России бензин" only says where.
        is_placed = (
            not token.text.isascii() and token.kind in ("in", "by") and row.kind(at - 1) in ("place", "filler", "world")
        )
        return row.kind(before - 1) not in ("up", "down") and not is_placed
    if is_russian:
        return token.kind in ("word", "measure", "all", "duty", "tax", "basket") and not (is_name(token) and before > 0)
    return token.kind == "measure" and row.kind(before + 1) != "article"
