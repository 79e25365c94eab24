"""The two things that the client itself says to a model, in the prompt's language."""

from collections.abc import Sequence

from pydantic import BaseModel

from refract_graph.policies.text import guess_language
from refract_graph.prompts.catalog import phrase
from refract_graph.tools.llm.messages import Message
from refract_graph.tools.llm.schemas import outline

SAMPLE_CHARS = 400


def with_shape(messages: Sequence[Message], schema: type[BaseModel]) -> list[Message]:
    """The shape joins the system message, where a server's prefix cache keeps it."""
    shape = phrase(_language(messages), "models.shape", outline=outline(schema))
    if messages[0][0] == "system":
        return [("system", f"{messages[0][1]}\n\n{shape}"), *messages[1:]]
    return [("system", shape), *messages]


def with_repair(messages: Sequence[Message], answer: str, problem: str) -> tuple[Message, ...]:
    request = phrase(_language(messages), "models.repair", problem=problem)
    return (*messages, ("assistant", answer or "…"), ("user", request))


def _language(messages: Sequence[Message]) -> str:
    return guess_language(messages[0][1][:SAMPLE_CHARS]) or "en"
