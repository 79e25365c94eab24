"""Fetches news, searches research and extracts theses."""

from refract_graph.services.base import Service


class Sources(Service):
    pass
