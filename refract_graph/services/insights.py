"""Writes insights."""

from refract_graph.services.base import Service


class Insights(Service):
    pass
