"""Stored runs: reading, resuming, forking, signing off and auditing them."""

from refract_graph.services.base import Service


class Runs(Service):
    pass
