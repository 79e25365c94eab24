"""The public contracts."""

from refract_graph.state.evidence import Evidence, Fact, Finding, Span, Verdict
from refract_graph.state.insight import Action, Claim, Effect, Insight, Scenario, SourceRef
from refract_graph.state.links import Link
from refract_graph.state.money import MoneyLine
from refract_graph.state.news import Move, NewsArticle, NewsEvent
from refract_graph.state.profile import Counterparty, Position, Profile
from refract_graph.state.research import KnowledgeChunk, Thesis
from refract_graph.state.trace import Trace, TraceStep

__all__ = [
    "Action", "Claim", "Counterparty", "Effect", "Evidence", "Fact", "Finding", "Insight", "KnowledgeChunk", "Link",
    "MoneyLine", "Move", "NewsArticle", "NewsEvent", "Position", "Profile", "Scenario", "SourceRef", "Span", "Thesis",
    "Trace", "TraceStep", "Verdict",
]  # fmt: skip
