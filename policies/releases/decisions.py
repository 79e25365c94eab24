"""The rate that a central bank's statement sets."""

from dataclasses import dataclass, replace
from decimal import Decimal

from refract_graph.policies.releases.document import ReleaseDocument, ReleaseSentence
from refract_graph.policies.text import matcher_for
from refract_graph.policies.text.patterns import pattern_for
from refract_graph.policies.text.quantities import Quantity, parse

# Further down, a statement retells earlier decisions and the minority's wishes.
WITHIN_SENTENCES = 40

_SIGNS = {"raise": 1, "cut": -1, "hold": 0}


@dataclass(frozen=True)
class StatedDecision:
    action: str
    """raise, cut or hold."""
    level: Decimal
    low: Decimal | None
    """The lower end, when the rate is a range."""
    size: Decimal | None
    """In points, with no sign. None when the statement does not give it."""
    sentences: tuple[ReleaseSentence, ...]
    is_sized_by_previous: bool = False

    @property
    def change(self) -> Decimal | None:
        return None if self.size is None else self.size * _SIGNS[self.action]

    def after(self, previous: "StatedDecision", largest: Decimal | None = None) -> "StatedDecision":
        """Sized by the statement before it, if that agrees with the way that the rate went."""
        size = (self.level - previous.level) * _SIGNS[self.action]
        is_alike = (self.low is None) == (previous.low is None)
        if self.size is None and is_alike and 0 < size <= (largest or size):
            return replace(self, size=size, is_sized_by_previous=True)
        return self


def decision_in(document: ReleaseDocument) -> StatedDecision | None:
    opening = document.sentences[:WITHIN_SENTENCES]
    # A headline may round the figure or leave out the size, so whole sentences come first.
    for sentence in sorted(opening, key=lambda item: not item.text.endswith(".")):
        for action in _SIGNS:
            found = pattern_for("releases", f"decided_to_{action}").search(sentence.text)
            if found and not pattern_for("releases", "not_decided").search(sentence.text[: found.start()]):
                return _decision(action, sentence, found.start(), opening)
    return None


def _decision(action: str, sentence: ReleaseSentence, at: int, others: list[ReleaseSentence]) -> StatedDecision | None:
    clause = pattern_for("releases", "decision_end").split(sentence.text[at:])[0]
    marked: dict[str, Quantity] = {}
    for item in _rates(clause):
        marked.setdefault(_role(item, clause), item)
    level, quoted = marked.get("level"), [sentence]
    if level is None:
        level, source = next(((rate, item) for item in others if (rate := _deposit_rate(item.text))), (None, sentence))
        if source != sentence:
            quoted.append(source)
    if level is None:
        return None
    top, low = (level.value, None) if level.high is None else (level.high, level.value)
    sizes = {Decimal(0)} if action == "hold" else set()
    if size := marked.get("size"):
        sizes.add(abs(size.value if size.points is None else size.points))
    if before := marked.get("previous"):
        sizes.add((top - (before.high or before.value)) * (_SIGNS[action] or 1))
    if len(sizes) > 1 or any(size < 0 for size in sizes):
        return None
    return StatedDecision(action, top, low, next(iter(sizes), None), tuple(quoted))


def _rates(text: str) -> list[Quantity]:
    return [item for item in parse(text) if item.kind == "amount" and item.unit in ("percent", "pp", "bp")]


def _role(item: Quantity, clause: str) -> str:
    if item.points is not None:
        return "size"
    before = clause[: item.start].rstrip()
    marks = [mark for mark in matcher_for("releases", "rate_roles").find(before) if mark.end == len(before)]
    return marks[0].name if marks else "other"


def _deposit_rate(text: str) -> Quantity | None:
    """The ECB gives its three rates in a sentence of their own, in the order in which it names them."""
    names = [mention.name for mention in matcher_for("releases", "facilities").find(text)]
    verb = pattern_for("releases", "will_be").search(text)
    rates = [item for item in _rates(text[verb.end() :]) if item.points is None] if verb else []
    return rates[names.index("deposit")] if "deposit" in names and len(rates) == len(names) else None
