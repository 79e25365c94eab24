"""The REST server."""

from refract_graph.tools.settings.section import Section


class ServerSettings(Section):
    pass
