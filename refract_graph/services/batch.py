"""Insights for every client that one event hits."""

from refract_graph.services.base import Service


class Batches(Service):
    pass
