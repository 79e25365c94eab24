"""A scenario's shocks and tables, in the reader's language."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from refract_graph.prompts import formats
from refract_graph.prompts.catalog import entry, phrase
from refract_graph.prompts.factors import country_name, factor_name
from refract_graph.prompts.moves import size_of
from refract_graph.prompts.screening import figure_lines, signed
from refract_graph.state.scenario import ScenarioResult, Shock
from refract_graph.state.screening import Grouping

GROUPS_ON_SCREEN = 12
_BAR_WIDTH = 12


class ScenarioSection(NamedTuple):
    title: str
    columns: list[str]
    """Keys of `scenario.columns`. An empty one has no heading."""
    rows: list[list[str]]
    notes: list[str]


def _say(language: str, key: str, /, **values: object) -> str:
    return phrase(language, f"scenario.{key}", **values)


def subject_of(factor: str, currency: str | None, language: str) -> str:
    """`factor` may also be a kind of tax."""
    if factor == "policy_rate":
        return _say(language, "subjects.policy_rate" if currency else "subjects.policy_rates", currency=currency)
    if factor.startswith("fx:"):
        return _say(language, "subjects.pair" if currency else "subjects.currency", of=factor[3:], currency=currency)
    listed = entry(language, "money.subjects").get(factor)
    return formats.capitalised((listed[0] if listed else factor_name(factor, language)).removeprefix("the "))


def shock_label(shock: Shock, language: str) -> str:
    """Such as "GBP policy rate: +1 pp", with the two levels if it comes from a series."""
    subject = subject_of(shock.subtype or shock.factor, shock.currency, language)
    place = f", {country_name(shock.market, language)}" if shock.market else ""
    sign = "−" if shock.change < 0 else "+" if shock.change else ""
    label = f"{subject}{place}: {sign}{size_of(shock.change, shock.unit, language)}"
    notes = [] if shock.reaches_book else [_say(language, "idle")]
    if shock.before and shock.after:
        shown = formats.percent if shock.unit == "pp" else formats.number
        levels = {"before": shown(shock.before.level, language), "after": shown(shock.after.level, language)}
        notes.append(_say(language, "levels", **levels))
    notes += [shock.source] if shock.source else []
    return f"{label} ({'; '.join(notes)})" if notes else label


def scenario_sections(result: ScenarioResult) -> Iterator[ScenarioSection]:
    language, day = result.language, formats.day(result.as_of, result.language)
    since = result.since and formats.day(result.since, language)
    unchanged = "; ".join(result.unchanged)
    yield ScenarioSection(
        _say(language, "title_since" if since else "title", since=since, day=day),
        [],
        [[shock.label] for shock in result.shocks],
        [_say(language, "unchanged", names=unchanged)] if unchanged else [],
    )
    yield _totals(result)
    yield from filter(lambda section: section.rows, (_groups(result, by) for by in get_args(Grouping)))
    if result.items:
        yield _hardest(result)
    if any(shock.factor == "policy_rate" and shock.change > 0 for shock in result.shocks):
        yield from _cover(result)
    yield from _unpriced(result)


def _totals(result: ScenarioResult) -> ScenarioSection:
    language = result.language
    rows = [
        [
            total.currency,
            *(signed(amount, total.currency, language) for amount in (total.amount, total.losses, total.gains)),
            formats.number(total.clients, language),
        ]
        for total in result.totals
    ]
    counts = {name: formats.number(getattr(result, name), language) for name in ("matched", "considered")}
    notes = [*_combined(result), _say(language, "counts", **counts), _say(language, "assumptions" if rows else "none")]
    return ScenarioSection(_say(language, "totals"), ["currency", "net", "losses", "gains", "clients"], rows, notes)


def _combined(result: ScenarioResult) -> Iterator[str]:
    language, whole = result.language, result.combined
    if whole is None:
        yield from [_say(language, "not_added")] if len(result.totals) > 1 else []
        return
    rates = [
        _say(
            language,
            "rate",
            of=rate.factor[3:],
            level=formats.number(rate.level, language),
            currency=rate.currency,
            day=formats.day(rate.date, language),
        )
        for rate in whole.rates
    ]
    yield _say(language, "combined", amount=signed(whole.amount, whole.currency, language), rates="; ".join(rates))
    if whole.left_out:
        yield _say(language, "left_out", currencies=", ".join(whole.left_out))


def _groups(result: ScenarioResult, by: Grouping) -> ScenarioSection:
    """The largest of each currency, with a bar on that currency's own scale."""
    language, rows = result.language, []
    groups = sorted((group for group in result.groups if group.by == by), key=lambda group: -abs(group.amount))
    most = GROUPS_ON_SCREEN if len(groups) < len(result.groups) else None
    for total in result.totals:
        own = [group for group in groups if group.currency == total.currency][:most]
        for group in sorted(own, key=lambda group: group.amount):
            length = round(abs(group.amount / (own[0].amount or 1)) * _BAR_WIDTH)
            name, amount = group.name or group.key, signed(group.amount, group.currency, language)
            bar = ("█" if group.amount < 0 else "░") * length
            rows.append([name or _say(language, "no_group"), amount, formats.number(group.clients, language), bar])
    notes = [_say(language, "more_groups", count=len(groups) - len(rows), by=by)] if len(groups) > len(rows) else []
    return ScenarioSection(_say(language, f"by.{by}"), [by, "net", "clients", ""], rows, notes)


def _hardest(result: ScenarioResult) -> ScenarioSection:
    language, hidden = result.language, result.matched - len(result.items)
    rows = [
        [item.name or item.profile_id, item.manager or "", ", ".join(figure_lines(item, language)), item.why]
        for item in result.items
    ]
    notes = [phrase(language, "screening.more", count=formats.number(hidden, language))] if hidden > 0 else []
    return ScenarioSection(_say(language, "hardest"), ["client", "manager", "money", "why"], rows, notes)


def _cover(result: ScenarioResult) -> Iterator[ScenarioSection]:
    language, found = result.language, result.cover
    lists = [("title", found.clients, found.items, [_say(language, "cover.hint")])]
    if found.already:
        lists.append(("already", found.already, found.already_items, []))
    for key, count, items, notes in lists:
        rows = []
        for item in items:
            cover = next(line.interest_cover for line in item.money if line.interest_cover)
            ratios = (formats.number(ratio, language) for ratio in (cover.before, cover.after))
            rows.append([item.name or item.profile_id, item.manager or "", *ratios])
        threshold = formats.number(found.threshold, language)
        title = _say(language, f"cover.{key}", threshold=threshold, count=formats.number(count, language))
        yield ScenarioSection(title, ["client", "manager", "before", "after"], rows, notes)


def _unpriced(result: ScenarioResult) -> Iterator[ScenarioSection]:
    language, columns = result.language, ["reason", "positions", "amount"]
    rows: dict[bool, list[list[str]]] = {False: [], True: []}
    for part in result.unpriced:
        reason = entry(language, "scenario.reasons").get(part.reason, part.reason)
        amount = formats.money(part.amount, part.currency, language)
        rows[part.shielded].append([reason, formats.number(part.positions, language), amount])
    notes = [_say(language, "unpriced.unconverted", currency=currency) for currency in result.unconverted]
    if result.unknown:
        notes.append(_say(language, "unpriced.unknown", count=formats.number(result.unknown, language)))
    if rows[True]:
        yield ScenarioSection(_say(language, "unpriced.shielded"), columns, rows[True], [])
    notes = notes if notes or rows[False] else [_say(language, "unpriced.none")]
    yield ScenarioSection(_say(language, "unpriced.title"), columns, rows[False], notes)
