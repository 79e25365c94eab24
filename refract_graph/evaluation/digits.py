"""Finds numbers that stand in no input. It shares no code with the checker, so it can disagree with it."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

_NUMBER = re.compile(r"(?<![A-Za-z\d])(?:\d{1,3}(?:[, \u00a0\u202f]\d{3}(?!\d))+|\d+)(?:[.,]\d+)?")
_SPACES = re.compile(r"[ \u00a0\u202f]")
_SCALE = re.compile(r"\s?(?:(k\b|thousand|тыс)|(m\b|mn\b|million|млн|миллион)|(bn\b|billion|млрд|миллиард))", re.I)


def unsourced(texts: Iterable[str], inputs: Iterable[str]) -> list[str]:
    """Units and meaning are ignored, and nothing is derived: a correct sum that no input states is counted."""
    known = {value for text in inputs for _, values in _numbers(text) for value in values}
    return [written for text in texts for written, values in _numbers(text) if not values & known]


def _numbers(text: str) -> Iterator[tuple[str, set[Decimal]]]:
    """Each number with the values that it may have: 1,250 is read both the English and the Russian way."""
    for match in _NUMBER.finditer(text):
        bare = _SPACES.sub("", match[0])
        as_russian = bare.replace(",", ".")
        values = {Decimal(as_russian)} if as_russian.count(".") <= 1 else set()
        if not re.search(r",(?!\d{3}(?!\d))|^0,", bare):
            values.add(Decimal(bare.replace(",", "")))
        if scale := _SCALE.match(text, match.end()):
            values = {value * 1000 ** (scale.lastindex or 0) for value in values}
        yield match[0], values
