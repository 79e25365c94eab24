"""A note's test case, and its score."""

from datetime import datetime
from typing import Any

from pydantic import Field, model_validator

from refract_graph.state.base import Model
from refract_graph.state.note import BlockInputs, ContextParams, Open, Recipe, Text
from refract_graph.state.note_report import Stage
from refract_graph.state.vocabulary import Outcome


class ExpectedContext(Model):
    blocks_rendered: list[str] | None = None
    must_contain_fact_ids: list[str] | None = None
    max_token_estimate: int | None = None


class ExpectedReport(Model):
    must_cite: list[str] | None = None
    word_count: tuple[int, int] | None = None
    must_have_sections: list[str] | None = None


class ExpectedPostprocess(Model):
    disclaimer_injected: bool | None = None


class ExpectedValidation(Model):
    passed: bool | None = None
    max_errors: int | None = None
    require_codes: list[str] | None = None
    forbid_codes: list[str] | None = None


class Expected(Model):
    """Strict, since a misspelt expectation would otherwise be one that cannot fail."""

    context: ExpectedContext | None = None
    report: ExpectedReport | None = None
    postprocess: ExpectedPostprocess | None = None
    validation: ExpectedValidation | None = None


class Fixture(Open):
    id: Text
    recipe: str | Recipe
    inputs: BlockInputs
    tags: list[Text] = Field(default_factory=list)
    params: ContextParams = Field(default_factory=ContextParams)
    expected: Expected = Field(default_factory=Expected)
    mock_responses: list[str | dict[str, Any]] = Field(
        default_factory=list, description="The author's; then the house-view judge's and the logic judge's, if needed."
    )
    builtin: bool = Field(False, description="Score the built-in author.")

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, value: Any) -> Any:
        return {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else value


class StageScore(Model):
    stage: Stage
    passed: bool
    outcome: Outcome
    metrics: dict[str, Any] = Field(default_factory=dict)
    notes: list[str] = Field(default_factory=list)


class Scorecard(Model):
    fixture_id: str
    overall_passed: bool
    stages: list[StageScore]


class FixtureRun(Model):
    run_id: str
    started_at: datetime
    finished_at: datetime
    git_commit: str | None
    fixtures: list[Scorecard]
    pass_rate: float
    run_dir: str
