"""What an insight may tell its reader to do."""

import re
from collections.abc import Sequence
from functools import lru_cache

from refract_graph.state.graph import Case
from refract_graph.state.insight import MAX_ACTIONS, Action
from refract_graph.state.policy import ActionPolicy, FiredRule
from refract_graph.state.vocabulary import Direction, ImpactLevel

_ENOUGH_ACTIONS = 2
_TALKING = ("contact_manager", "request_callback")


def from_rule(rule: FiredRule, claim_ids: Sequence[str] = ()) -> Action:
    return Action(
        action_id=f"a_{rule.rule_id}",
        text=rule.text,
        kind=rule.kind,
        rationale=rule.rationale,
        product=rule.product,
        rule_id=rule.rule_id,
        claim_ids=list(claim_ids),
    )


def unoffered_product(text: str, policy: ActionPolicy, rules: Sequence[FiredRule], held: str = "") -> str | None:
    """The words that offer a product for which no rule fired, and which the text `held` does not name."""
    allowed = {rule.product_key for rule in rules}
    patterns = dict(policy.product_patterns)
    for key, names in policy.products.items():
        # A product without a pattern is still known by its name.
        if key not in patterns:
            patterns[key] = "|".join(map(re.escape, [names] if isinstance(names, str) else names.values()))
    allowed |= {key for key, pattern in patterns.items() if held and _first_match((pattern,), held)}
    return _first_match(tuple(pattern for key, pattern in patterns.items() if key not in allowed), text)


def rule_offering(text: str, policy: ActionPolicy, rules: Sequence[FiredRule]) -> str | None:
    """The id of the first of the rules whose product the text names."""
    unoffered = unoffered_product(text, policy, rules)
    for rule in filter(lambda rule: rule.product, rules):
        others = [other for other in rules if other.product_key != rule.product_key]
        if unoffered_product(text, policy, others) != unoffered:
            return rule.rule_id
    return None


@lru_cache(maxsize=256)
def _first_match(patterns: tuple[str, ...], text: str) -> str | None:
    found = (re.search(pattern, text, re.IGNORECASE) for pattern in patterns)
    return next((match[0] for match in found if match), None)


def settle(
    actions: Sequence[Action], case: Case, impact: ImpactLevel, direction: Direction, builtin: Sequence[Action] = ()
) -> list[Action]:
    """Give each action its rule's product, and allow one application. `builtin` stands in when none is left."""
    rules = {rule.rule_id: rule for rule in (*case.rules, case.fallback)}
    kept: list[Action] = []
    for action in actions or builtin:
        rule = rules.get(action.rule_id or "")
        action = action.model_copy(update={"kind": rule.kind, "product": rule.product} if rule else {"product": None})
        if not any(_rivals(action, other) for other in kept):
            kept.append(action)
    is_thin = len(kept) < (_ENOUGH_ACTIONS if case.assessment.relevance == "direct" else 1)
    if is_thin and not any(action.kind in _TALKING for action in kept):
        kept.append(from_rule(case.fallback))
    # A model has put the most urgent first itself.
    if impact == "high" and direction == "negative" and all(action.written_by == "builtin" for action in kept):
        kept.sort(key=lambda action: action.kind not in _TALKING or action.rule_id == case.fallback.rule_id)
    return kept[:MAX_ACTIONS]


def _rivals(one: Action, other: Action) -> bool:
    return (
        (one.rule_id is not None and (one.rule_id, one.text) == (other.rule_id, other.text))
        or (one.product is not None and one.product == other.product)
        or one.kind == other.kind == "apply_product"
    )
