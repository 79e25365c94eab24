"""The graphs. `graph` is the insight graph without a checkpointer, for `langgraph.json` and for embedding."""

from refract_graph.graph.insight import build_graph, graph

__all__ = ["build_graph", "graph"]
