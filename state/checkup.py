"""What `refract check` and `refract models` report."""

from typing import Literal

from pydantic import Field

from refract_graph.state.base import Model


class CheckResult(Model):
    subject: str = Field(description="The settings, the data folder, or a model at an endpoint.")
    check: str
    status: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str | None = None


class Checkup(Model):
    ok: bool = Field(description="No check failed. There may be warnings.")
    results: list[CheckResult]


class StepRoute(Model):
    step: str
    model: str
    fallback: str | None = None
    max_tokens: int
    timeout_s: float


class EndpointModels(Model):
    url: str
    models: list[str] = Field(default_factory=list, description="The ids that the endpoint offers.")
    error: str | None = None


class ModelOverview(Model):
    routes: list[StepRoute]
    endpoints: list[EndpointModels]
