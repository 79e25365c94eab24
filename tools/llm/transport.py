"""Gets a request answered: endpoints in order, then a bounded backoff."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from pydantic import SecretStr

from refract_graph.state.errors import ModelError
from refract_graph.tools.llm.endpoint import REST_S, Endpoint
from refract_graph.tools.llm.errors import ModelBusyError, ModelUnavailableError
from refract_graph.tools.llm.limits import Limits, applied_limits
from refract_graph.tools.llm.messages import Reply, Request
from refract_graph.tools.llm.redaction import Redactor, secrets_in
from refract_graph.tools.llm.routes import Target
from refract_graph.tools.settings import Settings

FIRST_WAIT_S = 0.5


def redactor(settings: Settings, chat_model: object = None) -> Redactor:
    """One that knows every configured key, and those that a chat model passed in holds."""
    llm = settings.llm
    held = [llm.api_key, *llm.keys.values(), *getattr(chat_model, "__dict__", {}).values()]
    urls = [*llm.base_urls, llm.openrouter_base_url, *(url for m in settings.models.values() for url in m.base_urls)]
    keys = [key.get_secret_value() for key in held if isinstance(key, SecretStr)]
    return Redactor([*keys, *(secret for url in urls for secret in secrets_in(url))])


def backoff(attempt: int) -> float:
    return FIRST_WAIT_S * 2.0**attempt * random.uniform(0.75, 1.25)


class Transport:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._limits = Limits(
            requests_per_minute=settings.llm.requests_per_minute, in_flight=settings.llm.max_in_flight
        )
        self._known: list[tuple[Target, list[Endpoint]]] = []
        self._lock = threading.Lock()

    def send(self, target: Target, request: Request) -> Reply:
        llm, now = self._settings.llm, time.monotonic()
        # An endpoint that has just failed goes last, so that it does not slow every call.
        endpoints = sorted(self._endpoints(target), key=lambda endpoint: now - endpoint.failed_at < REST_S)
        failures: dict[Endpoint, ModelError] = {}
        waited, pause = 0.0, 0.0
        for attempt in range(llm.max_retries + 1):
            # A Retry-After holds for all threads.
            wait = max(pause, min(endpoint.paused_until for endpoint in endpoints) - time.monotonic())
            if (waited := waited + wait) > llm.max_wait_s:
                asked = f"{endpoints[0].place} needs a wait of {wait:.0f} s, which is beyond llm.max_wait_s."
                raise ModelBusyError(" ".join([*map(str, failures.values()), asked]))
            if wait:
                time.sleep(wait)
            if reply := self._round(endpoints, request, failures):
                return reply
            if not (endpoints := [item for item in endpoints if isinstance(failures[item], ModelBusyError)]):
                break
            pause = (
                0
                if all(getattr(failures[item], "retry_after", None) is not None for item in endpoints)
                else backoff(attempt)
            )
        raise type(next(iter(failures.values())))(" ".join(map(str, failures.values())))

    def _round(self, endpoints: list[Endpoint], request: Request, failures: dict[Endpoint, ModelError]) -> Reply | None:
        ready_at = max(time.monotonic(), min(endpoint.paused_until for endpoint in endpoints))
        for endpoint in endpoints:
            if endpoint.paused_until > ready_at:
                failures.setdefault(endpoint, ModelBusyError(f"{endpoint.place} has asked for a pause.", 0))
                continue
            try:
                return endpoint.send(request, self._turn)
            except ModelError as error:
                failures[endpoint] = error
                if isinstance(error, ModelUnavailableError):
                    endpoint.failed_at = time.monotonic()
                if isinstance(error, ModelBusyError) and error.retry_after:
                    endpoint.paused_until = time.monotonic() + error.retry_after
        return None

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with ExitStack() as stack:
            for limits in (*applied_limits(), self._limits):
                stack.enter_context(limits.turn())
            yield

    def _endpoints(self, target: Target) -> list[Endpoint]:
        with self._lock:
            for known, endpoints in self._known:
                if known.same_as(target):
                    return endpoints
            redact = redactor(self._settings, target.chat_model)
            endpoints = [Endpoint(target, address, redact) for address in target.addresses or [None]]
            self._known.append((target, endpoints))
            return endpoints
