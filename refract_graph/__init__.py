"""Turn a news event into a grounded, personal insight. Names load on first use, to keep start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from refract_graph.api import create_app
    from refract_graph.facade import Refract
    from refract_graph.graph import build_graph
    from refract_graph.langchain_tool import insight_tool
    from refract_graph.prompts.notes.registry import register_block
    from refract_graph.state.errors import ConflictError, InputError, NotFoundError, RefractError

_EXPORTS = {
    "ConflictError": "state.errors",
    "InputError": "state.errors",
    "NotFoundError": "state.errors",
    "Refract": "facade",
    "RefractError": "state.errors",
    "build_graph": "graph",
    "create_app": "api",
    "insight_tool": "langchain_tool",
    "register_block": "prompts.notes.registry",
}

__all__ = [
    "ConflictError", "InputError", "NotFoundError", "Refract", "RefractError", "build_graph", "create_app",
    "insight_tool", "register_block",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)
