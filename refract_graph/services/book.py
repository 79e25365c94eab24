"""The client book: listing, importing and erasing."""

from refract_graph.services.base import Service


class ClientBook(Service):
    pass
