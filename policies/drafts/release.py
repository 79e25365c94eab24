"""Cuts what still fails, and fills the gaps from the built-in draft, so that checking never leaves the reader less."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from refract_graph.policies.drafts.checking import Checked, errors
from refract_graph.policies.drafts.parts import BLOCKS, HEADLINE, parts, place_of, without
from refract_graph.state.evidence import Finding
from refract_graph.state.graph import Cut
from refract_graph.state.insight import Draft
from refract_graph.state.links import Assessment
from refract_graph.state.vocabulary import IMPACT_LEVELS, ImpactLevel


class Pruned(NamedTuple):
    draft: Draft
    cuts: list[Cut]


def prune(draft: Draft, findings: list[Finding]) -> Pruned:
    """An item goes whole: without its caveat or rationale it would say more than its writer meant."""
    faults: dict[str, list[Finding]] = defaultdict(list)
    for finding in errors(findings):
        faults[place_of(finding)].append(finding)
    failed = [part for part in parts(draft) if part.place in faults]
    cuts = [Cut(claim_id=part.place, text=part.text, findings=faults[part.place]) for part in failed]
    gone = {part.item_id for part in failed}
    kept = without(draft, gone)
    return Pruned(kept.model_copy(update={"headline": ""}) if HEADLINE in gone else kept, cuts)


def undecided(checked: Checked, confirmed: Collection[str]) -> list[str]:
    """Statements that code could not hold against their source and that no reviewer has upheld."""
    return [key for key, verdict in checked.verdicts.items() if verdict.verdict == "not_run" and key not in confirmed]


def restore(draft: Draft, floor: Draft) -> tuple[Draft, list[str]]:
    """Take from `floor` each block that is empty. Returns the names of those blocks too."""
    names = [name for name in (HEADLINE, *BLOCKS) if name != "actions" and not getattr(draft, name)]
    update = {name: getattr(floor, name) for name in names if getattr(floor, name)}
    restored = list(update)
    if HEADLINE in update:
        update["headline_by"] = floor.headline_by
    # Code's own figures are always there, but they are not the reasons that the model was asked for.
    if draft.written_by == "model" and all(claim.written_by == "builtin" for claim in draft.why_it_matters):
        update["why_it_matters"] = floor.why_it_matters
        restored += ["why_it_matters"] if len(floor.why_it_matters) > len(draft.why_it_matters) > 0 else []
    return draft.model_copy(update=update), restored


def lower(level: ImpactLevel, ceiling: ImpactLevel) -> ImpactLevel:
    return min(level, ceiling, key=IMPACT_LEVELS.index)


def cap(draft: Draft, assessment: Assessment) -> Draft:
    """No impact above the ceiling, and no direction but code's where code knows it."""
    ceiling = assessment.impact_ceiling
    update: dict[str, object] = {
        block: [item.model_copy(update={"impact": lower(item.impact, ceiling)}) for item in getattr(draft, block)]
        for block in ("risks", "opportunities")
    }
    update["overall_impact"] = lower(draft.overall_impact, ceiling)
    if assessment.direction != "unclear":
        update["overall_direction"] = assessment.direction
    return draft.model_copy(update=update)
