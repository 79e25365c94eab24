"""News from outside: feeds, web pages and saved articles."""

from refract_graph.tools.news.articles import fetch_article, read_article

__all__ = ["fetch_article", "read_article"]
