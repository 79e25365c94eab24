"""Which version of a note is kept, and when it may be released."""

from collections.abc import Sequence
from typing import Literal

from refract_graph.state.note_report import Attempt, Validation
from refract_graph.state.record import Decision


def best_attempt(attempts: Sequence[Attempt]) -> Attempt:
    """An analyst's edit stands. Of a model's versions, a revision does not replace one with fewer errors."""
    if attempts[-1].draft.written_by == "analyst":
        return attempts[-1]
    return min(reversed(attempts), key=lambda attempt: len(attempt.validation.of("error")))


def needs_sign_off(attempt: Attempt, required: Literal["always", "never", "by_rule"]) -> bool:
    """An approver's edit is signed already, and waits again only if it fails."""
    if attempt.draft.written_by == "analyst":
        return not attempt.validation.passed
    return required == "always" or (required == "by_rule" and "failed" in attempt.validation.checks.values())


def refusal(decision: Decision, validation: Validation) -> Literal["failed_checks", "unknown_place"] | None:
    if decision.decision == "approve" and not validation.passed:
        return "failed_checks"
    return "unknown_place" if decision.decision == "edit" and set(decision.edits) != {"text"} else None
