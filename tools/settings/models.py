"""Which models are called, and how."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, SecretStr, field_validator

from refract_graph.state.base import Amount
from refract_graph.tools.settings.table import SettingsTable

Step = Literal[
    "classify_news", "plan", "draft_insight", "revise", "verify", "headline", "chat_plan", "chat", "extract_theses",
    "judge", "read_release", "write_note", "revise_note", "judge_note", "attribute",
]  # fmt: skip
OutputMode = Literal["json_schema", "json_object", "prompt"]

OPENAI_URL = "https://api.openai.com/v1"
OPENROUTER_URL = "https://openrouter.ai/api/v1"
TOKEN_IN_PATH = re.compile(r"(?<=/)(?=[\w-]*\d)[\w-]{24,}")


def public_url(url: str) -> str:
    """The URL without the parts that can hold a key: user, password, query and long tokens in the path."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{TOKEN_IN_PATH.sub('***', parts.path)}"


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and len(url.split()) == 1
    except ValueError:
        valid = False
    if not valid:
        raise ValueError("not an http or https address; write it like http://localhost:11434/v1")
    return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions")).geturl()


def _listed(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}|", name, re.ASCII):
        raise ValueError("must be the name of an environment variable, not the key itself")
    return name


BaseUrl = Annotated[str, AfterValidator(_base_url), PlainSerializer(public_url, when_used="json")]
BaseUrls = Annotated[list[BaseUrl], BeforeValidator(_listed)]
VariableName = Annotated[str, AfterValidator(_variable_name)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Count = Annotated[int, Field(gt=0)]


class LlmSettings(SettingsTable):
    ENV: ClassVar[dict[str, str]] = {
        "LLM_BASE_URL": "base_urls",
        "LLM_BASE_URLS": "base_urls",
        "LLM_TIMEOUT_S": "timeout_s",
        "LLM_CACHE": "cache",
        "LLM_CACHE_DIR": "cache_dir",
        "LLM_LOG_PATH": "log_path",
        "LLM_MAX_COST_PER_RUN": "max_cost_per_run",
        "REFRACT_TIMEOUT_SCALE": "timeout_scale",
        "REFRACT_MODEL": "model",
        "REFRACT_VERIFIER_MODEL": "verifier_model",
        "OPENROUTER_BASE_URL": "openrouter_base_url",
        "OPENROUTER_GENERATOR_MODEL": "openrouter_generator_model",
        "OPENROUTER_JUDGE_MODEL": "openrouter_judge_model",
    }
    KEY_VARIABLES: ClassVar[tuple[str, ...]] = ("LLM_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY")

    base_urls: BaseUrls = Field(
        default_factory=list,
        repr=False,
        description="Endpoints, tried in order. With a key and no endpoint, OpenAI's is used.",
    )
    api_key_env: VariableName | None = Field(
        None, description="A variable to take the key from, in place of `LLM_API_KEY`."
    )
    api_key: SecretStr | None = Field(None, description="The key, which is better kept in `.env` as `LLM_API_KEY`.")
    keys: dict[str, SecretStr] = Field(
        default_factory=dict, exclude=True, description="Keys found in `.env` and the environment, by variable."
    )
    model: str | None = Field(None, description="An id or an alias. Takes the place of models.main.id.")
    verifier_model: str | None = Field(None, description="Takes the place of models.verifier.id.")
    timeout_s: Seconds | None = Field(None, description="The time limit of every step whose route sets none.")
    timeout_scale: float = Field(1, gt=0, le=1000, description="Multiplies every time limit.")
    max_retries: int = Field(3, ge=0, le=10, description="Further attempts after a rate limit or a server error.")
    max_wait_s: Amount = Field(60, description="The most that one call waits between its attempts, in all.")
    requests_per_minute: Annotated[float, Field(gt=0)] | None = Field(
        None, description="The most calls a minute from one process."
    )
    max_in_flight: Count | None = Field(None, description="The most calls at once from one process.")
    max_cost_per_run: Amount | None = Field(None, description="A run's spending cap.")
    max_readings: Count = Field(200, description="The most stories that one command lets the model read.")
    currency: str = Field("USD", description="The currency of prices and caps.")
    cache: bool = Field(True, description="Whether an identical request is answered from the store.")
    cache_dir: Path | None = Field(None, description="Accepted for Refract's files. The cache lives in the store.")
    log_path: Path | None = Field(None, description="A JSONL file with a line per call, and no prompts.")
    openrouter_base_url: BaseUrl = Field(
        OPENROUTER_URL, repr=False, description="Where notes are written when `OPENROUTER_API_KEY` is set."
    )
    openrouter_generator_model: str | None = Field(None, description="The model that writes notes there.")
    openrouter_judge_model: str | None = Field(None, description="The model that judges notes there.")


class ModelSettings(SettingsTable):
    id: str = Field(min_length=1, description="The provider's name for the model.")
    extra_body: dict[str, Any] = Field(default_factory=dict, description="Merged into each request.")
    price_in: Amount = Field(0, description="The price of a million tokens sent.")
    price_out: Amount = Field(0, description="The price of a million tokens written.")
    base_urls: BaseUrls = Field(default_factory=list, repr=False, description="Endpoints for this model alone.")
    api_key_env: VariableName | None = Field(None, description="The variable with this model's own key.")
    output: OutputMode = Field("json_schema", description="The first way of asking for JSON to try.")


class RouteSettings(SettingsTable):
    model: str | None = Field(None, description="The alias or id of the model that serves the step.")
    fallback: str | None = Field(None, description="The model to ask when that one fails. `false` means none.")
    max_tokens: Count | None = Field(None, description="The step's limit on tokens written.")
    timeout_s: Seconds | None = Field(None, description="The step's time limit.")
    temperature: float | None = Field(None, ge=0, le=2, description="The step's temperature.")

    @field_validator("fallback", mode="before")
    @classmethod
    def _switched_off(cls, value: object) -> object:
        return "" if value is False or (isinstance(value, str) and value.strip().lower() == "none") else value
