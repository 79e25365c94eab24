"""The services that nodes and the facade work with. Each is built when it is first used."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from refract_graph.state.errors import InputError
from refract_graph.state.profile import Profile
from refract_graph.state.vocabulary import LANGUAGES, Language
from refract_graph.tools.settings import Settings
from refract_graph.tools.store import Store, open_store

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel

    from refract_graph.tools.book import Book
    from refract_graph.tools.llm import ModelClient
    from refract_graph.tools.research import Library
    from refract_graph.tools.tags import Tagger


@dataclass
class Services:
    settings: Settings
    llm: "BaseChatModel | None" = None
    reviewer_llm: "BaseChatModel | None" = None
    embeddings: "Embeddings | None" = None
    in_memory: bool = False

    @cached_property
    def store(self) -> Store:
        if self.in_memory:
            return open_store()
        url = self.settings.database_url
        return open_store(self.settings.store_home, url.get_secret_value() if url else None)

    @cached_property
    def book(self) -> "Book":
        from refract_graph.tools.book import Book

        return Book(self.store, self.settings)

    @cached_property
    def tagger(self) -> "Tagger":
        from refract_graph.tools.tags import Tagger

        return Tagger(self.store, self.book, self.settings)

    @cached_property
    def library(self) -> "Library":
        from refract_graph.tools.research import Library

        return Library(self.store, self.settings, self.embeddings)

    @cached_property
    def models(self) -> "ModelClient | None":
        """None until an endpoint is configured or a chat model is passed in."""
        from refract_graph.tools.llm import connect

        return connect(self.settings, self.store, self.llm, self.reviewer_llm)

    def language(self, asked: str | None, profile: Profile | None = None) -> Language:
        """The one asked for, else the configured one, else the subject's, else English."""
        chosen = asked or self.settings.language or (profile.language if profile else None) or "en"
        for language in LANGUAGES:
            if chosen.lower() == language:
                return language
        raise InputError(f"Unknown language {chosen!r}. Use one of: {', '.join(LANGUAGES)}.")
