"""Tests the configured models and the data folder."""

from refract_graph.services.base import Service


class Doctor(Service):
    pass
