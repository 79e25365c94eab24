"""What the state of every graph has."""

from typing import Any
from uuid import uuid4

from pydantic import Field

from refract_graph.state.base import Model
from refract_graph.state.trace import TraceStep
from refract_graph.state.vocabulary import RunStatus

Update = dict[str, Any]
"""What a node returns: new values of state fields, and under `traced` the fields of its trace step or steps."""


class RunState(Model):
    run_id: str = ""
    status: RunStatus = "running"
    steps: list[TraceStep] = Field(default_factory=list)

    @property
    def subject_id(self) -> str | None:
        """The client whose data the run's model exchanges hold, so that they can be erased with that client."""
        return None


def new_run_id() -> str:
    return f"run_{uuid4().hex[:16]}"
