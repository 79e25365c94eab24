"""The JSON Schemas of the formats that users read and write."""

from typing import Any

from refract_graph.state import Insight, NewsEvent, Profile, Thesis, Trace, Verdict
from refract_graph.state.base import Model
from refract_graph.state.chat import ChatResponse
from refract_graph.state.policy import ActionPolicy, Roles
from refract_graph.state.record import RunRecord

_FORMATS: dict[str, type[Model]] = {
    "profile": Profile,
    "news_event": NewsEvent,
    "thesis": Thesis,
    "roles": Roles,
    "actions": ActionPolicy,
    "insight": Insight,
    "chat_response": ChatResponse,
    "trace": Trace,
    "verdict": Verdict,
    "run_record": RunRecord,
}


def json_schemas() -> dict[str, dict[str, Any]]:
    return {name: model.model_json_schema() for name, model in _FORMATS.items()}
