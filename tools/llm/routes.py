"""Which model serves which step, at which endpoints and with which key."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from pydantic import SecretStr

from refract_graph.state.errors import InputError
from refract_graph.tools.settings import Settings
from refract_graph.tools.settings.models import OPENAI_URL, ModelSettings, RouteSettings, Step, public_url

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

DEFAULT_MODEL = "gpt-4o-mini"
OPENROUTER_WRITER = "anthropic/claude-sonnet-4.5"
OPENROUTER_JUDGE = "anthropic/claude-haiku-4.5"


class _Default(NamedTuple):
    model: str
    fallback: str
    max_tokens: int
    timeout_s: float
    temperature: float = 0


DEFAULTS: dict[Step, _Default] = {
    "classify_news": _Default("main", "", 3000, 90),
    "plan": _Default("main", "", 1200, 30),
    "draft_insight": _Default("main", "verifier", 4000, 90),
    "attribute": _Default("main", "verifier", 2500, 60),
    "revise": _Default("main", "verifier", 4000, 90),
    "verify": _Default("verifier", "main", 2500, 60),
    "headline": _Default("main", "verifier", 300, 20),
    "chat_plan": _Default("main", "", 800, 25),
    "chat": _Default("main", "verifier", 2000, 60),
    "extract_theses": _Default("main", "", 2500, 90),
    "judge": _Default("verifier", "", 2500, 120),
    "read_release": _Default("main", "", 4000, 120),
    "write_note": _Default("main", "", 4000, 120, 0.3),
    "revise_note": _Default("main", "", 4000, 120, 0.3),
    "judge_note": _Default("verifier", "", 2000, 120),
}
NOTE_STEPS = ("read_release", "write_note", "revise_note", "judge_note")
WRITING_STEPS = ("plan", "draft_insight", "attribute", "revise", "chat_plan", "chat", "write_note", "revise_note")
REVIEW_STEPS = ("verify", "judge_note")


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)
    key: SecretStr | None = None

    @property
    def shown(self) -> str:
        return public_url(self.url)


@dataclass(frozen=True)
class Target:
    """A model, reached at one of its addresses or through a chat model that was passed in."""

    spec: ModelSettings
    addresses: tuple[Address, ...] = ()
    chat_model: "BaseChatModel | None" = field(default=None, repr=False)

    @property
    def id(self) -> str:
        return self.spec.id

    def cost(self, tokens_in: int, tokens_out: int) -> float:
        return (tokens_in * self.spec.price_in + tokens_out * self.spec.price_out) / 1e6

    def same_as(self, other: "Target") -> bool:
        return self.chat_model is other.chat_model and (self.spec, self.addresses) == (other.spec, other.addresses)


@dataclass(frozen=True)
class Route:
    targets: tuple[Target, ...]
    """The model, then its fallback if it has one."""
    max_tokens: int
    timeout_s: float
    temperature: float


def is_openai(url: str) -> bool:
    parts = urlsplit(url)
    return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")


class Router:
    def __init__(
        self, settings: Settings, llm: "BaseChatModel | None" = None, reviewer: "BaseChatModel | None" = None
    ) -> None:
        self.settings = settings
        self._passed = {"main": llm, "verifier": llm if reviewer is None else reviewer}
        self.routes: dict[str, Route] = {step: route for step in DEFAULTS if (route := self._route(step))}

    def in_use(self) -> list[tuple[str, Target]]:
        """Each model that serves a step, once, under its aliases or else its id."""
        distinct: list[Target] = []
        for target in (target for route in self.routes.values() for target in route.targets):
            if not any(target.same_as(known) for known in distinct):
                distinct.append(target)
        aliases = {alias: self.target(alias) for alias in ("main", "verifier", *self.settings.models)}
        return [
            (
                ", ".join(alias for alias, named in aliases.items() if named and named.same_as(target)) or target.id,
                target,
            )
            for target in distinct
        ]

    def target(self, name: str) -> Target | None:
        """The model with this alias or id. None if there is no endpoint for it."""
        if (model := self._passed.get(name)) is not None:
            return self._passed_target(model)
        spec = self._spec(name)
        addresses = self.addresses(spec)
        return Target(spec, addresses) if addresses else None

    def addresses(self, spec: ModelSettings | None = None) -> tuple[Address, ...]:
        llm = self.settings.llm
        own = llm.keys.get(spec.api_key_env or "") if spec else None
        if spec and spec.base_urls:
            # The key of [llm] belongs to the endpoints of [llm], and goes nowhere else.
            return tuple(
                Address(url, own or (self._key(url) if url in llm.base_urls else self._ambient(url)))
                for url in spec.base_urls
            )
        urls = llm.base_urls or ([OPENAI_URL] if llm.keys.get("LLM_API_KEY") or llm.api_key else [])
        return tuple(Address(url, own or self._key(url)) for url in urls)

    def rerouted(self, name: str, steps: Collection[str] | None) -> dict[str, Route]:
        """The routes, with `name` alone serving the steps."""
        main, verifier = self.target("main"), self.target("verifier")
        keeps_reviewer = main and verifier and not main.same_as(verifier)
        routes = dict(self.routes)
        for step in DEFAULTS:
            wanted = step in steps if steps is not None else not (keeps_reviewer and step in REVIEW_STEPS)
            if wanted and (target := self._openrouter(step, name) or self.target(name)):
                routes[step] = replace(self._limits(step), targets=(target,))
        if self.target(name) is None and routes == self.routes and not self._openrouter("write_note", name):
            raise InputError(f"No endpoint is configured for the model {name!r}. Set LLM_BASE_URL or LLM_API_KEY.")
        return routes

    def _route(self, step: Step) -> Route | None:
        default, chosen = DEFAULTS[step], self._chosen(step)
        if self._passed["main"] is not None:
            chosen = RouteSettings(fallback="" if chosen.fallback == "" else None)
        first = self._openrouter(step, chosen.model) or self.target(chosen.model or default.model)
        if first is None:
            return None
        fallback = default.fallback if chosen.fallback is None else chosen.fallback
        second = self.target(fallback) if fallback else None
        return replace(
            self._limits(step), targets=(first, second) if second and not second.same_as(first) else (first,)
        )

    def _chosen(self, step: Step) -> RouteSettings:
        """Citing sees the same client data as drafting, so it goes to the same model unless it is routed itself."""
        routes = self.settings.routes
        own = routes.get(step) or RouteSettings()
        drafting = routes.get("draft_insight") if step == "attribute" else None
        return drafting.model_copy(update=own.model_dump(exclude_none=True)) if drafting else own

    def _limits(self, step: Step) -> Route:
        llm, default, chosen = self.settings.llm, DEFAULTS[step], self._chosen(step)
        return Route(
            targets=(),
            max_tokens=chosen.max_tokens or default.max_tokens,
            timeout_s=(chosen.timeout_s or llm.timeout_s or default.timeout_s) * llm.timeout_scale,
            temperature=default.temperature if chosen.temperature is None else chosen.temperature,
        )

    def _spec(self, name: str) -> ModelSettings:
        llm, models = self.settings.llm, self.settings.models
        override = {"main": llm.model, "verifier": llm.verifier_model}.get(name)
        if override in ("main", "verifier") and override not in models:
            override = None
        if override and override != name:
            if override in models:
                return models[override]
            base = models.get(name) or ModelSettings(id=override)
            return base if base.id == override else self._by_id(override) or base.model_copy(update={"id": override})
        if name in models:
            return models[name]
        if name == "verifier":
            return self._spec("main")
        return ModelSettings(id=DEFAULT_MODEL) if name == "main" else self._by_id(name) or ModelSettings(id=name)

    def _by_id(self, model_id: str) -> ModelSettings | None:
        return next((spec for spec in self.settings.models.values() if spec.id == model_id), None)

    def _key(self, url: str) -> SecretStr | None:
        llm = self.settings.llm
        return llm.keys.get(llm.api_key_env or "") or llm.keys.get("LLM_API_KEY") or self._ambient(url) or llm.api_key

    def _ambient(self, url: str) -> SecretStr | None:
        """A provider's own variable goes to that provider alone."""
        llm = self.settings.llm
        if url == llm.openrouter_base_url:
            return llm.keys.get("OPENROUTER_API_KEY")
        return llm.keys.get("OPENAI_API_KEY") if is_openai(url) else None

    def _openrouter(self, step: Step, name: str | None) -> Target | None:
        """researchFlow's variables serve notes if they name a model, or if nothing else is configured."""
        llm, judging = self.settings.llm, step == "judge_note"
        key = llm.keys.get("OPENROUTER_API_KEY")
        if not key or step not in NOTE_STEPS or self._passed[DEFAULTS[step].model] is not None:
            return None
        named = llm.openrouter_judge_model if judging else llm.openrouter_generator_model
        if self.target(name or DEFAULTS[step].model) and (name or not named):
            return None
        model_id = (name and self._spec(name).id) or named or (OPENROUTER_JUDGE if judging else OPENROUTER_WRITER)
        return Target(self._by_id(model_id) or ModelSettings(id=model_id), (Address(llm.openrouter_base_url, key),))

    def _passed_target(self, model: "BaseChatModel") -> Target:
        names = (getattr(model, attribute, None) for attribute in ("model_name", "model", "model_id"))
        name = next((name for name in names if isinstance(name, str) and name.strip()), type(model).__name__)
        return Target(self._by_id(name) or ModelSettings(id=name), chat_model=model)
