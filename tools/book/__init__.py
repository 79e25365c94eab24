"""The profiles and news of a data folder: its JSON files together with what was imported or fetched."""

from refract_graph.tools.book.book import Book

__all__ = ["Book"]
