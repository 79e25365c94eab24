"""Drives a stored run through its graph, whatever its kind."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from refract_graph.state.errors import RefractError, StoreError
from refract_graph.state.record import RunKind, RunRecord
from refract_graph.state.trace import TraceStep
from refract_graph.tools.context import Context, Services
from refract_graph.tools.store import runs

OnProgress = Callable[[TraceStep], None]

RECURSION_LIMIT = 100


@cache
def _compiled(kind: RunKind) -> Any:
    return import_module(f"refract_graph.graph.{kind}").graph


def graph_for(services: Services, kind: RunKind) -> Any:
    """The kind's graph on the store's checkpointer."""
    return _compiled(kind).copy({"checkpointer": services.checkpointer})


def thread(run_id: str) -> dict[str, Any]:
    return {"configurable": {"thread_id": run_id}, "recursion_limit": RECURSION_LIMIT}


def drive(services: Services, record: RunRecord, start: Any, on_progress: OnProgress | None = None) -> RunRecord:
    """Run until the graph ends or waits for sign-off, and return the record as it then stands.

    `start` is the graph's input, a `Command` that answers an interrupt, or None to go on from the last checkpoint.
    """
    context = Context(services, record.run_id)
    stream = graph_for(services, record.kind).stream(
        start, thread(record.run_id), context=context, durability="sync", stream_mode="updates"
    )
    try:
        for chunk in stream:
            for node, update in chunk.items():
                if on_progress and isinstance(update, dict):
                    _report(node, update.get("steps", []), on_progress)
    except Exception as error:
        cause = str(error) if isinstance(error, RefractError) else f"{type(error).__name__}: {error}"
        with suppress(StoreError):
            runs.move(services.store, record.run_id, ("queued", "running"), "failed", cause)
        raise
    finally:
        stream.close()
    return runs.get(services.store, record.run_id)


def _report(node: str, steps: list[TraceStep], on_progress: OnProgress) -> None:
    """The steps that the node has just added are those that started with its last one."""
    for step in steps:
        if step.node == node and step.started_at == steps[-1].started_at:
            on_progress(step)
