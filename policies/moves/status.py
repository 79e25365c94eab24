"""Whether a clause reports, decides, proposes or forecasts a move, or is none of these."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from refract_graph.policies.moves.clauses import Clause
from refract_graph.policies.moves.tokens import DURATIONS, MOVEMENTS, Row, Token
from refract_graph.policies.quantities import Period
from refract_graph.state.vocabulary import MoveStatus

Form = Literal["past", "present", "future", "infinitive", "noun"]

_ENGLISH_PAST = re.compile(
    r"(?:\w+ed|rose|risen|fell|fallen|slid|sank|sunk|leapt|grew|grown|lost|shed|held|kept|left|went|gone|shot|came|took"
    r"|taken|stood|drove|driven|sent|crept|brought|froze|frozen)\b"
)
_ENGLISH_PAST_OR_PLAIN = ("cut", "hit", "set", "put")
_RUSSIAN_FORMS: tuple[tuple[Form, re.Pattern[str]], ...] = (
    (
        "noun",
        re.compile(
            r"(?:[еа]ни[еяюий]|ением|анием|^рост\w{0,2}|скачок|^обвал[аеу]?|^взлет|аци[яиюей]+|^отмен[аеуы]|^ввод)$"
        ),
    ),
    ("infinitive", re.compile(r"(?:ть|ти)(?:ся|сь)?$")),
    ("past", re.compile(r"(?:л[аои]?(?:ся|сь)?|рос|[её]н[аоы]?|ан[аоы]?|ят[аоы]?|ослаб|окреп|достиг)$")),
    ("present", re.compile(r"(?:[ая][ею]т(?:ся)?|еет|еют|^раст[еу]т|у[ею]тся|^ввод[ия]т(?:ся)?|^стоит|же|ше|ле)$")),
)
_DOUBTS = frozenset({"proposed", "forecast", "analyst", "may", "wished"})
_STALE_DAYS = 14
_LONGEST_MOVE_DAYS = 100
_LARGEST_MINORITY = 4


class Standing(NamedTuple):
    """`is_certain` is False where only the lack of any cue made it a fact, so that another sentence may weaken it."""

    status: MoveStatus
    is_certain: bool
    effective_on: date | None = None


def standing(clause: Clause, published: date | None, *, is_set: bool) -> Standing | None:
    """None when the clause is no move. `is_set` marks a factor that someone decides, as against a market price."""
    form = form_of(clause)
    words = _scope(clause, form)
    kinds = {token.kind for token in words}
    if _is_unreal(clause, words) or _is_retold(clause, words, form, published, is_set=is_set):
        return None
    starts = _effective_date(clause, words, published) if is_set else None
    fact: MoveStatus = "enacted" if is_set else "observed"
    if form == "past":
        return Standing(fact, True, starts)
    if _is_minority(words):
        return None
    if is_set and _is_decided(clause, words):
        return Standing(fact, True, starts)
    if "wished" in kinds or (form == "noun" and _is_hypothetical(clause)):
        return None
    if "proposed" in kinds:
        return Standing("proposed", True, starts)
    if kinds & {"forecast", "analyst", "may"}:
        return Standing("forecast", True, starts)
    if "decided" in kinds and is_set and clause.subject.kind != "rate":
        return Standing(fact, True, starts)
    return _without_cues(clause, form, fact, words, starts)


def _is_decided(clause: Clause, words: Sequence[Token]) -> bool:
    """The cue nearest the verb is a decision, and is not itself in doubt as in "is expected to vote to cut"."""
    lead = [token for token in words if token.start < clause.movement.start]
    at = max((at for at, token in enumerate(lead) if token.kind in _DOUBTS | {"decided"}), default=None)
    if at is None or lead[at].kind != "decided":
        return False
    near = lead[max(at - 5, 0) : at]
    near = near[max((at for at, token in enumerate(near) if token.kind == "comma"), default=0) :]
    is_ahead = any(token.kind == "will" or (token.kind == "to" and token is near[-1]) for token in near)
    return not is_ahead and not any(token.kind in _DOUBTS for token in near)


def _without_cues(
    clause: Clause, form: Form, fact: MoveStatus, words: Sequence[Token], starts: date | None
) -> Standing | None:
    is_ahead = any(token.kind == "time" and token.name == "next" for token in words)
    is_dated = any(row_has_start(clause.row, at) for at in range(len(clause.row)))
    if form in ("present", "noun") and not is_ahead:
        is_news = form == "present" or (fact == "observed" and "by" in clause.figures) or is_dated
        return Standing(fact, False, starts) if is_news else None
    if form == "noun" and not is_dated:
        return None
    # Nobody can announce a market price or a vote that has not been taken.
    is_announced = clause.subject.kind in ("duty", "tax") or clause.subject.name == "minimum_wage" or is_dated
    if fact == "enacted" and is_announced and clause.subject.kind != "rate":
        return Standing(fact, False, starts)
    return Standing("forecast", False, starts)


def row_has_start(row: Row, at: int) -> bool:
    return row.kind(at) == "from" and row.kind(at + 1) in ("date", "time")


def form_of(clause: Clause) -> Form:
    row, word = clause.row, clause.movement.text.lower()
    helpers = {token.kind for token in row.between(row.skip(clause.verb - 1, _BEFORE_VERB, step=-1) + 1, clause.verb)}
    if helpers & {"will", "may"} or word.startswith(("will ", "could ", "may ", "might ", "would ")):
        return "future"
    if not word.isascii():
        word = max(word.split()[:2], key=len)
        return next((form for form, ending in _RUSSIAN_FORMS if ending.search(word)), "future")
    if helpers & {"to", "be"} or word.startswith("to "):
        return "infinitive"
    if _ENGLISH_PAST.match(word):
        is_attribute = "article" in helpers or word == "unchanged"
        return "present" if is_attribute else "past"
    if _is_noun(clause):
        return "noun"
    if word.split()[0] in _ENGLISH_PAST_OR_PLAIN and (clause.is_verb_first or "aux" in helpers):
        return "past"
    return "infinitive" if word.endswith("ing") and "aux" not in helpers and not _is_adjunct(clause) else "present"


_BEFORE_VERB = frozenset({"will", "may", "to", "be", "aux", "filler", "not", "article", "figure"})


def _is_adjunct(clause: Clause) -> bool:
    """The second verb of "…acted on Thursday, raising rates" and "with oil rising 5%"."""
    return clause.row.kind(clause.row.skip(clause.start - 1, {"place", "article"}, step=-1)) in ("comma", "break")


def _is_noun(clause: Clause) -> bool:
    row = clause.row
    if clause.movement.name == "state" or clause.movement.kind == "figure":
        return False
    if clause.is_verb_first:
        return row.kind(clause.verb + 1) in ("in", "of", "to")
    if row.kind(clause.verb + 1) == "of" or clause.figures.get("by", clause.verb) < clause.start:
        return True
    last, word = row[clause.subject.end - 1].text.lower(), clause.movement.text.lower()
    is_compound = clause.verb == clause.subject.end and not last.endswith("s")
    has_figure = row.kind(clause.verb + 1) in ("by", "to", "from", "figure")
    # A singular subject's verb ends in s; "rate cuts" and "price rises" are nouns unless a figure follows.
    return is_compound and not has_figure and (not word.endswith("s") or last.endswith(("rate", "price")))


def _scope(clause: Clause, form: Form) -> list[Token]:
    """The words that can qualify the move: its clause, what leads up to it, and a closing "analysts said"."""
    row = clause.row
    start = clause.start
    while start > 0 and row.kind(start - 1) != "break" and not _closes_another_clause(row, start - 1):
        start -= 1
    words = list(row.between(start, clause.end))
    if form == "past":
        return words + _tail(row, clause.end, {"annual"})
    if form != "present" and not any(token.kind in ("decided", "proposed", "forecast", "wished") for token in words):
        words = list(row.between(0, clause.end))
    rest = row.between(clause.end, len(row))
    is_attributed = any(token.kind in ("says", "analyst") for token in rest) and not any(
        token.kind == "break" for token in rest
    )
    if form == "present" and not is_attributed:
        return words + _tail(row, clause.end, {"annual"})
    return words + [token for token in rest if token.kind in ("decided", "proposed", "forecast", "analyst", "wished")]


def _tail(row: Row, end: int, kinds: set[str]) -> list[Token]:
    """A comparison that follows the clause: "…higher than a year ago", "…дешевле, чем на пике"."""
    at = row.skip(end, {"comma"})
    if row.at(at).text.lower() not in ("than", "чем"):
        return []
    return [token for token in row.between(at, at + 8) if token.kind in kinds or token.kind == "date"]


def _closes_another_clause(row: Row, at: int) -> bool:
    if row.kind(at) not in ("comma", "and"):
        return False
    start = at
    while start > 0 and row.kind(start - 1) != "comma":
        start -= 1
    segment = row.between(start, at)
    if any(token.kind == "unreal" for token in segment):
        return False
    return any(token.kind in MOVEMENTS | {"break", "figure"} for token in segment)


def _is_unreal(clause: Clause, words: Sequence[Token]) -> bool:
    row = clause.row
    verb_at = clause.movement.start
    if any(token.kind in ("unreal", "denied") and token.start < verb_at for token in words):
        return True
    if any(token.text.lower() in ("respectively", "соответственно") for token in row):
        return True
    if form_of(clause) == "noun" and any(token.kind == "denied" for token in row):
        return True
    lead = row.skip(clause.verb - 1, _BEFORE_VERB - {"not"} | {"decided", "proposed", "forecast", "word"}, step=-1)
    return row.kind(lead) == "not" and clause.verb - lead <= 5


def _is_hypothetical(clause: Clause) -> bool:
    """The rise of "a 10% rise in oil would add to inflation"."""
    return any(token.kind in ("may", "will") for token in clause.row.between(clause.verb, len(clause.row))) and not any(
        token.kind in ("decided", "proposed") for token in clause.row
    )


def _is_minority(words: Sequence[Token]) -> bool:
    """Such as "two members voted to…"."""
    for at, token in enumerate(words):
        count = token.quantity
        if token.kind == "figure" and count and count.unit is None and count.value <= _LARGEST_MINORITY:
            is_vote = at > 0 and words[at - 1].kind in ("decided", "figure", "to")
            if not is_vote and any(other.kind in ("actor", "decided") for other in words[at + 1 : at + 6]):
                return True
    return False


def _is_retold(clause: Clause, words: Sequence[Token], form: Form, published: date | None, *, is_set: bool) -> bool:
    """A change measured over a long time, or made long ago."""
    is_done = form in ("past", "present", "noun")
    is_levy = clause.subject.kind in ("duty", "tax") or clause.subject.name == "minimum_wage"
    for at, token in enumerate(words):
        if _is_about_a_record(words, at):
            continue
        if token.kind == "annual" and (is_done or not is_levy) and not _is_pay_period(clause, token, is_done):
            return True
        if not is_done:
            continue
        if token.kind == "earlier" or (token.kind == "time" and token.name == "last" and clause.subject.kind == "rate"):
            return True
        quantity, before = token.quantity, words[at - 1].kind if at else "edge"
        if token.kind == "duration" and quantity and before in ("in", "per", "filler", "article"):
            if quantity.value * DURATIONS[quantity.unit or "day"] > _LONGEST_MOVE_DAYS:
                return True
        elif token.kind == "date" and quantity and quantity.period and form != "noun":
            is_start = before == "from" and (is_set and (clause.subject.kind != "rate" or bool(quantity.period.day)))
            if form == "past" and before == "from" and not is_start:
                return True  # "С июня" is "since June".
            if form == "past" and published is None and is_levy and before == "in" and quantity.period.year:
                return True
            if _is_old(quantity.period, published, clause.subject.kind == "rate", is_start=is_start, form=form):
                return True
    return False


def _is_pay_period(clause: Clause, token: Token, is_done: bool) -> bool:
    return not is_done and token.text.lower() in ("annual", "с начала")


def _is_about_a_record(words: Sequence[Token], at: int) -> bool:
    """The time in "the highest since 2008" and "a two-year low" does not date the move."""
    if words[at].kind == "duration" and any(token.kind == "record" for token in words[at + 1 : at + 2]):
        return True
    return any(token.kind == "record" for token in words[max(at - 4, 0) : at]) and not any(
        token.kind in MOVEMENTS for token in words[max(at - 2, 0) : at]
    )


def _is_old(period: Period, published: date | None, is_decision: bool, *, is_start: bool, form: Form) -> bool:
    if published is None:
        return not (is_start or period.day or form != "past") and (is_decision or not period.month)
    if period.year and not period.month:
        return period.year < published.year or (period.year == published.year and not is_start and form == "past")
    if not period.month:
        return False
    ahead = (period.month - published.month) % 12
    if period.year is None and (is_start or form != "past") and ahead <= 9:
        return False
    year = period.year or published.year - (period.month > published.month + 1)
    months = (published.year - year) * 12 + published.month - period.month
    if is_decision and period.day:
        return (published - date(year, period.month, 1)).days - period.day >= _STALE_DAYS
    return months > (0 if is_decision else 2)


def _effective_date(clause: Clause, words: Sequence[Token], published: date | None) -> date | None:
    for at, token in enumerate(words):
        period = token.quantity.period if token.quantity else None
        before = " ".join(other.text.lower() for other in words[max(at - 2, 0) : at])
        is_start = at > 0 and (words[at - 1].kind == "from" or re.search("effect|start|beginning|force", before))
        if period and (is_start or (form_of(clause) in ("future", "infinitive") and words[at - 1].kind == "on")):
            return as_date(period, published)
    return None


def start_told_apart(rows: Sequence[Row], published: date | None) -> date | None:
    """The date in a sentence of its own, such as "The new rate takes effect on 1 November"."""
    for row in rows:
        for at, token in enumerate(row):
            if token.kind == "impose" and " " in token.text and not any(other.kind == "figure" for other in row):
                quantity = row.at(row.skip(at + 1, {"on", "from", "in", "time"})).quantity
                return as_date(quantity.period, published) if quantity and quantity.period else None
    return None


def as_date(period: Period, published: date | None) -> date | None:
    """The first day of a period. With no year, the one nearest ahead of the news, or just behind it."""
    if not period.month or not (period.year or published):
        return None
    year = period.year or (published.year + (period.month < published.month - 1) if published else 0)
    try:
        return date(year, period.month, period.day or 1)
    except ValueError:
        return None
