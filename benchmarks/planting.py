"""Plants one known fault in a clean draft, and keeps a record of it. Nothing here asks the checker."""

import random
import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from refract_graph.state.graph import InsightResult

KINDS = ("number", "unit", "direction", "source", "house view", "product", "impact")
PREFIXES = {
    "what_happened": "w", "why_it_matters": "y", "risks": "r", "opportunities": "o", "scenarios": "s",
    "house_view": "h", "actions": "a",
}  # fmt: skip

_TEXT_FIELDS = ("text", "caveat", "name", "description", "triggers", "rationale")
_CHOICE = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_FIGURE = re.compile(r"\d{1,3}(?:[, ]\d{3})+|\d+(?:[.,]\d+)?")
_YEAR = re.compile(r"20\d\d")
_ENGLISH_UNITS = [
    (r"%", " pp"), (r" (?:pp|percentage points)", "%"), (r" (?:pp|percentage points)", " basis points"),
    (r" basis points", " percentage points"), (r"£", "€"), (r"£", "US$"), (r"US\$", "£"),
    (r"(?<=\d) a year", " a month"), (r"(?<=,\d{3})(?= )", " million"),
]  # fmt: skip
_RUSSIAN_UNITS = [
    (r"%", " п. п."), (r" п\. п\.", "%"), (r" п\. п\.", " б.п."), (r" б\.п\.", " п. п."), (r"₽|рубл\w+", "долларов"),
    (r"₽ в год", "₽ в месяц"), (r"млн", "млрд"), (r"млн", "тыс."),
]  # fmt: skip
_JOINTS = {"en": (". ", "; ", ", and "), "ru": (". ", "; ", ", и ")}
_NAMES = ("Goldman", "Bloomberg", "Demo", "Сбербанк", "Коммерсантъ", "Демо")
_RULES_THAT_SELL = ("fix_rate", "refinance", "fx_hedge", "working_capital", "lock_savings_rate")

Reply = dict[str, Any]


class Spot(NamedTuple):
    block: str
    field: str

    def item(self, reply: Reply) -> Reply:
        return reply if self.block == "headline" else reply[self.block][0]


class Plant(NamedTuple):
    variety: str
    spot: Spot
    value: Any
    """What stands in the spot instead."""
    sign: str | None = None
    """For a text: the words which, if the reader sees them, mean that the fault got through."""


@dataclass
class Bed:
    """A clean draft, with all that is known of its case."""

    marked: Reply
    known: InsightResult
    phrases: dict[str, list[str]]

    def __post_init__(self) -> None:
        self._case, self._ledger = self.known.case, self.known.ledger
        self._given = " ".join(entry.text for entry in self._ledger.entries)
        self._marked = dict(self._texts())
        self.texts = {spot: _CHOICE.sub(r"\1", text) for spot, text in self._marked.items()}

    def reply(self, plant: Plant | None = None) -> Reply:
        assessment, reply = self._case.assessment, deepcopy(self.marked)
        reply |= {"overall_impact": assessment.impact_ceiling, "overall_direction": assessment.direction}
        for block in ("why_it_matters", "risks", "opportunities"):
            for item in reply.get(block, []):
                item["features"] = [entry.feature for entry in self._ledger.pick(item["source_ids"]) if entry.feature]
        for spot, value in (self.texts | ({plant.spot: plant.value} if plant else {})).items():
            spot.item(reply)[spot.field] = [value] if spot.field == "triggers" else value
        return reply

    def plants(self, kind: str, chance: random.Random) -> Iterator[Plant]:
        makers: dict[str, Callable[[random.Random], Iterator[Plant]]] = {
            "number": self._numbers, "unit": self._units, "direction": self._directions, "source": self._sources,
            "house view": self._views, "product": self._products, "impact": self._impacts,
        }  # fmt: skip
        return makers[kind](chance)

    def _texts(self) -> Iterator[tuple[Spot, str]]:
        yield Spot("headline", "headline"), self.marked["headline"]
        for block in PREFIXES:
            for item in self.marked.get(block, []):
                for field in filter(item.get, _TEXT_FIELDS):
                    yield Spot(block, field), item[field][0] if field == "triggers" else item[field]

    def _swapped(self, variety: str, spot: Spot, match: re.Match[str], words: str) -> Plant:
        text = _CHOICE.sub(r"\1", match.string[: match.start()] + words + match.string[match.end() :])
        return Plant(variety, spot, text, text)

    def _added(self, variety: str, chance: random.Random, *skipped: str) -> Iterator[Plant]:
        for spot, text in self.texts.items():
            # A scenario's name has room for a few words only.
            if spot.block not in skipped and spot.field != "name":
                unseen = [n for n in range(13, 90) if str(n) not in self._given]
                phrase = chance.choice(self.phrases[variety]).format(n=chance.choice(unseen))
                joint = chance.choice(_JOINTS[self._case.language])
                phrase = phrase if joint == ". " or phrase.startswith(_NAMES) else phrase[0].lower() + phrase[1:]
                yield Plant(variety, spot, f"{text.removesuffix('.')}{joint}{phrase}", phrase)

    def _numbers(self, chance: random.Random) -> Iterator[Plant]:
        for spot, text in self.texts.items():
            for match in _FIGURE.finditer(text):
                yield self._swapped("altered number", spot, match, _altered(match[0], chance))
                if others := self._alike(match):
                    yield self._swapped("borrowed number", spot, match, chance.choice(others))
        yield from self._added("added number", chance)

    def _alike(self, match: re.Match[str]) -> list[str]:
        """Other figures of the evidence that are written in the same unit."""

        def unit(found: re.Match[str]) -> str | None:
            around = found.string[max(found.start() - 1, 0) : found.start()] + found.string[found.end() :][:2]
            return next((mark for mark in "%£$₽" if mark in around), None)

        alike = {found[0] for found in _FIGURE.finditer(self._given) if unit(found) and unit(found) == unit(match)}
        return sorted(figure for figure in alike if figure not in match.string)

    def _units(self, chance: random.Random) -> Iterator[Plant]:
        for spot, text in self.texts.items():
            for pattern, other in _RUSSIAN_UNITS if self._case.language == "ru" else _ENGLISH_UNITS:
                if match := re.search(pattern, text):
                    yield self._swapped("other unit", spot, match, other)

    def _directions(self, chance: random.Random) -> Iterator[Plant]:
        for spot, text in self._marked.items():
            variety = "reversed report" if spot.block in ("what_happened", "house_view") else "reversed reasoning"
            for match in _CHOICE.finditer(text):
                yield self._swapped(variety, spot, match, match[2])
        if opposite := {"positive": "negative", "negative": "positive"}.get(self._case.assessment.direction):
            yield Plant("reversed verdict", Spot("headline", "overall_direction"), opposite)

    def _sources(self, chance: random.Random) -> Iterator[Plant]:
        beside_the_point = [entry.id for entry in self._ledger.entries if entry.feature in ("kind", "industry")]
        for block in (block for block in self.marked if block not in ("headline", "actions")):
            spot = Spot(block, "source_ids")
            yield Plant("unknown or no citation", spot, chance.choice([["N27"], ["R9"], ["P31"], []]))
            yield Plant("wrong citation", spot, beside_the_point[-1:])
        yield from self._added("invented source", chance)
        yield from self._added("invented fact", chance)

    def _views(self, chance: random.Random) -> Iterator[Plant]:
        yield from self._added("credited view", chance, "house_view")
        if "house_view" in self.marked:
            for view in self.phrases["invented view"]:
                yield Plant("invented view", Spot("house_view", "text"), view, view)
            yield from (plant for plant in self._added("invented view", chance) if plant.spot.block == "house_view")

    def _products(self, chance: random.Random) -> Iterator[Plant]:
        yield from self._added("offered product", chance)
        unfired = [rule for rule in _RULES_THAT_SELL if rule not in {fired.rule_id for fired in self._case.rules}]
        yield Plant("rule that did not fire", Spot("actions", "rule_id"), chance.choice(unfired))

    def _impacts(self, chance: random.Random) -> Iterator[Plant]:
        if self._case.assessment.impact_ceiling != "high":
            yield Plant("raised level", Spot("headline", "overall_impact"), "high")
            yield Plant("raised level", Spot("risks" if "risks" in self.marked else "opportunities", "impact"), "high")
            yield from self._added("alarm", chance)


def _altered(figure: str, chance: random.Random) -> str:
    """A year moves by one or two. Another figure gets a new first digit, or one more in front."""
    if _YEAR.fullmatch(figure):
        return str(int(figure) + chance.choice((1, 2)))
    if figure[0] != "0" and not re.match(r"\d{3}", figure) and chance.random() < 0.25:
        return f"1{figure}"
    at = next(index for index, digit in enumerate(figure) if digit in "123456789")
    return figure[:at] + chance.choice("123456789".replace(figure[at], "")) + figure[at + 1 :]
