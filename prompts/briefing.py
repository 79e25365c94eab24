"""The messages that a model is sent about one case.

Instructions come first and the news next, since a whole batch shares them and providers cache a common prefix.
"""

from refract_graph.policies.text import one_line
from refract_graph.prompts.catalog import render, template_version
from refract_graph.state.graph import ID_LETTERS, Case, Ledger
from refract_graph.state.vocabulary import Language

Messages = list[tuple[str, str]]

TEMPLATES = (
    "classify_news",
    "story",
    "plan",
    "draft_insight",
    "attribute",
    "email",
    "revise",
    "verify",
    "evidence",
    "draft_task",
    "statements",
)


def evidence(case: Case, ledger: Ledger, only: list[str] | None = None) -> str:
    """The ledger under its ids. Each entry is one line, so that no text can pose as a heading or another entry."""
    entries = ledger.entries if only is None else [entry for entry in ledger.entries if entry.id in only]
    groups = {
        letter: [(entry.id, one_line(entry.text)) for entry in entries if entry.id[0] == letter]
        for letter in ID_LETTERS.values()
    }
    return render(case.language, "evidence", **groups)


def messages(language: Language, step: str, *parts: str, **values: object) -> Messages:
    return [("system", render(language, step, **values)), ("user", "\n\n".join(parts))]


def prompt_versions(language: Language) -> dict[str, str]:
    return {f"prompt.{name}": template_version(language, name) for name in TEMPLATES}
