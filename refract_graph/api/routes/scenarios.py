"""What-if questions on the whole book."""

from datetime import date
from typing import Literal

from fastapi import Response
from pydantic import Field

from refract_graph.api.bodies import Body
from refract_graph.api.dependencies import Reader, gated_router
from refract_graph.api.downloads import csv_download
from refract_graph.prompts.screening import CSV_COLUMNS
from refract_graph.services.scenarios import scenario_rows, shock_choices
from refract_graph.state.scenario import DEFAULT_COVER, ScenarioResult, ShockChoice
from refract_graph.state.screening import Grouping, Sort
from refract_graph.state.vocabulary import Language

router = gated_router("scenarios")

CLIENTS_SHOWN = 50


class ScenarioRequest(Body):
    shocks: list[str] = Field(default_factory=list, examples=[["policy_rate:GBP=+1pp", "fx:GBP=-10%"]])
    preset: str | None = Field(None, description="basel_up or basel_down.")
    since: date | None = Field(None, description="Takes the change in the official series from this day.")
    as_of: date | None = None
    by: Grouping | None = None
    top: int | None = Field(None, ge=1, le=500, description=f"Default: {CLIENTS_SHOWN}, or all in CSV.")
    sort: Sort = "share"
    cover: float = DEFAULT_COVER
    currency: str | None = None
    manager: str | None = None
    language: Language | None = None


@router.post("/scenario", response_model=ScenarioResult, responses={200: {"content": {"text/csv": {}}}})
def scenario(
    visit: Reader, asked: ScenarioRequest, format: Literal["json", "csv"] = "json"
) -> ScenarioResult | Response:
    """What the shocks would do to the clients, together."""
    top = 1 if format == "csv" else asked.top or CLIENTS_SHOWN
    # Run first for a CSV too, since a stream that has begun cannot refuse.
    found = visit.refract.scenario(
        **asked.model_dump(exclude={"top", "manager"}), top=top, manager=visit.manager_for(asked.manager)
    )
    if format == "json":
        return found
    return csv_download("scenario.csv", CSV_COLUMNS, scenario_rows(visit.services, asked.shocks, found, asked.top))


@router.get("/scenario/factors")
def scenario_factors(visit: Reader, language: Language | None = None) -> list[ShockChoice]:
    """What the clients' positions move with, and so what is worth a shock."""
    return shock_choices(visit.services, visit.manager_for(None), language)
