"""What a move is worth to one position."""

from datetime import date
from typing import Literal

from pydantic import Field

from refract_graph.state.base import Model
from refract_graph.state.vocabulary import MoveStatus


class MoneyLine(Model):
    position_id: str
    kind: Literal["effect", "sensitivity"] = Field(description="A sensitivity prices a rise of one point or percent.")
    amount: float = Field(description="Per year; negative costs the subject.")
    currency: str
    factor: str
    status: MoveStatus
    formula: str
    assumptions: list[str] = Field(default_factory=list, description="In the reader's language.")
    assumption_codes: list[str] = Field(default_factory=list)
    label: str | None = Field(None, description="The position's label.")
    change: float | None = Field(None, description="The move that was priced, in `unit`.")
    unit: Literal["pp", "percent"] | None = None
    subtype: str | None = Field(None, description="The move's, such as vat or export_duty.")
    effective_on: date | None = None
    supposed: bool = Field(False, description="Prices a what-if, not the news.")


class MoneyGap(Model):
    """A position that the news bears on but that has no figure, and why."""

    position_id: str
    factor: str
    reason: str = Field(description="A code, such as fixed_rate or rate_type_unknown.")
    reprices_on: date | None = None
