"""Duties, taxes and wages: a move counts only when the position is the base that it applies to."""

from decimal import Decimal
from typing import Literal, NamedTuple

from refract_graph.state.news import Move
from refract_graph.state.profile import Position, Profile


class Size(NamedTuple):
    """What to multiply a position by, in hundredths."""

    change: Decimal
    unit: Literal["pp", "percent"]
    assumptions: tuple[str, ...] = ()


def exact(value: float) -> Decimal:
    return Decimal(str(value))


def duty_size(position: Position, move: Move, profile: Profile) -> Size | str | Literal[False] | None:
    if move.goods or move.origins:
        return "goods_unknown"
    return Size(exact(move.change), "pp", ("customs_value",)) if move.change and move.unit == "pp" else None


def tax_size(position: Position, move: Move) -> Size | str | Literal[False] | None:
    return "tax_base_unknown"


def wage_size(position: Position, move: Move) -> Size | str | None:
    if move.subtype:
        return "minimum_wage"
    return Size(exact(move.change), "percent") if move.change else None
