"""In a batch, a model that cannot be asked fails the client, so that running again can finish the work."""

from typing import Any

from refract_graph.state.errors import ModelError, RefractError
from refract_graph.tools.llm import ModelClient
from refract_graph.tools.llm.errors import ContextOverflowError, UnusableReplyError


class UnansweredError(RefractError):
    """Not a `ModelError`, on which an author would fall back to the built-in text."""


class InsistingClient(ModelClient):
    def __init__(self, client: ModelClient) -> None:
        vars(self).update(vars(client))

    def ask(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().ask(*args, **kwargs)
        except (UnusableReplyError, ContextOverflowError):
            # These would come out the same on every try, so the built-in text may as well stand in.
            raise
        except ModelError as error:
            raise UnansweredError(str(error)) from error
