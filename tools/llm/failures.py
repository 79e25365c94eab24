"""Turns what a provider's library raised into one of our errors, with the remedy and without keys."""

import math
import re
import time
from collections.abc import Iterator, Mapping
from email.utils import parsedate_to_datetime

from refract_graph.state.errors import ModelError
from refract_graph.tools.llm import errors
from refract_graph.tools.llm.redaction import Redactor

_OVERFLOW = re.compile(r"context[ _](size|length|window)|prompt is too long|maximum model length", re.IGNORECASE)
# llama.cpp answers 500 when it cannot use a schema, and so do some other local servers.
_SCHEMA_FAULT = re.compile(r"failed to parse|grammar|response_format|json.schema", re.IGNORECASE)
_NO_CREDIT = re.compile(r"insufficient_quota|exceeded your current quota")


def classify(error: Exception, place: str, redact: Redactor) -> ModelError:
    status, detail = _status(error), redact.error(_detail(error)).rstrip(".")
    if status is None:
        return _without_status(error, place, detail)
    said = f"{place} answered {status}: {detail}."
    if status == 401:
        return errors.BadKeyError(f"{said} Check LLM_API_KEY, or the variable that api_key_env names.")
    if status == 402 or _NO_CREDIT.search(str(error)):
        return errors.RequestRefusedError(f"{said} Add credit to the account.")
    if status == 413 or (status != 429 and _OVERFLOW.search(str(error))):
        return errors.ContextOverflowError(f"{said} Give the model a larger context window.")
    if status in (400, 422) or (status in (500, 501) and _SCHEMA_FAULT.search(detail)):
        return errors.BadRequestError(said)
    if status in (408, 409, 429) or status >= 500:
        return errors.ModelBusyError(said, _retry_after(getattr(getattr(error, "response", None), "headers", {})))
    remedy = " Check the model's id, and the address, which usually ends in /v1." if status != 403 else ""
    return errors.RequestRefusedError(said + remedy)


def hung_on_connect(error: BaseException) -> bool:
    return any(type(cause).__name__ == "ConnectTimeout" for cause in _causes(error))


def _without_status(error: Exception, place: str, detail: str) -> ModelError:
    names = " ".join(type(cause).__name__ for cause in _causes(error))
    if re.search(r"ConnectTimeout|ConnectError|ConnectionRefused|ProxyError", names):
        return errors.ModelUnavailableError(f"{place} cannot be reached ({detail}). Start it, or mend the address.")
    if "Timeout" in names:
        return errors.ModelTimeoutError(f"{place} did not answer in time. If it is slow, raise REFRACT_TIMEOUT_SCALE.")
    if "Connection" in names or getattr(error, "is_retryable", False) is True:
        return errors.ModelBusyError(f"{place} dropped the request ({detail}).")
    return errors.ModelUnavailableError(f"{place} failed to answer ({type(error).__name__}: {detail}).")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__


def _status(error: Exception) -> int | None:
    status = getattr(error, "status_code", None)
    # OpenRouter reports a provider's failure inside a 200, and LangChain raises that object as a ValueError.
    if error.args and isinstance(error.args[0], dict):
        status = error.args[0].get("code")
    return status if isinstance(status, int) and status >= 300 else None


def _detail(error: Exception) -> str:
    body = getattr(error, "body", None) or (error.args[0] if error.args else None)
    if isinstance(body, dict):
        return str(body.get("message") or body.get("detail") or body)
    return next(filter(None, (str(cause) for cause in reversed(list(_causes(error))))), "no reason given")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        seconds = float(headers["retry-after-ms"]) / 1000 if "retry-after-ms" in headers else float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None
