"""Every linked client as a line of a spreadsheet, without reading a profile.

Clients whose links are alike share one answer of the rules, and only their labels and amounts are filled in.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from refract_graph.policies.links import topics
from refract_graph.policies.links.assessment import (
    WeighedLink,
    ceiling_of,
    direction_of,
    sign_of_nets,
    strongest,
    weigh,
)
from refract_graph.policies.links.patterns import NO_SLOT, OWN_TEXT, in_profile_order
from refract_graph.policies.links.ranking import THIN, share_of
from refract_graph.policies.money import net_by_currency, position_factor
from refract_graph.policies.money.pricing import Pricing
from refract_graph.prompts.links import name_link
from refract_graph.prompts.screening import ListedClient, why_of
from refract_graph.state.money import BareLine
from refract_graph.tools.exposures import queries
from refract_graph.tools.exposures.columns import among
from refract_graph.tools.exposures.reach import OUTCOMES
from refract_graph.tools.exposures.search import ImpactSearch

_InFull = Callable[[list[int]], dict[int, ListedClient]]
_Labels = dict[tuple[int, int], str]
"""By client and slot."""
_Money = dict[tuple[int, int], list[BareLine]]
"""By client and report."""


class _Verdict(NamedTuple):
    relevance: str
    impact_ceiling: str
    direction: str
    """When no effect decides it."""
    reasons: list[tuple[str, int]]
    """Each with the slot whose label goes into it."""
    why: str | None
    """When no label does."""


class Listing:
    def __init__(self, search: ImpactSearch, language: str) -> None:
        self._search, self._reach, self._language = search, search.reach, language
        self._events = [news.event for news in search.reports]
        self._verdicts: dict[tuple[int, str], _Verdict] = {}
        self._links: dict[tuple[int, str], list[tuple[tuple[int, ...], str, WeighedLink, tuple[str, int]]]] = {}
        self._terms = {
            number: self._line_terms(quote.pattern, quote.pricing)
            for number, quote in enumerate(self._reach.quotes)
            if isinstance(quote.pricing, Pricing)
        }

    def clients(self, chosen: Sequence[int], in_full: _InFull) -> Iterator[ListedClient]:
        """In the order given. Those that were judged by themselves are left to `in_full`."""
        for page in self._search.pages(chosen):
            yield from self._page(page, in_full)

    def _page(self, page: list[int], in_full: _InFull) -> Iterator[ListedClient]:
        labels, money = self._labels(), self._money()
        summaries = {row[0]: row for row in self._search.rows(self._summaries())}
        apart = in_full([client for client in page if client not in summaries])
        for client in page:
            if client in summaries:
                yield self._listed(summaries.pop(client), labels, money)
            elif client in apart:
                yield apart[client]

    def _listed(self, summary: tuple[Any, ...], labels: _Labels, money: _Money) -> ListedClient:
        client, profile_id, name, manager, revenue, currency, is_thin, ties, report, others = summary
        relevance, ceiling, direction, reasons, why = self._verdicts.get((report, ties)) or self._verdict(report, ties)
        why = why or why_of([text.replace(OWN_TEXT, labels.get((client, slot), "")) for text, slot in reasons])
        lines, event = money.get((client, report), ()), self._events[report]
        nets = net_by_currency(lines) if lines else {}
        if nets and (effects := [line for line in lines if line.amount and line.kind == "effect"]):
            direction = sign_of_nets(nets if len(effects) == len(lines) else net_by_currency(effects))
        return ListedClient(
            profile_id, name, manager, relevance, ceiling, direction, event.event_id, event.title, lines, nets,
            share_of(nets, revenue, currency) if nets else None, why, is_thin,
            [(self._events[other].title, money.get((client, other), ())) for other in others] if others else (),
        )  # fmt: skip

    def _summaries(self) -> str:
        """`ties` spells all that decides the hardest story's links."""
        search, narrowed = self._search, "SEMI JOIN page USING (client)"
        stories = "SELECT client, [0] AS reports FROM page"
        if len(search.reports) > 1:
            ordered = f"list(report ORDER BY {queries.RANK}, report) AS reports"
            stories = f"SELECT client, {ordered} FROM ({search.hits(narrowed)}) GROUP BY client"
        return f"""
        WITH stories AS MATERIALIZED ({stories}), own_ties AS MATERIALIZED (FROM reached {narrowed}),
        own_clients AS MATERIALIZED (FROM clients {narrowed}), outcomes AS (
            SELECT report, client, slot, outcome, sign(cents) AS way FROM lines {narrowed}
            UNION ALL SELECT report, client, slot, outcome, 0 FROM unpriced {narrowed}
        ), linked AS (
            SELECT client, max(evidence) IN {THIN} AS is_thin,
                string_agg(CASE WHEN report = reports[1] THEN concat_ws(',', pattern, gate, slot, turn,
                    if(is_position, outcome, 0), if(is_position, coalesce(way, 0), 0)) END, ' ') AS ties
            FROM own_ties JOIN stories USING (client) LEFT JOIN outcomes USING (report, client, slot) GROUP BY client
        )
        SELECT client, id, name, manager_name, revenue, currency, is_thin, ties, reports[1], nullif(reports[2:], [])
        FROM own_clients JOIN stories USING (client) JOIN linked USING (client) ANTI JOIN judged USING (client)"""

    def _labels(self) -> _Labels:
        rows = self._search.rows("SELECT client, slot, text FROM all_labels SEMI JOIN page USING (client)")
        return {(client, slot): text for client, slot, text in rows}

    def _money(self) -> _Money:
        """In the order of `price`."""
        money, terms = defaultdict(list), self._terms
        buckets = among("bucket", (self._reach.bucket(quote.pattern) for quote in self._reach.quotes))
        for client, report, quote, position_id, label, amount in self._search.rows(f"""
            SELECT client, report, quote, id, text, cents / 100
            FROM (FROM lines SEMI JOIN page USING (client) WHERE gap ISNULL AND quote NOTNULL)
            JOIN (SELECT client, slot, id FROM positions SEMI JOIN page USING (client) WHERE {buckets} AND since = 1)
                USING (client, slot)
            LEFT JOIN (FROM all_labels SEMI JOIN page USING (client)) USING (client, slot)
            ORDER BY is_effect DESC, abs(cents) DESC, slot"""):
            money[client, report].append(BareLine(position_id, label, amount, *terms[quote]))
        return money

    def _line_terms(self, pattern: int, pricing: Pricing) -> tuple[Any, ...]:
        factor = position_factor(self._reach.patterns[pattern].profile.positions[0])
        kind = "effect" if pricing.is_effect else "sensitivity"
        return kind, pricing.currency, factor, pricing.size.unit, pricing.move.status, pricing.move.supposed

    def _verdict(self, report: int, ties: str) -> _Verdict:
        found = [
            link for tie in set(ties.split()) for link in self._links.get((report, tie)) or self._weigh(report, tie)
        ]
        found.sort(key=lambda link: link[0])
        # Several parts of a profile may make it a borrower, say. The first is the reason.
        firsts = {topic: weighed.link.feature for _, topic, weighed, _ in reversed(found) if topic}
        matches = strongest(one for _, topic, one, _ in found if not topic or firsts[topic] == one.link.feature)
        reasons = {id(weighed): reason for _, _, weighed, reason in found}
        links, said = [match.link for match in matches], [reasons[id(match)] for match in matches]
        verdict = self._verdicts[report, ties] = _Verdict(
            "direct" if links[0].strength >= 2 else "background",
            ceiling_of(self._search.reports[report], matches),
            direction_of(links, []),
            said,
            None if any(OWN_TEXT in text for text, _ in said) else why_of([text for text, _ in said]),
        )
        return verdict

    def _weigh(self, report: int, spelt: str) -> list[tuple[tuple[int, ...], str, WeighedLink, tuple[str, int]]]:
        number, gate, slot, turn, outcome, way = map(int, spelt.split(","))
        pattern, news, result = self._reach.patterns[number], self._search.reports[report], OUTCOMES[outcome]
        if result.effect:
            result = result._replace(effect="positive" if way > 0 else "negative" if way else "unclear")
        elif (report, number) not in self._reach.priced:
            result = result._replace(is_priced=False)
        found = self._links[report, spelt] = []
        said = [signal for signals in news.signals.values() for signal in signals]
        for tie, signal, own_gate in self._reach.meetings[report, number]:
            if own_gate == gate:
                weighed = weigh(pattern.subject, news, tie, signal, result)
                reason = name_link(weighed.link, pattern.profile, self._language)
                if slot != NO_SLOT and weighed.link.feature == tie.feature:
                    weighed.link.feature = f"slot {slot}"
                order = (*in_profile_order(tie, slot, turn), pattern.ties.index(tie), said.index(signal))
                is_repeated = tie.topic.startswith(topics.HOLDER) or tie.kind == "borrowing"
                found.append((order, tie.topic if is_repeated else "", weighed, (reason, slot)))
        return found
