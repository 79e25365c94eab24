"""What a set of shocks would do to the whole book."""

from datetime import date
from typing import Literal

from pydantic import Field

from refract_graph.state.base import SCHEMA_VERSION, Model
from refract_graph.state.market import Level
from refract_graph.state.screening import GroupTotal, ImpactedItem, Sort, Total, Unpriced
from refract_graph.state.vocabulary import Language

DEFAULT_COVER = 2.0


class Shock(Model):
    factor: str
    currency: str | None = Field(None, description="Of a policy rate, or what a series is priced in. Null means all.")
    market: str | None = Field(None, description="A country code. Null means everywhere.")
    subtype: str | None = Field(None, description="Which tax.")
    change: float = Field(description="Signed, in `unit`.")
    unit: Literal["pp", "percent"]
    source: str | None = Field(None, description="Of a preset or a series. Null if typed.")
    before: Level | None = None
    after: Level | None = None
    reaches_book: bool = Field(True, description="False when no position moves with it.")
    label: str = Field("", description="In the reader's language.")


class ShockChoice(Model):
    """Something that the book moves with."""

    key: str = Field(description="What stands before the `=` of a shock.")
    name: str
    unit: Literal["pp", "percent"]
    most: float = Field(description="The largest rise that is taken, in `unit`.")


class CombinedTotal(Model):
    """The totals added up in one currency, at the stored rates of before the shocks."""

    currency: str
    amount: float
    rates: list[Level]
    left_out: list[str] = Field(description="Currencies with no current stored rate.")


class CoverBreaches(Model):
    threshold: float
    clients: int = Field(description="Those whose EBITDA over interest was at least the threshold, and falls below it.")
    items: list[ImpactedItem] = Field(description="The lowest cover first. It is in `money[].interest_cover`.")
    already: int = Field(description="Others, whose cover was below it and falls further.")
    already_items: list[ImpactedItem]


class ScenarioResult(Model):
    """Sums are the clients' own, for a full year at today's balances. They are not the bank's income."""

    schema_version: str = SCHEMA_VERSION
    as_of: date
    since: date | None = None
    preset: str | None = None
    manager: str | None = None
    language: Language
    sort: Sort
    shocks: list[Shock]
    unchanged: list[str] = Field(description="What the book moves with and no shock covers, in the reader's language.")
    unconverted: list[str] = Field(description="Currencies whose flows are not on record in the clients' own.")
    considered: int = Field(description="Clients in the book, or of the manager.")
    matched: int = Field(description="Clients that a shock reaches, shown or not.")
    unknown: int = Field(description="Other clients, whose debt and deposits are not on record.")
    totals: list[Total]
    combined: CombinedTotal | None = Field(None, description="Null unless a stored rate lets currencies be added.")
    groups: list[GroupTotal] = Field(description="Those of one `by` add up to `totals`.")
    unpriced: list[Unpriced]
    cover: CoverBreaches
    items: list[ImpactedItem] = Field(description="Those who lose come first, the hardest hit at the top.")
