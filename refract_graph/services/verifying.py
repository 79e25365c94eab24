"""Checks any text against its sources."""

from refract_graph.services.base import Service


class Verifying(Service):
    pass
