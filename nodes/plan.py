"""Chooses the tools."""

from refract_graph.state.graph import InsightState
from refract_graph.state.run import Update
from refract_graph.tools.context import Services


def plan(state: InsightState, services: Services) -> Update:
    """Decide which evidence to fetch."""
    calls = services.author.plan(state.the_case(), state.ledger)
    return {"plan": calls, "traced": {"data": {"tools": [call.tool for call in calls]}}}
