"""The research folder: documents, theses and search."""

from refract_graph.tools.research.library import Library

__all__ = ["Library"]
