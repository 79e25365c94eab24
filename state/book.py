"""What changes to the client book report back."""

from pydantic import Field

from refract_graph.state.base import Model


class SkippedRow(Model):
    row: int = Field(description="As a spreadsheet program numbers it.")
    reason: str


class ImportReport(Model):
    imported: int = 0
    skipped: list[SkippedRow] = Field(default_factory=list)


class Erasure(Model):
    profile_id: str
    runs: int = Field(description="How many were erased.")
    still_in: list[str] = Field(description="Files of the data folder that hold the client. They are never edited.")
    mentioned_by: list[str] = Field(description="Other clients that name this one as a counterparty or group member.")
