"""The two judges. What they report stands only with a quote that is in the note."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field

from refract_graph.policies.grounding import find_quote
from refract_graph.policies.notes.structure import line_at
from refract_graph.prompts.notes.blocks import rule_content
from refract_graph.prompts.notes.issues import tell
from refract_graph.prompts.notes.messages import Judge, to_judge
from refract_graph.state.errors import ModelError
from refract_graph.state.note_report import Issue, NoteContext
from refract_graph.state.vocabulary import Severity
from refract_graph.tools.llm import ModelClient
from refract_graph.tools.llm.errors import UnusableReplyError

STEP = "judge_note"
VALIDATORS: dict[Judge, str] = {"logic": "logic_consistency", "house": "house_view_reconciliation"}
FAILURES = ("judge_not_run", "judge_output_malformed")


class LogicViolation(BaseModel):
    quote: str = Field(description="The note's own words.")
    violates: str = Field("", description="The rule's id.")
    expected_direction: str = ""
    claimed_direction: str = ""
    explanation: str = ""


class LogicVerdict(BaseModel):
    violations: list[LogicViolation] = Field(max_length=20)


class HouseViolation(BaseModel):
    quote: str = Field(description="The note's own words.")
    contradicts: str = Field("", description="The part of the house view.")
    flagged: bool = False
    explanation: str = ""


class HouseVerdict(BaseModel):
    violations: list[HouseViolation] = Field(max_length=20)


def ask_judge(judge: Judge, client: ModelClient, body: str, context: NoteContext, language: str) -> list[Issue]:
    """A judge that gave no usable answer says so in an issue whose code is one of FAILURES."""
    messages = to_judge(judge, language, _standard(judge, context) | {"note": body.strip()})
    violations: Sequence[LogicViolation | HouseViolation]
    try:
        if judge == "logic":
            violations = client.ask(STEP, messages, LogicVerdict).violations
        else:
            violations = client.ask(STEP, messages, HouseVerdict).violations
    except UnusableReplyError as error:
        return [_issue(judge, "judge_output_malformed", "info", {"cause": str(error)})]
    except ModelError as error:
        return [_issue(judge, "judge_not_run", "warning", {"cause": str(error)})]
    return [_reported(judge, violation, body, language) for violation in violations]


def _standard(judge: Judge, context: NoteContext) -> dict[str, Any]:
    if judge == "house":
        return {"house_view": {entry.id: entry.text for entry in context.ledger if entry.source_id == "house_view"}}
    facts = [entry.fact for entry in context.ledger if entry.source_id == "fact" and entry.id in context.shown]
    return {
        "sign_map": [rule_content(signal) for signal in context.signals],
        "facts": [fact.model_dump(exclude_none=True) for fact in facts if fact],
    }


def _reported(judge: Judge, violation: LogicViolation | HouseViolation, body: str, language: str) -> Issue:
    start = _place(violation.quote, body)
    if start is None:
        cause = tell(language, "quote_not_found", quote=violation.quote[:200])
        return _issue(judge, "judge_output_malformed", "info", {"cause": cause})
    context, line = violation.model_dump(), line_at(body, start)
    if isinstance(violation, LogicViolation):
        return _issue(judge, "sign_map_violation", "warning", context, line)
    if violation.flagged:
        return _issue(judge, "house_view_divergence_flagged", "info", context, line)
    return _issue(judge, "house_view_contradiction", "warning", context, line)


def _place(quote: str, body: str) -> int | None:
    """A judge may leave out citations and emphasis, and close the quote with a full stop of its own."""

    def plain(text: str) -> str:
        return re.sub(r"\[[^\[\]\s]+\][.,;:]?|[*_]|[.,;:](?!\d)", lambda match: " " * len(match[0]), text).lower()

    words = plain(quote).strip(' .…"“”«»。')
    found = find_quote(words, plain(body)) if words else None
    return found.start if found else None


def _issue(judge: Judge, code: str, severity: Severity, context: dict[str, Any], line: int | None = None) -> Issue:
    return Issue(validator=VALIDATORS[judge], severity=severity, code=code, line=line, context=context)
