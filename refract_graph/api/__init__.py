"""The REST server."""

from refract_graph.api.app import create_app

__all__ = ["create_app"]
