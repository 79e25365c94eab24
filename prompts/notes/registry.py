"""The blocks that a recipe can name."""

from collections.abc import Collection
from typing import Any, Protocol, TypeVar

from refract_graph.state.note import BlockInputs, ContextParams
from refract_graph.state.note_report import RenderedBlock


class ContextBlock(Protocol):
    """One slice of what the author is shown. It is skipped when one of its `required_inputs` is absent."""

    @property
    def name(self) -> str: ...

    @property
    def required_inputs(self) -> Collection[str]: ...

    def render(self, inputs: BlockInputs, params: ContextParams, config: dict[str, Any]) -> RenderedBlock: ...


Block = TypeVar("Block", bound=type[ContextBlock])

registered: dict[str, ContextBlock] = {}


def register_block(block: Block) -> Block:
    """A class decorator that makes a block usable in any recipe. It replaces a packaged block of the same name."""
    instance = block()
    registered[instance.name] = instance
    return block
