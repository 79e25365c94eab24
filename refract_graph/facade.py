"""The one object behind the command line, the REST API, the MCP server and Python callers."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from refract_graph.services.batch import Batches
from refract_graph.services.book import ClientBook
from refract_graph.services.chat import Chat
from refract_graph.services.doctor import Doctor
from refract_graph.services.insights import Insights
from refract_graph.services.notes import Notes
from refract_graph.services.runs import Runs
from refract_graph.services.screening import Screening
from refract_graph.services.sources import Sources
from refract_graph.services.verifying import Verifying
from refract_graph.tools.context import Services
from refract_graph.tools.settings import Settings, load_settings

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel


class Refract(Verifying, Screening, ClientBook, Sources, Doctor, Notes, Runs, Chat, Batches, Insights):
    """Works on one data folder and its store.

    `llm` is any LangChain chat model and takes the place of the configured endpoints. `reviewer` is a second one that
    reviews its drafts; by default it reviews its own.
    """

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        llm: "BaseChatModel | None" = None,
        reviewer: "BaseChatModel | None" = None,
        embeddings: "Embeddings | None" = None,
    ) -> None:
        self._services = Services(settings or load_settings(), llm, reviewer, embeddings)

    @classmethod
    def from_dir(cls, path: Path | str, **models: Any) -> Self:
        return cls(load_settings(path), **models)

    @classmethod
    def demo(cls, **models: Any) -> Self:
        """On the packaged demo folder, whatever folder is configured."""
        return cls(load_settings().for_demo(), **models)
