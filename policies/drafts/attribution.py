"""Mends citations that a model left out or got wrong, but only to a source that bears the statement out."""

import re
from typing import Any, NamedTuple

from refract_graph.policies.drafts.parts import changed, id_of, items
from refract_graph.policies.drafts.verdicts import verdict_on
from refract_graph.policies.grounding import supports
from refract_graph.state.graph import Ledger
from refract_graph.state.insight import Action, Claim, Draft, Scenario

MARKS = re.compile(r"\s?[\[(]([A-Z]\d{1,3}(?:[,;] ?[A-Z]\d{1,3})*)[\])]")
_FEATURE_MARK = re.compile(r"\s?\(feature: [^()]*\)")
_CITABLE = {"fact": ("news", "profile", "payments"), "house_view": ("research",)}
_OPPOSITE = ("direction", "sign", "negation")


class Repair(NamedTuple):
    claim_id: str
    field: str
    before: list[str]
    after: list[str]


def unmarked(text: str) -> str:
    """Without the ledger ids and feature keys that a model wrote into it."""
    return _FEATURE_MARK.sub("", MARKS.sub("", text))


def repair(draft: Draft, ledger: Ledger) -> tuple[Draft, list[Repair]]:
    repairs = []
    for _, item in items(draft):
        if item.written_by != "model":
            continue
        fields = _repaired(item, ledger)
        for name in ("source_ids", "features"):
            if name in fields and fields[name] != getattr(item, name):
                repairs.append(Repair(id_of(item), name, getattr(item, name), fields[name]))
        draft = changed(draft, id_of(item), **fields)
    if (headline := unmarked(draft.headline)) != draft.headline:
        draft = draft.model_copy(update={"headline": headline})
    return draft, repairs


def _repaired(item: Claim | Scenario | Action, ledger: Ledger) -> dict[str, Any]:
    if isinstance(item, Action):
        return {"text": unmarked(item.text), "rationale": unmarked(item.rationale)}
    field = "text" if isinstance(item, Claim) else "description"
    marked: str = getattr(item, field)
    text = unmarked(marked)
    cited = item.source_ids + [key for group in MARKS.findall(marked) for key in re.split(r"[,;] ?", group)]
    fields: dict[str, Any] = {field: text, "source_ids": _sources(text, item, list(dict.fromkeys(cited)), ledger)}
    if isinstance(item, Claim):
        # A model often names a feature by the id of the entry that describes it.
        by_id = {entry.id: entry.feature for entry in ledger.entries if entry.feature}
        named = [by_id.get(key, key) for key in item.features]
        fields["features"] = list(dict.fromkeys(named + [by_id[key] for key in fields["source_ids"] if key in by_id]))
    return fields


def _sources(text: str, item: Claim | Scenario, cited: list[str], ledger: Ledger) -> list[str]:
    known = ledger.pick(cited)
    if known and len(known) == len(cited):
        verdict = verdict_on(text, known, item.origin)
        # A statement that its own source contradicts is wrong, not miscited, whatever else happens to fit it.
        if verdict.verdict != "failed" or any(finding.reason in _OPPOSITE for finding in verdict.findings):
            return cited
    kinds = _CITABLE.get(item.origin)
    candidates = [entry for entry in ledger.entries if kinds is None or entry.type in kinds]
    if found := next((entry for entry in candidates if supports(text, entry)), None):
        return [found.id]
    if known and len(known) == len(cited):
        for entry in candidates:
            verdict = verdict_on(text, [*known, entry], item.origin)
            # A number that can merely be derived is no ground for a new citation.
            is_used = any(span.source_id == entry.id for span in verdict.evidence)
            if verdict.verdict == "passed" and is_used and not verdict.formulas:
                return [*cited, entry.id]
    return cited
