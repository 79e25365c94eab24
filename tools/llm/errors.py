"""Why no usable answer came. Messages are free of keys, so they may be stored and shown."""

from refract_graph.state.errors import ModelError


class ModelUnavailableError(ModelError):
    """No endpoint could be reached, or all kept failing."""


class ModelTimeoutError(ModelUnavailableError):
    """The step's time ran out."""


class ModelBusyError(ModelUnavailableError):
    """A failure that may pass: a rate limit, a server error or a dropped connection."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class BadKeyError(ModelError):
    """The endpoint refused the key."""


class RequestRefusedError(ModelError):
    """The endpoint refused the request, and would again."""


class BadRequestError(RequestRefusedError):
    """The endpoint did not understand the request; a plainer one may do."""


class ContextOverflowError(RequestRefusedError):
    """The prompt does not fit the model's context window."""


class UnusableReplyError(ModelError):
    """The reply is empty, is not JSON, or does not fit the schema."""


class CutReplyError(UnusableReplyError):
    """The reply ended at the token limit."""


class SpendingCapError(ModelError):
    """The call was not made, because it could cost more than is left."""
