"""Scores each stage of a note against a fixture's expectations."""

import re
from collections.abc import Iterator
from typing import Any

from refract_graph.policies.notes.structure import section_key, sections_in, word_count
from refract_graph.prompts.notes.values import section_titles
from refract_graph.state.note_fixtures import (
    ExpectedContext,
    ExpectedPostprocess,
    ExpectedReport,
    ExpectedValidation,
    Fixture,
    Scorecard,
    StageScore,
)
from refract_graph.state.note_graph import StoredNote
from refract_graph.state.note_report import NoteContext, Stage

# Each is a metric's name, its value, and what was wanted if the value is not it.
Checks = Iterator[tuple[str, Any, Any]]

_JUDGED_BY = {
    "sign_map_violation": "logic_consistency",
    "house_view_contradiction": "house_view_reconciliation",
    "house_view_divergence_flagged": "house_view_reconciliation",
}


def score(fixture: Fixture, context: NoteContext | None, note: StoredNote | None, why_not: str) -> Scorecard:
    """Only stages with expectations are scored, and one that did not run fails with `why_not`."""
    expected, stages = fixture.expected, []
    if expected.context:
        stages.append(_stage("context", _context(expected.context, context) if context else None, why_not))
    if expected.report:
        stages.append(_stage("generation", _report(expected.report, note) if note else None, why_not))
    if expected.postprocess:
        stages.append(_stage("postprocess", _postprocess(expected.postprocess, note) if note else None, why_not))
    if expected.validation or not stages:
        # A fixture that expects nothing is still expected to pass its validators.
        wanted = expected.validation or ExpectedValidation(passed=True)
        stages.append(_stage("validation", _validation(wanted, note) if note else None, why_not))
    return Scorecard(fixture_id=fixture.id, overall_passed=all(stage.passed for stage in stages), stages=stages)


def _stage(stage: Stage, checks: Checks | None, why_not: str) -> StageScore:
    if checks is None:
        return StageScore(stage=stage, passed=False, outcome="not_run", notes=[why_not])
    results = list(checks)
    notes = [f"{name} is {value}, expected {wanted}" for name, value, wanted in results if wanted is not None]
    metrics = {name: value for name, value, _ in results}
    return StageScore(
        stage=stage, passed=not notes, outcome="failed" if notes else "passed", metrics=metrics, notes=notes
    )


def _none(name: str, found: list[str]) -> tuple[str, Any, Any]:
    return name, found, "none" if found else None


def _at_most(name: str, value: int, limit: int | None) -> tuple[str, Any, Any]:
    return name, value, f"at most {limit}" if limit is not None and value > limit else None


def _equal(name: str, value: bool, wanted: bool | None) -> tuple[str, Any, Any]:
    return name, value, wanted if wanted != value else None


def _context(expected: ExpectedContext, context: NoteContext) -> Checks:
    rendered = context.trace.blocks_rendered
    yield _none("missing_blocks", [name for name in expected.blocks_rendered or [] if name not in rendered])
    yield _none(
        "missing_fact_ids", [name for name in expected.must_contain_fact_ids or [] if name not in context.shown]
    )
    yield _at_most("token_estimate", context.trace.total_token_estimate, expected.max_token_estimate)


def _report(expected: ExpectedReport, note: StoredNote) -> Checks:
    text, titles = note.draft.raw_text, section_titles()
    yield _none(
        "missing_citations", [name for name in expected.must_cite or [] if name not in note.draft.fact_citations]
    )
    present = {key for key, _ in sections_in(text, titles)}
    wanted = [titles.get(section_key(name), section_key(name)) for name in expected.must_have_sections or []]
    yield _none("missing_sections", [key for key in wanted if key not in present])
    # researchFlow counts runs of letters, those in citations too, and its fixtures' ranges were set by that count.
    counts = {"word_count": word_count(text), "letter_runs": len(re.findall(r"[^\W\d_]+", text))}
    low, high = expected.word_count or (0, max(counts.values()))
    fits = any(low <= count <= high for count in counts.values())
    yield "word_count", counts["word_count"], None if fits else f"{low} to {high}"
    yield "letter_runs", counts["letter_runs"], None


def _postprocess(expected: ExpectedPostprocess, note: StoredNote) -> Checks:
    yield _equal("disclaimer_injected", note.job.disclaimers[0] in note.report.raw_text, expected.disclaimer_injected)


def _validation(expected: ExpectedValidation, note: StoredNote) -> Checks:
    validation, forbidden = note.validation, expected.forbid_codes or []
    codes = {issue.code for issue in validation.issues}
    yield "codes", sorted(codes), None
    yield _equal("passed", validation.passed, expected.passed)
    yield _at_most("error_count", len(validation.of("error")), expected.max_errors)
    yield _none("missing_codes", [code for code in expected.require_codes or [] if code not in codes])
    yield _none("forbidden_codes", [code for code in forbidden if code in codes])
    # A judge that had something to judge and did not run has not shown its code to be absent.
    due = {"logic_consistency": note.context.signals, "house_view_reconciliation": note.job.inputs.house_view}
    unjudged = {name for name in validation.validators_skipped if due.get(name)}
    yield _none("codes_not_checked", [code for code in forbidden if _JUDGED_BY.get(code) in unjudged])
