"""The model client. Nothing heavy is imported until a request has to be sent."""

from typing import TYPE_CHECKING

from refract_graph.tools.llm.client import ModelClient
from refract_graph.tools.llm.limits import Limits
from refract_graph.tools.llm.messages import Message, Reply, Usage
from refract_graph.tools.llm.routes import Router
from refract_graph.tools.llm.scope import model_scope
from refract_graph.tools.settings import Settings
from refract_graph.tools.store import Store

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

__all__ = ["Limits", "Message", "ModelClient", "Reply", "Usage", "connect", "model_scope"]


def connect(
    settings: Settings, store: Store, llm: "BaseChatModel | None" = None, reviewer_llm: "BaseChatModel | None" = None
) -> ModelClient | None:
    """None if no step has a model. Otherwise `serves(step)` tells which have."""
    router = Router(settings, llm, reviewer_llm)
    return ModelClient(router, store) if router.routes else None
