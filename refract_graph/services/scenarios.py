"""What-if questions on the whole book. The pricing is that of `impacted`."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, get_args

from refract_graph.services.application import Application
from refract_graph.services.calendar import calendar_day
from refract_graph.services.screening import require_at_least
from refract_graph.state.errors import InputError
from refract_graph.state.scenario import DEFAULT_COVER, ScenarioResult, Shock, ShockChoice
from refract_graph.state.screening import Grouping, Sort
from refract_graph.tools.context import Services

if TYPE_CHECKING:
    from refract_graph.policies.scenarios.moves import Held, Shocked

MAX_COVER = 100


def scenario(
    self: Application,
    shocks: Sequence[str] | str = (),
    *,
    preset: str | None = None,
    since: date | str | None = None,
    as_of: date | str | None = None,
    by: Grouping | None = None,
    top: int | None = None,
    sort: Sort = "share",
    cover: float = DEFAULT_COVER,
    currency: str | None = None,
    manager: str | None = None,
    language: str | None = None,
) -> ScenarioResult:
    """What shocks such as `policy_rate:GBP=+1pp` and `fx:GBP=-10%` would do to the clients, together.

    `preset` is `basel_up` or `basel_down`. `since` takes the change in the official series from that day. `by` keeps
    one of the two groupings, `cover` is the threshold of interest cover, and `currency` is that of the combined total.
    """
    from refract_graph.policies.scenarios.shocks import currency_code
    from refract_graph.policies.scenarios.totals import combined
    from refract_graph.prompts.scenarios import shock_label, subject_of
    from refract_graph.services.impacted import screen
    from refract_graph.services.periods import DateRange

    require_at_least(1, top=top)
    if not 0 < cover <= MAX_COVER:
        raise InputError(f"The interest cover must be above 0 and at most {MAX_COVER}, such as 1.5, not {cover:g}.")
    if by not in (None, *get_args(Grouping)) or sort not in get_args(Sort):
        raise InputError("`by` is manager or industry, and `sort` is share or money.")
    try:
        target = currency_code(currency) if currency else None
    except InputError as error:
        raise InputError(f"Cannot add the totals up in {(currency or '')[:20]!r}: {error}.") from None
    services, chosen, day = self.services, self.services.language(language), calendar_day(self.services, as_of)
    first_day = DateRange.of(since, day).since
    asked = _shocked(services, [shocks] if isinstance(shocks, str) else shocks, preset, first_day, day, manager)
    with screen(services, asked.moves, chosen, manager=manager, sort=sort, day=day) as book:
        totals = book.totals()
        return ScenarioResult(
            as_of=day,
            since=first_day,
            preset=preset,
            manager=manager,
            language=chosen,
            sort=sort,
            shocks=[shock.model_copy(update={"label": shock_label(shock, chosen)}) for shock in asked.shocks],
            unchanged=[subject_of(factor, currency, chosen) for factor, currency in asked.unchanged],
            unconverted=asked.unconverted,
            considered=book.counts.considered,
            matched=book.counts.matched,
            unknown=book.counts.unknown,
            totals=totals,
            combined=combined(totals, target, services.series(), day),
            groups=[group for one in ([by] if by else get_args(Grouping)) for group in book.groups(one)],
            unpriced=book.unpriced(),
            cover=book.below_cover(cover, top),
            items=list(book.items(top)),
        )


def scenario_rows(
    services: Services, shocks: Sequence[str], result: ScenarioResult, top: int | None
) -> Iterator[Sequence[object]]:
    """The clients of a scenario that has been run with `shocks`, as rows of the CSV that `impacted` writes."""
    from refract_graph.services.impacted import screen

    moves = _shocked(services, shocks, result.preset, result.since, result.as_of, result.manager).moves
    with screen(services, moves, result.language, manager=result.manager, sort=result.sort, day=result.as_of) as book:
        yield from book.csv_rows(top)


def shock_choices(services: Services, manager: str | None, language: str | None) -> list[ShockChoice]:
    """What the clients' positions move with: rates first, then currencies, then the rest."""
    from refract_graph.services.impacted import held_factors

    rates, currencies, others = {"policy_rate"}, set(), set()
    for factor, currency in held_factors(services, manager):
        if factor == "policy_rate":
            rates.add(f"{factor}:{currency}" if currency else factor)
        elif factor.startswith("fx:"):
            currencies |= {factor, f"fx:{currency or factor[3:]}"}
        else:
            others.add(factor)
    return [_choice(key, services.language(language)) for keys in (rates, currencies, others) for key in sorted(keys)]


def _choice(key: str, language: str) -> ShockChoice:
    from refract_graph.policies.scenarios.shocks import MAX_PERCENT, MAX_POINTS
    from refract_graph.prompts.scenarios import subject_of

    factor, currency = ("policy_rate", key.partition(":")[2]) if key.startswith("policy_rate:") else (key, None)
    name, most = subject_of(factor, currency, language), MAX_POINTS.get(factor)
    return ShockChoice(key=key, name=name, unit="pp" if most else "percent", most=most or MAX_PERCENT)


def _shocked(
    services: Services, shocks: Sequence[str], preset: str | None, since: date | None, day: date, manager: str | None
) -> "Shocked":
    from refract_graph.policies.scenarios.moves import shocked
    from refract_graph.policies.scenarios.shocks import EXAMPLES, parse_shocks, preset_shocks
    from refract_graph.services.impacted import held_factors

    if not (shocks or preset or since):
        raise InputError(f"A scenario needs a preset, a day to measure from, or a shock such as {EXAMPLES}.")
    if preset and since:
        raise InputError("A preset and the change since a day would both move the policy rates. Give one of them.")
    standing = preset_shocks(preset) if preset else []
    held = held_factors(services, manager)
    typed = parse_shocks(shocks, {factor for factor, _ in held})
    return shocked(typed, _changes(services, since, day, held) if since else standing, held, services.series(), day)


def _changes(services: Services, since: date, day: date, held: "set[Held]") -> list[Shock]:
    from refract_graph.policies.scenarios.moves import changes_since
    from refract_graph.tools.store import levels

    found = changes_since(since, day, held, services.series(), levels.latest(services.store, day))
    if not found:
        raise InputError(
            f"No official series that the book moves with has a current level on both {since} and {day}. "
            "`refract market list` shows what is stored, and `refract market import FILE` adds to it."
        )
    return found
