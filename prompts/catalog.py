"""Phrases (`<language>/<topic>.yaml`) and prompt templates (`<language>/<name>.j2`)."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from refract_graph.policies.datafiles import packaged_yaml

if TYPE_CHECKING:
    from jinja2 import Environment

ROOT = Path(__file__).parent
_VERSION = re.compile(r"\{#-? version: (\S+) -?#\}")


@lru_cache(maxsize=8192)
def entry(language: str, key: str) -> Any:
    """What stands at `topic.name.name…`, or None."""
    topic, *names = key.split(".")
    found = packaged_yaml(ROOT / language / f"{topic}.yaml")
    for name in names:
        found = found.get(name) if isinstance(found, dict) else None
    return found


def phrase(language: str, key: str, /, **values: object) -> str:
    """The phrase at `topic.name`, with its `{placeholders}` filled. Values are never read as templates."""
    found = entry(language, key)
    if not isinstance(found, str):
        raise KeyError(f"no phrase {key} in {language}")
    return found.format(**values)


def render(language: str, name: str, /, **values: object) -> str:
    """Fill a prompt template. Its first line is `{# version: N #}`."""
    return _templates().get_template(f"{language}/{name}.j2").render(**values).strip()


@cache
def template_version(language: str, name: str) -> str:
    match = _VERSION.match((ROOT / language / f"{name}.j2").read_text(encoding="utf-8"))
    if not match:
        raise KeyError(f"the template {language}/{name} states no version")
    return match[1]


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(ROOT),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
