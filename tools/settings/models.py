"""Which models are called, and how."""

from typing import Any, ClassVar

from pydantic import Field, SecretStr

from refract_graph.tools.settings.section import Section


class LlmSettings(Section):
    ENV: ClassVar[dict[str, str]] = {"LLM_API_KEY": "api_key", "LLM_TIMEOUT_S": "timeout_s"}

    base_urls: list[str] = Field(default_factory=list)
    api_key: SecretStr | None = None
    timeout_s: float = 120
    currency: str = "USD"


class ModelSettings(Section):
    id: str
    extra_body: dict[str, Any] = Field(default_factory=dict)
    price_in: float = 0
    price_out: float = 0


class RouteSettings(Section):
    model: str | None = None
