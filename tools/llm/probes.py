"""Tries a model at one endpoint, past the cache, and says what to mend."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, Literal

from pydantic import BaseModel, Field

from refract_graph.state.checkup import CheckResult
from refract_graph.state.errors import ModelError
from refract_graph.tools.llm.errors import ContextOverflowError, UnusableReplyError
from refract_graph.tools.llm.failures import classify
from refract_graph.tools.llm.messages import Reply, Request, fewest_tokens
from refract_graph.tools.llm.parsing import read_object
from refract_graph.tools.llm.routes import Address, Target
from refract_graph.tools.llm.transport import Transport, redactor
from refract_graph.tools.settings import Settings

NEEDED_WINDOW = 8192
FILLER_WORDS = 8000
LISTING_TIMEOUT_S = 10
PROBE_TIMEOUT_S = 120
PROBE_TOKENS = 1000
# Billed tokens beyond three for each word of the text, and this many more, were spent on something unseen.
UNSEEN_TOKENS = 50

QUESTION = (
    ("system", "You read financial news."),
    ("user", "The central bank cut its rate to 3.5%. Did the rate go up or down, and what is it now?"),
)
WIDEN = (
    f"Serve it with {2 * NEEDED_WINDOW} tokens or more: OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp, "
    "--max-model-len for vLLM, Context Length in LM Studio."
)
STOP_REASONING = (
    "Reasoning uses up each step's max_tokens and time. Raise those under [routes.<step>], or switch it off in the "
    'model\'s extra_body: { reasoning_effort = "none" } for OpenAI and Ollama, { reasoning = { enabled = false } } for '
    "OpenRouter, { chat_template_kwargs = { enable_thinking = false } } for vLLM and llama.cpp."
)
_WAYS = {"json_schema": "a JSON schema", "json_object": "JSON mode", "prompt": "the schema in the prompt"}


class RateDecision(BaseModel):
    direction: Literal["up", "down"]
    rate: float = Field(description="Percent.")


def offered(address: Address, settings: Settings) -> dict[str, dict[str, Any]]:
    """What the endpoint says that it serves, by id."""
    from refract_graph.tools.llm.openai_compatible import offered_models

    redact = redactor(settings)
    try:
        return {redact.error(str(entry["id"])): entry for entry in offered_models(address, LISTING_TIMEOUT_S)}
    except Exception as error:
        failure = classify(error, address.shown, redact)
    raise failure


def probe(name: str, target: Target, settings: Settings) -> Iterator[CheckResult]:
    """Each endpoint is tried alone: in use, a working one would hide a broken one."""
    for alone in [replace(target, addresses=(address,)) for address in target.addresses] or [target]:
        yield from _Probe(name, alone, settings).results()


class _Probe:
    def __init__(self, name: str, target: Target, settings: Settings) -> None:
        self._target, self._settings = target, settings
        self._transport = Transport(settings)
        self._timeout_s = (settings.llm.timeout_s or PROBE_TIMEOUT_S) * settings.llm.timeout_scale
        self._subject = name if name == target.id else f"{name}: {target.id}"
        self._offered: dict[str, dict[str, Any]] = {}
        if target.addresses:
            self._subject += f" at {target.addresses[0].shown}"

    def results(self) -> Iterator[CheckResult]:
        self._offered = self._listing()
        try:
            reply = self._send(Request("check", QUESTION, RateDecision, PROBE_TOKENS, 0, self._timeout_s))
        except ModelError as error:
            yield self._result("connection", "failed", str(error), self._other_ids())
            return
        if other_ids := self._other_ids():
            yield self._result("connection", "warning", "It answers, but does not list this model.", other_ids)
        else:
            yield self._result("connection", "ok", "It answers.")
        yield self._structure(reply)
        yield self._window()
        yield self._reasoning(reply)

    def _listing(self) -> dict[str, dict[str, Any]]:
        try:
            return offered(self._target.addresses[0], self._settings) if self._target.addresses else {}
        except ModelError:
            # Some gateways keep no list. Whether the model works is for the next request to show.
            return {}

    def _other_ids(self) -> str | None:
        # Ollama lists "name" as "name:latest".
        if not self._offered or self._offered.keys() & {self._target.id, f"{self._target.id}:latest"}:
            return None
        nearest = get_close_matches(self._target.id, self._offered, n=5, cutoff=0)
        return f"Set REFRACT_MODEL, or the model's id in refract.toml, to one that it offers: {', '.join(nearest)}."

    def _structure(self, reply: Reply) -> CheckResult:
        check, way = "structured output", _WAYS[reply.output]
        try:
            answer = read_object(reply, RateDecision)
        except UnusableReplyError as error:
            remedy = "Use an instruction-tuned model, on a server that supports response_format with json_schema."
            return self._result(check, "failed", f"Asked with {way}, {error}.", remedy)
        if (answer.direction, answer.rate) != ("down", 3.5):
            detail = f"Valid JSON with {way}, but it read a cut to 3.5% as {answer.direction} to {answer.rate:g}%."
            return self._result(check, "warning", detail, "Use a larger model, or much of its text will be cut.")
        if self._target.addresses and reply.output != self._target.spec.output:
            detail = f"It refuses {_WAYS[self._target.spec.output]}, and works with {way}."
            return self._result(check, "warning", detail, f'Set output = "{reply.output}" for it, to save a request.')
        return self._result(check, "ok", f"Valid JSON with {way}.")

    def _window(self) -> CheckResult:
        check, entry = "context window", self._offered.get(self._target.id, {})
        stated = (entry.get("meta") or {}).get("n_ctx") or entry.get("max_model_len") or entry.get("context_length")
        if isinstance(stated, int):
            enough = stated >= NEEDED_WINDOW
            detail = f"{stated:,} tokens, by the server's own word."
            return self._result(check, "ok" if enough else "failed", detail, None if enough else WIDEN)
        # Each of these words is one token in the common tokenizers.
        filler = "the bank and the rate " * (FILLER_WORDS // 5)
        try:
            reply = self._send(Request("check", (("user", f"{filler}\nSay OK."),), None, 16, 0, self._timeout_s))
        except ContextOverflowError:
            return self._result(check, "failed", f"It refuses a prompt of {FILLER_WORDS:,} tokens.", WIDEN)
        except ModelError as error:
            return self._result(check, "warning", f"A prompt of {FILLER_WORDS:,} tokens failed. {error}", WIDEN)
        if not reply.counted:
            return self._result(check, "warning", "It reports no token counts, so truncation cannot be seen.", WIDEN)
        if reply.usage.tokens_in < 0.9 * FILLER_WORDS:
            detail = f"It silently truncates: of {FILLER_WORDS:,} tokens it read {reply.usage.tokens_in:,}."
            return self._result(check, "failed", detail, WIDEN)
        return self._result(check, "ok", f"It read all of a prompt of {reply.usage.tokens_in:,} tokens.")

    def _reasoning(self, reply: Reply) -> CheckResult:
        visible = fewest_tokens([("assistant", reply.text)])
        if reply.reasoning or reply.reasoning_tokens or reply.usage.tokens_out > 3 * visible + UNSEEN_TOKENS:
            detail = f"It reasons before it answers: a one-line answer took {reply.usage.tokens_out:,} tokens."
            return self._result("hidden reasoning", "warning", detail, STOP_REASONING)
        return self._result("hidden reasoning", "ok", "None seen.")

    def _send(self, request: Request) -> Reply:
        return self._transport.send(self._target, request)

    def _result(
        self, check: str, status: Literal["ok", "warning", "failed"], detail: str, remedy: str | None = None
    ) -> CheckResult:
        return CheckResult(subject=self._subject, check=check, status=status, detail=detail, remedy=remedy)
