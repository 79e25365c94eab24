"""Turn a news event into a grounded, personal insight. Names load on first use, to keep start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from refract_graph.facade import Refract
    from refract_graph.graph import build_graph

_EXPORTS = {"Refract": "facade", "build_graph": "graph"}

__all__ = ["Refract", "build_graph"]


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)
