"""Follow-up questions on an insight."""

from refract_graph.services.base import Service


class Chat(Service):
    pass
