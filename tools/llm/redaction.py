"""Keeps keys out of everything that is stored or shown."""

import base64
import json
import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from refract_graph.tools.settings.models import TOKEN_IN_PATH

MASK = "***"
MAX_DETAIL = 300
MIN_IN_ERRORS = 4

_SECRET_PARAMETER = re.compile(r"key|token|secret|sig|pass|auth|code", re.IGNORECASE)
_KEY_SHAPED = re.compile(r"\bsk-[\w*.-]{6,}|(?<=Bearer )\S{8,}")
# Local servers take any word as a key ("ollama", "not-needed"). Masking such a word would garble replies.
_PLACEHOLDER = re.compile(r".{0,7}|[A-Za-z]{1,15}|lm-studio|not-needed", re.DOTALL)


def basic_credentials(url: str) -> str | None:
    parts = urlsplit(url)
    if parts.username is None:
        return None
    return base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode()).decode()


def secrets_in(url: str) -> list[str]:
    parts = urlsplit(url)
    found = [value for name, value in parse_qsl(parts.query) if _SECRET_PARAMETER.search(name)]
    found += [unquote(parts.password or parts.username or ""), basic_credentials(url) or ""]
    return [*found, *TOKEN_IN_PATH.findall(parts.path)]


class Redactor:
    def __init__(self, secrets: Iterable[str]) -> None:
        forms = {form for text in secrets for form in (text, quote(text, safe=""), json.dumps(text)[1:-1])}
        self._secrets = sorted((form for form in forms if len(form) >= MIN_IN_ERRORS), key=len, reverse=True)
        self._unmistakable = [secret for secret in self._secrets if not _PLACEHOLDER.fullmatch(secret)]

    def reply(self, text: str) -> str:
        return _masked(text, self._unmistakable)

    def masked(self, text: str) -> str:
        return _masked(text, self._secrets)

    def error(self, text: str) -> str:
        """One short line that is safe for a terminal."""
        masked = _KEY_SHAPED.sub(MASK, self.masked(text))
        line = "".join(char for char in " ".join(masked.split()) if char.isprintable())
        return line if len(line) <= MAX_DETAIL else line[:MAX_DETAIL] + "…"


def _masked(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, MASK)
    return text
