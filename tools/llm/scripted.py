"""A chat model whose replies come from a function, for demos and tests."""

import json
from collections.abc import Callable
from typing import Any

from langchain_core.callbacks import CallbackManagerForLLMRun
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic_core import to_jsonable_python

from refract_graph.tools.llm.endpoint import STEP_KEY
from refract_graph.tools.llm.messages import Message

_ROLES = {"human": "user", "ai": "assistant"}


class ScriptedModel(BaseChatModel):
    """`reply(step, messages)` returns a text, an AIMessage, or anything else to be sent as JSON. It may raise."""

    reply: Callable[[str, list[Message]], object]
    model_name: str = "scripted"

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: CallbackManagerForLLMRun | None = None,
        **kwargs: Any,
    ) -> ChatResult:
        step = run_manager.metadata.get(STEP_KEY, "") if run_manager else ""
        answer = self.reply(step, [(_ROLES.get(item.type, item.type), str(item.text)) for item in messages])
        if not isinstance(answer, str | AIMessage):
            answer = json.dumps(to_jsonable_python(answer), ensure_ascii=False)
        message = answer if isinstance(answer, AIMessage) else AIMessage(answer)
        return ChatResult(generations=[ChatGeneration(message=message)])
