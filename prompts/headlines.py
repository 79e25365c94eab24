"""The built-in headline: what moved, and what that is to the reader."""

from refract_graph.policies.injection import set_aside
from refract_graph.policies.money import is_conditional, net_by_currency
from refract_graph.prompts.catalog import entry, phrase
from refract_graph.prompts.factors import factor_name
from refract_graph.prompts.money import move_headline, net_phrase
from refract_graph.state.graph import Case
from refract_graph.state.insight import MAX_HEADLINE
from refract_graph.state.links import Link
from refract_graph.state.news import Move
from refract_graph.state.profile import Profile

_MATTERS = {
    "products.loans": "debt",
    "products.mortgage": "debt",
    "products.leasing": "debt",
    "products.factoring": "debt",
    "products.deposits": "deposit",
    "products.payroll": "cost",
    "foreign_trade": "trade",
    "tax_regime": "tax",
    "industry": "industry",
    "name": "name",
}


def matter_of(link: Link, profile: Profile) -> str:
    """What of the subject's a link touches, as a key of the phrases under `insight.outlook`."""
    group, _, name = link.feature.partition(".")
    if group == "counterparties":
        return name.partition(".")[0]
    for position in profile.positions:
        if group == "positions" and position.position_id == name:
            return f"{position.rate_type}_debt" if position.kind == "debt" and position.rate_type else position.kind
    return _MATTERS.get(link.feature) or ("tax" if link.factor == "taxes" else "other")


def headline_for(case: Case, move: Move | None) -> str:
    language, links = case.language, case.assessment.links
    if not links:
        return phrase(language, "insight.headline.anyway")
    tail = _tail(case, move)
    if move and (links[0].factor or case.assessment.money):
        text = _with_money(case, move) or phrase(
            language, "insight.headline.guide", move=move_headline(move, language), tail=tail
        )
    elif case.event.language == language and len(case.event.title) + len(tail) < MAX_HEADLINE and _is_clean(case):
        text = f"{case.event.title.rstrip('.')}: {tail}"
    elif links[0].factor:
        text = phrase(language, "insight.headline.news", factor=factor_name(links[0].factor, language), tail=tail)
    else:
        text = tail
    return text[0].upper() + text[1:]


def _is_clean(case: Case) -> bool:
    return not set_aside(case.event.title)


def _with_money(case: Case, move: Move) -> str | None:
    effects = [line for line in case.assessment.money if line.kind == "effect"]
    net = net_by_currency(effects)
    if len(net) != 1:
        return None
    [(currency, amount)] = net.items()
    kinds = {position.position_id: position.kind for position in case.profile.positions}
    is_income = kinds[effects[0].position_id] in ("deposit", "income")
    key = "would" if is_conditional(effects[0]) else "money"
    worth = net_phrase(amount, currency, case.language, income=is_income)
    return phrase(case.language, f"insight.headline.{key}", move=move_headline(move, case.language), net=worth)


def _tail(case: Case, move: Move | None) -> str:
    link, direction = case.assessment.links[0], case.assessment.direction
    matter = matter_of(link, case.profile)
    if move and move.direction == "hold" and move.factor == link.factor == "policy_rate":
        matter = "hold"
    elif direction == "mixed":
        matter = "mixed"
    tail = entry(
        case.language, f"insight.headline.tails.{matter.replace('fixed_debt', 'fixed').removeprefix('floating_')}"
    )
    return str(tail.get(direction, tail["unclear"]) if isinstance(tail, dict) else tail)
