"""Where research notes get their inputs."""

from refract_graph.tools.settings.section import Section


class NoteSettings(Section):
    pass
