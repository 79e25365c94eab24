"""Derives a figure from cited ones.

Any number can be reached from enough others, so nothing is searched for. The statement's words choose the operation,
and the operands must be one series or be named in the statement.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations, permutations

from refract_graph.policies.grounding.conflicts import about_another_thing, moves
from refract_graph.policies.grounding.figures import RATES, Figure, differ, kin, trend
from refract_graph.policies.grounding.sources import Cited
from refract_graph.policies.grounding.values import HUNDRED, factor, fits

MAX_NAMED = 6
_SIDES = {"above": "up", "below": "down"}
_PER_YEAR = {"yearly": 1, "quarterly": 4, "monthly": 12, "weekly": 52}


@dataclass(frozen=True)
class Derived:
    value: Decimal
    like: Figure
    working: str
    operands: tuple[Cited, ...]
    directions: frozenset[str] = frozenset()
    effect: int = 0

    def in_unit_of(self, said: Figure) -> Decimal | None:
        scale = factor(said, self.like)
        return None if scale is None else self.value * scale

    def has_value_of(self, said: Figure) -> bool:
        value = self.in_unit_of(said)
        return value is not None and fits(said, value)

    def has_direction_of(self, said: Figure) -> bool:
        direction = _SIDES.get(said.side or "") or said.direction
        if self.effect and said.effect:
            return said.effect == self.effect
        if "judging" in said.cues and self.operands[0].figure.is_about("unemployment", "claims"):
            return True
        if said.quantity.signed:
            direction = trend(said.value, Decimal(0))
        return not (direction and self.directions) or direction in self.directions

    @property
    def result(self) -> str:
        places = Decimal("0.0001" if abs(self.value) < 10 else "0.01")
        number = f"{(self.value.quantize(places) if abs(self.value) < 10**20 else self.value).normalize():,f}"
        unit = self.like.quantity.currency or self.like.unit
        return f"{number}%" if unit == "percent" else f"{number} {unit or ''}".strip()


@dataclass(frozen=True)
class Material:
    """`known` are the cited amounts, `quoted` those that the sentence repeats, and `terms` its words in order."""

    known: Sequence[Cited]
    quoted: Sequence[Cited]
    terms: Sequence[str]

    def named(self) -> list[Cited]:
        """The amounts that the sentence repeats, then those that it names by a word of their own."""
        spoken = [cited for cited in self.known if cited.figure.is_current and self.position(cited) is not None]
        spoken = [cited for cited in spoken if cited.figure.unit or not cited.figure.quantity.spelled]
        return list(dict.fromkeys([*self.quoted, *spoken]))[:MAX_NAMED]

    def position(self, cited: Cited, apart_from: Cited | None = None) -> int | None:
        own = cited.figure.own_terms - (apart_from.figure.own_terms if apart_from else frozenset())
        return next((n for n, term in enumerate(self.terms) if term in own and term[0] != "^"), None)

    def names_both(self, a: Cited, b: Cited) -> bool:
        return all(x in self.quoted or self.position(x, y) is not None for x, y in ((a, b), (b, a)))


def derivations(said: Figure, material: Material) -> Iterator[Derived]:
    """What the figure could honestly be, going by its words. The likeliest come first."""
    for rule in (
        rules_of_thumb,
        _within_series,
        _other_end,
        _between_series,
        _net,
        _sums,
        _remainders,
        _shares,
        _rescaled,
    ):
        yield from (derived for derived in rule(said, material) if derived.in_unit_of(said) is not None)


def _as(figure: Figure, unit: str | None) -> Figure:
    currency = figure.quantity.currency if unit == "money" else None
    return replace(figure, quantity=replace(figure.quantity, unit=unit, currency=currency), role=None)


def _timeless(said: Figure) -> Figure:
    return replace(said, subject=said.subject - frozenset(said.facet("basis")))


def _text(cited: Cited) -> str:
    quantity = cited.figure.quantity
    return quantity.text if quantity.high is None else f"{cited.figure.value.normalize():f}"


def _gaps(said: Figure, a: Cited, b: Cited) -> Iterator[Derived]:
    x, y = a.figure, b.figure
    directions = frozenset(moves(said.cues, x.value, y.value))
    if said.unit != "times":
        unit = "pp" if x.unit == "percent" else x.unit
        yield Derived(x.value - y.value, _as(x, unit), f"{_text(a)} - {_text(b)}", (a, b), directions)
    if not y.value or not x.value:
        return
    if said.unit == "fraction" and said.role != "change":
        yield Derived(x.value / y.value * HUNDRED, _as(x, "percent"), f"{_text(a)} / {_text(b)}", (a, b))
    elif said.unit == "times":
        ratio = x.value / y.value
        # Russian says "fell twofold" for "halved".
        is_inverted = ratio < 1 <= said.value and (said.direction == "down" or said.side == "below")
        top, bottom = (b, a) if is_inverted else (a, b)
        working = f"{_text(top)} / {_text(bottom)}"
        yield Derived(1 / ratio if is_inverted else ratio, _as(x, "times"), working, (a, b), directions)
    elif x.unit not in RATES or said.unit == "fraction":
        change = (x.value - y.value) / abs(y.value) * HUNDRED
        yield Derived(change, _as(x, "percent"), f"({_text(a)} - {_text(b)}) / {_text(b)}", (a, b), directions)


def _is_gap(said: Figure) -> bool:
    is_marked = said.against is not None or said.quantity.signed or "change" in said.cues
    return is_marked or said.role == "change" or said.unit == "times"


def _within_series(said: Figure, material: Material) -> Iterator[Derived]:
    """The distance from the earlier value, the consensus or the target."""
    if not _is_gap(said):
        return
    # "Down 20 bp on the month" compares two readings of a yearly rate.
    subject = _timeless(said) if said.unit in ("pp", "bp", "points", "fraction") else said
    for cited in material.known:
        now = cited.figure
        if not now.is_current or about_another_thing(subject, now):
            continue
        if now.series == "change" and now.unit == "percent" and said.unit == "percent":
            continue
        other = now.partner(said.against or "prior")
        if other is None and said.side and not said.against:
            other = next((q.figure for q in material.quoted if q.figure in now.group and q.figure.status), None)
        if other and not (said.side and not said.against and _names_another(said, material, cited)):
            yield from _gaps(said, cited, Cited(cited.source, other))
        if said.quantity.signed and not said.against and (expected := now.partner("consensus")):
            yield from _gaps(said, cited, Cited(cited.source, expected))


def _names_another(said: Figure, material: Material, cited: Cited) -> bool:
    return any(differ(other.figure, cited.figure) and other not in material.quoted for other in material.named())


def _other_end(said: Figure, material: Material) -> Iterator[Derived]:
    """Where a move started, from where it ended and its size; or where it ends."""
    for cited in material.known:
        move = cited.figure
        if move.role != "change" or move.direction not in ("up", "down") or about_another_thing(said, move):
            continue
        looks_back = said.is_earlier or bool(said.cues & {"condition", "past"})
        for end in move.group:
            if end.role != ("level" if looks_back else "from") or differ(end, move):
                continue
            scale = factor(_as(end, "pp" if end.unit == "percent" else end.unit), move)
            if scale is not None and said.role != "change":
                sign = 1 if (move.direction == "up") == (end.role == "from") else -1
                other = Cited(cited.source, end)
                working = f"{_text(other)} {'+' if sign > 0 else '-'} {_text(cited)}"
                value = end.value + sign * abs(move.value) * scale
                yield Derived(value, _as(end, end.unit), working, (other, cited), frozenset({move.direction}))


def _alike(a: Cited, b: Cited) -> bool:
    return (a.figure.unit, a.figure.quantity.currency) == (b.figure.unit, b.figure.quantity.currency)


def _between_series(said: Figure, material: Material) -> Iterator[Derived]:
    """ "Core is 0.2 pp above headline": the one named first is the subject."""
    if not _is_gap(said) or said.against in ("consensus", "prior"):
        return
    is_comparison = said.side or "change" in said.cues or said.unit == "times"
    for a, b in combinations(material.named(), 2):
        is_quoted = a in material.quoted and b in material.quoted and not differ(a.figure, b.figure)
        if not (_alike(a, b) and material.names_both(a, b) and (is_comparison or is_quoted)):
            continue
        first, second = material.position(a, b), material.position(b, a)
        if is_comparison and first is not None and second is not None:
            yield from _gaps(said, *((a, b) if first < second else (b, a)))
        elif a.figure.is_current and b.figure.is_current and (is_quoted or said.unit != "times"):
            for pair in ((a, b), (b, a)):
                yield from (replace(derived, directions=frozenset()) for derived in _gaps(said, *pair))


def _sums(said: Figure, material: Material) -> Iterator[Derived]:
    named = material.named()
    is_total = "total" in said.cues
    if is_total:
        mates = [cited for cited in material.known if any(cited.figure in one.figure.group for one in named)]
        named = list(dict.fromkeys([*named, *mates]))[:MAX_NAMED]
    is_listed = "joins" in said.cues and said.role not in ("change", "from") and said.unit in ("percent", "money")
    if is_total or is_listed:
        for size in (2, 3, 4):
            for parts in combinations(named, size):
                pairs = list(combinations(parts, 2))
                is_named = all(material.names_both(a, b) for a, b in pairs)
                is_one_list = is_total and all(b.figure in a.figure.group for a, b in pairs)
                is_one_kind = all(_alike(a, b) and not _differ_in_measure(a, b) for a, b in pairs)
                if is_one_kind and (is_named or is_one_list):
                    if "net" in said.cues and size == 2 and parts[0].source.evidence.type != "computed":
                        yield from _gaps(said, *parts)
                    total = sum((part.figure.value for part in parts), Decimal(0))
                    yield Derived(total, parts[0].figure, " + ".join(map(_text, parts)), parts)


def _remainders(said: Figure, material: Material) -> Iterator[Derived]:
    if "rest" in said.cues:
        for part in material.named():
            if part.figure.unit == "percent" and part.figure.role != "change":
                yield Derived(HUNDRED - part.figure.value, part.figure, f"100% - {_text(part)}", (part,))


def _net(said: Figure, material: Material) -> Iterator[Derived]:
    """The results of the cited computations, each with its sign."""
    results = [c for c in material.known if c.source.evidence.type == "computed" and c.figure.neighbours[0] == "="]
    parts = tuple(cited for cited in results if cited.figure.quantity.currency == said.quantity.currency)
    if "total" in said.cues and len(parts) > 1:
        total = sum((part.figure.value for part in parts), Decimal(0))
        yield Derived(total, parts[0].figure, " + ".join(map(_text, parts)), parts, effect=1 if total > 0 else -1)


def _differ_in_measure(a: Cited, b: Cited) -> bool:
    facets = ("measure", "flow") if a.figure.unit in RATES else ("basis",)
    return any(
        a.figure.facet(f) and b.figure.facet(f) and not kin(a.figure.facet(f), b.figure.facet(f)) for f in facets
    )


def _shares(said: Figure, material: Material) -> Iterator[Derived]:
    """A part of a whole, or a percentage of an amount."""
    for a, b in permutations(material.named(), 2):
        x, y = a.figure, b.figure
        is_named = a in material.quoted or material.position(a, b) is not None
        if y.unit not in ("money", None) or not y.value or not is_named:
            continue
        is_share = said.unit in ("percent", "fraction") and said.role != "change"
        if is_share and _alike(a, b) and abs(x.value) < abs(y.value):
            yield Derived(x.value / y.value * HUNDRED, _as(x, "percent"), f"{_text(a)} / {_text(b)}", (a, b))
        elif x.unit in (*RATES, "fraction") and said.unit == y.unit:
            share = x.value / {"bp": 10_000, "fraction": 1}.get(x.unit or "", 100)
            directions = frozenset({x.direction} if x.direction and x.role == "change" else ())
            yield Derived(share * y.value, y, f"{_text(a)} × {_text(b)}", (a, b), directions)
            if "rest" in said.cues:
                yield Derived((1 - share) * y.value, y, f"(100% - {_text(a)}) × {_text(b)}", (a, b))


def rules_of_thumb(said: Figure, material: Material) -> Iterator[Derived]:
    """ "Every 10% rise cuts the margin by 1.2 pp", applied to a cited move of that driver."""
    for result in material.known:
        step = next((other for other in result.figure.group if "each" in other.cues and other.value), None)
        if step is None or step is result.figure or about_another_thing(said, result.figure):
            continue
        for driver in material.quoted or material.named():
            move, scale = driver.figure, factor(step, driver.figure)
            is_same_driver = kin(step.subject, move.subject) or (step.own_terms & move.own_terms) - {"^up", "^down"}
            if scale is None or move in step.group or move.role != "change" or not is_same_driver:
                continue
            direction = result.figure.direction
            if step.direction and move.direction and step.direction != move.direction:
                direction = {"up": "down", "down": "up"}.get(direction or "")
            value = abs(move.value) * scale / step.value * result.figure.value
            working = f"{_text(driver)} / {step.quantity.text} × {_text(result)}"
            yield Derived(value, result.figure, working, (result, driver), frozenset({direction} if direction else ()))


def _rescaled(said: Figure, material: Material) -> Iterator[Derived]:
    """A yearly sum, by the month."""
    wanted = [_PER_YEAR[c.name] for c in said.facet("basis") if c.name in _PER_YEAR]
    for cited in material.known if wanted and said.unit == "money" else ():
        known = cited.figure
        given = [_PER_YEAR[c.name] for c in known.facet("basis") if c.name in _PER_YEAR]
        if given and given[0] != wanted[0] and not about_another_thing(_timeless(said), known):
            working = f"{_text(cited)} × {given[0]} / {wanted[0]}".replace(" × 1 /", " /")
            directions = frozenset({known.direction} if known.direction else ())
            yield Derived(known.value * given[0] / wanted[0], known, working, (cited,), directions, known.effect)
