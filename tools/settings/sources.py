"""How news is fetched and research is searched."""

from typing import ClassVar

from refract_graph.tools.settings.section import Section


class FetchSettings(Section):
    allow_private: bool = False


class RetrievalSettings(Section):
    ENV: ClassVar[dict[str, str]] = {"REFRACT_EMBEDDING_MODEL": "embedding_model"}

    embedding_model: str | None = None
