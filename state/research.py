"""The institution's research."""

from datetime import date

from pydantic import Field

from refract_graph.state.base import SCHEMA_VERSION, Id, Model


class Figure(Model):
    name: str
    value: float | str
    unit: str | None = None
    period: str | None = None


class Thesis(Model):
    """One view of the institution, with the words of the document that state it."""

    schema_version: str = SCHEMA_VERSION
    thesis_id: Id
    topic: str
    statement: str
    quote: str
    doc_id: str
    doc_title: str
    figures: list[Figure] = Field(default_factory=list)
    horizon: str | None = None
    factors: list[str] = Field(default_factory=list)
    doc_date: date | None = None
    page: int | None = Field(None, ge=1)
    language: str | None = None
    countries: list[str] = Field(default_factory=list, description="Empty means anywhere.")
    is_stale: bool = False
    superseded_by: str | None = Field(None, description="The id of a later thesis on the same matter.")

    @property
    def is_current(self) -> bool:
        return not (self.is_stale or self.superseded_by)


class KnowledgeChunk(Model):
    """An excerpt of a research document."""

    chunk_id: str
    doc_id: str
    doc_title: str
    doc_date: date | None = None
    page: int | None = None
    text: str
    language: str | None = None
    countries: list[str] = Field(default_factory=list)
    tags: list[str] = Field(default_factory=list)
    is_stale: bool = False
    superseded_by: str | None = Field(None, description="The id of the later thesis or document that replaces it.")
    score: float | None = Field(None, description="Set on a search result; higher is better.")

    @property
    def is_current(self) -> bool:
        return not (self.is_stale or self.superseded_by)
