"""A batch: one event, written up for the clients that it hits."""

from datetime import datetime

from pydantic import Field

from refract_graph.state.base import Model
from refract_graph.state.vocabulary import Language, Writer


class BatchTerms(Model):
    """What makes two commands the same batch."""

    batch_id: str
    event_id: str
    title: str
    role: str | None = Field(None, description="Null: by the kind of subject.")
    language: Language | None = Field(None, description="Null: each client's own.")
    writer: Writer
    require_approval: bool = False
    label: str | None = None
    created_at: datetime


class BatchFailure(Model):
    profile_id: str
    run_id: str
    error: str


class BatchEstimate(Model):
    """For the clients that still lack an insight. Tokens are guessed from the length of real prompts."""

    clients: int
    calls: int = Field(0, description="If every draft is clean: one to write it and one to review it.")
    most_calls: int = Field(0, description="If every draft is revised. Repairs of malformed replies come on top.")
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float | None = Field(0, description="Null when a model has no configured price.")
    most_cost: float | None = Field(0, description="If every draft is revised and every reply fills its max_tokens.")


class Batch(BatchTerms):
    """Where a batch stands. `total` is the sum of the five counts after it."""

    total: int = 0
    done: int = 0
    awaiting_approval: int = 0
    rejected: int = Field(0, description="Or cancelled. They are not written again.")
    failed: int = 0
    missing: int = Field(0, description="Not started, or not finished.")
    written: int = Field(0, description="By this command.")
    outdated: int = Field(0, description="Insights whose client's profile has changed since.")
    fallbacks: int = Field(0, description="Insights for which the model's draft or review was unusable.")
    calls: int = Field(0, description="Answered model calls, those from the cache included.")
    cost: float = 0
    currency: str = "USD"
    stopped: str | None = Field(None, description="Why the command gave up before the last client.")
    failures: list[BatchFailure] = Field(default_factory=list, description="The first few.")
    estimate: BatchEstimate | None = Field(None, description="Of a dry run.")
