"""Writes and checks research notes."""

from refract_graph.services.base import Service


class Notes(Service):
    pass
