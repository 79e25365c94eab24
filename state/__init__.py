"""The contracts. Those named here are public, with every model that their fields hold.

Names load on first use, since a command that needs one module here should not wait for all of them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from refract_graph.state.batch import Batch
    from refract_graph.state.book import Erasure, ImportReport
    from refract_graph.state.chat import ChatResponse, ChatResult
    from refract_graph.state.evidence import Evidence, Fact, Finding, Span, Verdict
    from refract_graph.state.feeds import FetchReport
    from refract_graph.state.graph import InsightState, Run
    from refract_graph.state.insight import Action, Claim, Effect, Insight, Scenario, SourceRef
    from refract_graph.state.links import Link
    from refract_graph.state.money import MoneyLine, Stake
    from refract_graph.state.news import Move, NewsArticle, NewsEvent
    from refract_graph.state.note import BlockInputs, ContextParams, DataPack, HouseView, MaterialPack
    from refract_graph.state.note_report import NoteResult, RenderedBlock, Report, Validation
    from refract_graph.state.profile import Counterparty, Hedge, Position, Profile
    from refract_graph.state.record import Audit, Decision, RunSummary
    from refract_graph.state.research import KnowledgeChunk, Thesis
    from refract_graph.state.screening import Brief, Feed, Impacted
    from refract_graph.state.trace import Trace, TraceStep

_EXPORTS = {
    "batch": ("Batch",),
    "book": ("Erasure", "ImportReport"),
    "chat": ("ChatResponse", "ChatResult"),
    "evidence": ("Evidence", "Fact", "Finding", "Span", "Verdict"),
    "feeds": ("FetchReport",),
    "graph": ("InsightState", "Run"),
    "insight": ("Action", "Claim", "Effect", "Insight", "Scenario", "SourceRef"),
    "links": ("Link",),
    "money": ("MoneyLine", "Stake"),
    "news": ("Move", "NewsArticle", "NewsEvent"),
    "note": ("BlockInputs", "ContextParams", "DataPack", "HouseView", "MaterialPack"),
    "note_report": ("NoteResult", "RenderedBlock", "Report", "Validation"),
    "profile": ("Counterparty", "Hedge", "Position", "Profile"),
    "record": ("Audit", "Decision", "RunSummary"),
    "research": ("KnowledgeChunk", "Thesis"),
    "screening": ("Brief", "Feed", "Impacted"),
    "trace": ("Trace", "TraceStep"),
}

__all__ = [
    "Action", "Audit", "Batch", "BlockInputs", "Brief", "ChatResponse", "ChatResult", "Claim", "ContextParams",
    "Counterparty", "DataPack", "Decision", "Effect", "Erasure", "Evidence", "Fact", "Feed", "FetchReport", "Finding",
    "Hedge", "HouseView", "Impacted", "ImportReport", "Insight", "InsightState", "KnowledgeChunk", "Link",
    "MaterialPack", "MoneyLine", "Move", "NewsArticle", "NewsEvent", "NoteResult", "Position", "Profile",
    "RenderedBlock", "Report", "Run", "RunSummary", "Scenario", "SourceRef", "Span", "Stake", "Thesis", "Trace",
    "TraceStep", "Validation", "Verdict",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    for module, names in _EXPORTS.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
