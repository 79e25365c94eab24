"""The embeddings that `retrieval.embedding_model` names: a model run in this process, or one behind an endpoint."""

from importlib import import_module
from importlib.util import find_spec

from langchain_core.embeddings import Embeddings

from refract_graph.state.errors import InputError
from refract_graph.tools.llm.embeddings import connect_embeddings
from refract_graph.tools.settings import Settings

_LOCAL = "local:"


def configured(settings: Settings) -> Embeddings:
    name = settings.retrieval.embedding_model or ""
    is_installed, is_theirs = find_spec("sentence_transformers") is not None, name.startswith("sentence-transformers/")
    if is_installed and (is_theirs or name.startswith(_LOCAL)):
        return LocalEmbeddings(name.removeprefix(_LOCAL))
    try:
        if not name.startswith(_LOCAL) and (embeddings := connect_embeddings(settings)):
            return embeddings
    except InputError:
        if not is_theirs:
            raise
    raise InputError(f"To run {name} on this machine, install its library: pip install sentence-transformers")


class LocalEmbeddings(Embeddings):
    def __init__(self, model: str) -> None:
        self.model = model
        self._encoder = import_module("sentence_transformers").SentenceTransformer(model)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [row.tolist() for row in self._encoder.encode(texts, show_progress_bar=False)]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]
