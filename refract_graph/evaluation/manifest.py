"""What each system of an experiment was run with."""

import subprocess
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import Field

from refract_graph.evaluation.systems import System
from refract_graph.prompts.briefing import TEMPLATES
from refract_graph.prompts.catalog import template_path, template_version
from refract_graph.state.base import Model, now
from refract_graph.state.vocabulary import LANGUAGES
from refract_graph.tools.context import Services
from refract_graph.tools.llm.routes import Router
from refract_graph.tools.runs.frozen import shaping_settings
from refract_graph.tools.runs.insights import policy_versions
from refract_graph.tools.runs.records import code_versions
from refract_graph.tools.store.blobs import digest

_STEPS = ("classify_news", "plan", "draft_insight", "attribute", "verify", "revise")


class Setup(Model):
    started_at: datetime = Field(default_factory=now)
    commit: str | None = Field(None, description="Null outside a checkout. Ends in -dirty with uncommitted changes.")
    currency: str = "USD"
    models: dict[str, dict[str, Any]] = Field(default_factory=dict)
    prompts: dict[str, str] = Field(default_factory=dict, description="Each template's version and hash.")
    versions: dict[str, str] = Field(default_factory=dict)
    settings: dict[str, Any] = Field(default_factory=dict)

    def differences(self, other: "Setup") -> list[str]:
        shaping = ("models", "prompts", "versions", "settings")
        return [name for name in shaping if getattr(self, name) != getattr(other, name)]


class Manifest(Model):
    systems: dict[str, Setup] = Field(default_factory=dict)


def setup_of(services: Services, system: System, commit: str | None) -> Setup:
    versions = code_versions() | policy_versions(services.context())
    settings = shaping_settings(services.context()) | {"off": list(system.off)}
    del settings["approval"]
    setup = Setup(commit=commit, currency=services.settings.llm.currency, versions=versions, settings=settings)
    if system.needs_model:
        routes = Router(services.settings, services.llm, services.reviewer_llm).routes
        setup.models = {
            step: {
                "ids": [target.id for target in route.targets],
                "max_tokens": route.max_tokens,
                "temperature": route.temperature,
            }
            for step, route in routes.items()
            if step in (("draft_insight", "attribute") if system.is_baseline else _STEPS)
        }
        names = ("retelling",) if system.name == "retelling" else TEMPLATES
        setup.prompts = {f"{language}/{name}": _prompt(language, name) for language in LANGUAGES for name in names}
    return setup


def _prompt(language: str, name: str) -> str:
    text = template_path(language, name).read_text(encoding="utf-8")
    return f"{template_version(language, name)} {digest(text)[:8]}"


def current_commit() -> str | None:
    checkout = Path(__file__).resolve().parents[2]
    if not (checkout / ".git").exists():
        return None
    command = ["git", "--no-optional-locks", "-C", str(checkout), "describe", "--always", "--dirty", "--exclude=*"]
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=10, check=True).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return None
