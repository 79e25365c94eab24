"""Reads a move's figures where they stand in the story, and checks that each is what the model says it is."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from refract_graph.policies.lang import word_set
from refract_graph.policies.reading.quotes import NotVerifiedError, Quoted
from refract_graph.policies.text import fold, matcher_for, words
from refract_graph.policies.text.quantities import Quantity, parse

Role = Literal["size", "level", "previous"]

_CHANGES = ("pp", "bp", "points", "times")
_BOUNDS = ("at_most", "under")


class QuotedFigure(NamedTuple):
    quantity: Quantity
    """Its offsets point into `sentence`."""
    sentence: str
    marked_as: str | None
    """The role that the word before it gives it: "by" a size, "to" a level and "from" the previous level.

    It is `either` after "was", which opens both "was 2% lower" and "was 4.5%".
    """


def figure(written: str | None, role: Role, quotes: Sequence[Quoted]) -> QuotedFigure | None:
    """The number and the unit are the story's, whatever unit the model wrote."""
    claimed = [quantity for quantity in parse(written or "") if quantity.kind == "amount"]
    if not claimed:
        return None
    # The parser may take "4% to 4.25%" for one range or for two figures, so the upper ends are compared.
    wanted = claimed[-1] if claimed[-1].unit == claimed[0].unit else claimed[0]
    found = [item for quote in quotes for item in _figures(quote.sentence) if _is_same(item.quantity, wanted)]
    if not found:
        raise NotVerifiedError("figure_not_in_quote")
    fitting = [item for item in found if _can_be(item, role)]
    if not fitting:
        raise NotVerifiedError("level_as_size" if role == "size" else "not_a_level")
    return max(fitting, key=lambda item: (_is_quoted(item, quotes), item.marked_as == role))


def _is_quoted(item: QuotedFigure, quotes: Sequence[Quoted]) -> bool:
    """A sentence may give one figure for two things, as in "tin fell 0.2%, while lead rose 0.2%"."""
    starts = [(item.sentence.find(quote.words), len(quote.words)) for quote in quotes]
    return any(0 <= start <= item.quantity.start < start + length for start, length in starts)


def _figures(sentence: str) -> Iterator[QuotedFigure]:
    for quantity in parse(sentence):
        if quantity.kind == "amount":
            yield QuotedFigure(quantity, sentence, _marked_as(sentence[: quantity.start]))


def _is_same(stated: Quantity, claimed: Quantity) -> bool:
    has_same_unit = None in (stated.unit, claimed.unit) or stated.unit == claimed.unit
    return has_same_unit and abs(stated.high or stated.value) == abs(claimed.high or claimed.value)


def _can_be(item: QuotedFigure, role: Role) -> bool:
    quantity = item.quantity
    if role == "size":
        is_exact = quantity.high is None and quantity.hedge not in _BOUNDS
        return is_exact and (quantity.unit in _CHANGES or item.marked_as in (None, "size", "either"))
    # An index stands at so many points.
    if (quantity.unit in _CHANGES and quantity.unit != "points") or item.marked_as == "size":
        return False
    return item.marked_as != "previous" or role == "previous"


def _marked_as(before: str) -> str | None:
    marks = matcher_for("reading", "roles").find(before)
    if not marks:
        return None
    gap = before[marks[-1].end :]
    # In "at $1.03, 0.1% weaker", the word belongs to the first figure.
    is_next = {fold(word.text) for word in words(gap)} <= word_set("reading", "between") and not _ends_a_figure(gap)
    return marks[-1].name if is_next else None


def _ends_a_figure(gap: str) -> bool:
    return gap.rstrip().endswith(",") and bool(parse(gap))
