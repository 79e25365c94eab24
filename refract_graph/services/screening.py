"""Which news concerns whom: tags, feeds, briefs and impacted clients."""

from refract_graph.services.base import Service


class Screening(Service):
    pass
