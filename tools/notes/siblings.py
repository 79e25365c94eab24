"""Clients of the two services that a note can draw on: macro data and retrieval."""

import time
from typing import Any

import httpx
from pydantic import ValidationError

from refract_graph.state.errors import RefractError, explain
from refract_graph.state.note import Brief, DataPack, MaterialPack
from refract_graph.tools.settings.notes import MacroDataSettings, RagSettings, SiblingSettings

FIRST_WAIT_S = 0.5
LONGEST_WAIT_S = 10


class SiblingError(RefractError):
    """A service did not answer, or not in a usable way."""


def fetch_facts(brief: Brief, settings: MacroDataSettings) -> DataPack:
    name, body = "The macro-data service", {"event_id": brief.event_id, "report_type": brief.report_type}
    is_wrapped = settings.protocol == "arguments"
    reply = _post(name, settings, "/v1/ops/fetch_event_data", {"arguments": body} if is_wrapped else body, is_wrapped)
    if not isinstance(reply, dict) or not reply.get("facts"):
        keys = f" Its reply has: {', '.join(list(reply)[:10])}." if isinstance(reply, dict) and reply else ""
        raise SiblingError(f"{name} sent no `facts` for {brief.event_id}.{keys}")
    try:
        return DataPack(event_id=brief.event_id, payload=reply)
    except ValidationError as error:
        raise SiblingError(f"{name} sent facts that cannot be read: {explain(error)}.") from error


def fetch_material(brief: Brief, settings: RagSettings) -> MaterialPack:
    body = {"query": brief.event_name, "event_id": brief.event_id, "report_type": brief.report_type}
    reply = _post("The retrieval service", settings, "/v1/retrieve", body | {"top_k": settings.top_k})
    return MaterialPack(event_id=brief.event_id, payload=reply if isinstance(reply, dict) else {"results": reply})


def _post(name: str, settings: SiblingSettings, path: str, body: dict[str, Any], as_api_key: bool = False) -> Any:
    token = settings.api_token.get_secret_value().strip() if settings.api_token else None
    if token and not (token.isascii() and token.isprintable()):
        raise SiblingError(f"{name}'s API token holds characters that a header cannot carry. Check the setting.")
    headers = {} if not token else {"X-API-Key": token} if as_api_key else {"Authorization": f"Bearer {token}"}
    for attempt in range(settings.retries + 1):
        wait = FIRST_WAIT_S * 2**attempt
        try:
            url = f"{(settings.base_url or '').rstrip('/')}{path}"
            response = httpx.post(url, json=body, headers=headers, timeout=settings.timeout_s)
        except httpx.TimeoutException:
            cause = f"did not answer within {settings.timeout_s:g} s"
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = f"could not be reached ({type(error).__name__})"
        else:
            if response.status_code != httpx.codes.TOO_MANY_REQUESTS and not response.is_server_error:
                return _body(name, response)
            cause, asked = f"answered HTTP {response.status_code}", response.headers.get("Retry-After", "")
            wait = int(asked) if asked.isdecimal() else wait
        if attempt < settings.retries:
            time.sleep(min(wait, LONGEST_WAIT_S))
    raise SiblingError(f"{name} {cause} (attempts: {settings.retries + 1}). Check its base URL and that it is up.")


def _body(name: str, response: httpx.Response) -> Any:
    if not response.is_success:
        remedy = "Check its API token" if response.status_code in (401, 403) else "Check its base URL and the event id"
        raise SiblingError(f"{name} answered HTTP {response.status_code}. {remedy}.")
    try:
        return response.json()
    except ValueError as error:
        raise SiblingError(f"{name} did not answer in JSON. Check its base URL.") from error
