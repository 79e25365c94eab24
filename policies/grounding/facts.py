"""Turns a typed fact into the figures and the line of text that prose is compared with."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Literal

from refract_graph.policies.grounding.extraction import figures_of
from refract_graph.policies.grounding.figures import RATES, Figure, Status
from refract_graph.policies.grounding.lexicon import Concept
from refract_graph.policies.grounding.reading import Reading
from refract_graph.policies.quantities import Period, Quantity, parse
from refract_graph.policies.quantities.lexicon import table
from refract_graph.policies.quantities.tokens import Tokens
from refract_graph.state.evidence import Fact

_CHANGES = {"mom": "MoM", "yoy": "YoY", "qoq": "QoQ", "ann": "annualised"}
_STATUSES: dict[str, Status] = {
    "consensus": "consensus", "forecast": "consensus", "expected": "consensus", "prior": "prior", "previous": "prior",
    "revised": "prior", "prior_revised": "prior", "revised_prior": "prior", "target": "target",
}  # fmt: skip
# The "m" of "% m/m" and the "b" of "b.p." are no scales.
_UNSCALED = (*RATES, "points")
_PER_CURRENCY = re.compile(r"(?i)\bper (\w+)")
_PAIR = re.compile(r"([A-Z]{3})/?[A-Z]{3}\b")
_LEVELS = ("rate", "unemployment", "participation", "claims", "openings", "pmi", "confidence")


def numbers_of(fact: Fact) -> dict[str, Decimal]:
    fields = fact.model_dump(exclude={"tier", "period", "id"})
    return {name: Decimal(str(value)) for name, value in fields.items() if type(value) in (int, float)}


def fact_line(fact: Fact) -> str:
    """The text that a fact's spans point into, when its evidence has none."""
    numbers = ", ".join(f"{name} {value.normalize():f}" for name, value in numbers_of(fact).items())
    notes = ", ".join(part for part in (fact.unit, fact.period) if part)
    return f"{fact.label or fact.id}{f' ({notes})' if notes else ''}: {numbers}"


def fact_figures(fact: Fact) -> list[Figure]:
    label = Reading(f"{fact.label.replace('_', ' ')}, {fact.unit or ''}")
    everything = range(len(label.tokens))
    named = range(label.token_at(len(fact.label)))
    subject = frozenset(c for at, c in label.concepts.items() if at in named or c.facet == "basis")
    dates = [quantity for quantity in parse(fact.period or "") if quantity.period]
    period = dates[0].period if dates else None
    template = Figure(
        _unit(fact.unit or ""),
        Decimal(0),
        cues=frozenset(cue for at in everything for cue in label.cues(at)),
        subject=subject,
        nearby=subject,
        context=dict.fromkeys(label.terms_in(named) | {concept.term for concept in subject}, 1.0),
        own_terms=frozenset(label.terms_in(named)),
        period=period,
        mover=_priced_currency(fact),
    )
    template.series = _series(template)
    amounts = [_figure(template, name, value) for name, value in numbers_of(fact).items()]
    template.group.extend(amounts)
    if period and any(figure.status == "prior" for figure in amounts):
        dates.append(replace(dates[0], period=previous(period)))
    in_label = [replace(figure, context=template.context) for figure in figures_of(label)]
    return [*amounts, *in_label, *(Figure(date, date.value, context=template.context) for date in dates)]


def _priced_currency(fact: Fact) -> str | None:
    """The euro, of EURUSD or "USD per EUR"."""
    match = _PER_CURRENCY.search(fact.unit or "") or _PAIR.match(fact.label)
    concepts = Reading(match[1]).concepts.values() if match else ()
    return next((concept.name for concept in concepts if concept.facet == "currency"), None)


def previous(period: Period) -> Period:
    if period.day:
        return Period(period.year)
    for part, count in (("month", 12), ("quarter", 4), ("half", 2)):
        if number := getattr(period, part):
            year = period.year and period.year - (number == 1)
            return Period(year, **{part: (number - 2) % count + 1})
    return Period(period.year and period.year - 1)


def _unit(written: str) -> Quantity:
    """One of the fact's unit: "USD bn" gives a billion dollars."""
    tokens = Tokens(re.split(r"(?i)\bper (?!cent)|/", written.replace("_", " "))[0])
    found = {}
    for name in ("units", "currencies", "scales", "short_scales"):
        matches = (table(name).match(tokens, at) for at in range(len(tokens)))
        found[name] = next((match[0] for match in matches if match), None)
    scale = Decimal(found["scales"] or (found["short_scales"] if found["units"] not in _UNSCALED else None) or 1)
    if "thousands" in written.lower() or "000" in written:
        scale = Decimal(1000)
    unit = "money" if found["currencies"] else found["units"]
    return Quantity(written, 0, 0, scale, unit=unit, currency=found["currencies"], scale=scale)


def _series(figure: Figure) -> Literal["change", "level", "either"]:
    if figure.cues & {"change", "pace", "up"} or (figure.facet("basis") and figure.unit == "percent"):
        return "change"
    return "level" if figure.is_about(*_LEVELS) and figure.unit not in ("bp", "pp") else "either"


def _figure(template: Figure, name: str, number: Decimal) -> Figure:
    unit, shown = template.quantity, f"{number.normalize():f}"
    figure = replace(template, status=_STATUSES.get(name))
    if name in _CHANGES:
        basis: list[Concept] = list(Reading(_CHANGES[name]).concepts.values())
        figure.subject = figure.nearby = frozenset([*(c for c in template.subject if c.facet != "basis"), *basis])
        figure.series, figure.context = "change", template.context | {basis[0].term: 1.0}
        unit = unit if unit.unit in ("pp", "bp") else _unit("%")
    if figure.status == "prior" and figure.period:
        figure.period = previous(figure.period)
    figure.value = number * unit.scale
    text = f"{shown}{unit.text}" if unit.text.startswith("%") else f"{shown} {unit.text}".strip()
    step = unit.scale * Decimal(1).scaleb(min(0, int(number.as_tuple().exponent)))
    figure.quantity = replace(unit, text=text, value=figure.value, step=step, signed=True)
    return figure
