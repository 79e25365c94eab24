"""What goes to a model and what comes back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel

Message = tuple[str, str]
"""A role (`system`, `user` or `assistant`) and a text."""

_PIECE = re.compile(r"\w+|[^\w\s]+")


class Usage(NamedTuple):
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float = 0


@dataclass(frozen=True)
class Request:
    step: str
    messages: tuple[Message, ...]
    schema: type[BaseModel] | None
    max_tokens: int
    temperature: float
    timeout_s: float


@dataclass(frozen=True)
class Reply:
    text: str
    finish_reason: str
    model: str
    usage: Usage
    reasoning: str = ""
    reasoning_tokens: int = 0
    output: str = ""
    """How JSON was asked for: `json_schema`, `json_object` or `prompt`."""
    counted: bool = True
    """False if the server gave no token counts, so that those in `usage` are estimates."""

    @property
    def is_cut(self) -> bool:
        return self.finish_reason == "length"


def fewest_tokens(messages: Sequence[Message]) -> int:
    """Words and runs of punctuation: tokenizers seldom make fewer tokens than that."""
    return sum(len(_PIECE.findall(text)) for _, text in messages)


def most_tokens(messages: Sequence[Message]) -> int:
    """A generous guess, for keeping under a spending cap."""
    return sum(len(text.encode("utf-8", "replace")) // 2 + 8 for _, text in messages)
