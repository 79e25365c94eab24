"""Policy rates: whose rate it is, and the decision's figures."""

import re
from datetime import date
from decimal import Decimal

from refract_graph.policies.geography import currency_of
from refract_graph.policies.moves.claims import Claim, Figures, Story, direction_of, draft, in_points
from refract_graph.policies.moves.clauses import Clause
from refract_graph.policies.moves.status import as_date, form_of
from refract_graph.policies.moves.subjects import MODIFIERS
from refract_graph.policies.moves.tokens import Row, Token, is_name
from refract_graph.policies.quantities import parse
from refract_graph.state.news import Move

# A rate's own name can say whose it is, though other banks borrow all of these names but the first.
_OWN_NAMES = (
    ("US", re.compile("fed|федеральн")),
    ("EU", re.compile("ecb")),
    ("GB?", re.compile("bank rate")),
    ("RU?", re.compile("ключев")),
)
_NEXT_MEETING = re.compile(
    r"(?:следующее\s+заседание[^.]{0,160}?(?:запланировано|состоится|пройд[её]т)|next\s+(?:[\w-]+\s+){0,3}?(?:meeting|decision|announcement)"
    r"[^.]{0,80}?\b(?:is|will\s+be|due|scheduled)|next\s+(?:meets|due))([^.]{0,60})",
    re.IGNORECASE,
)
_LARGEST_STEP = 25


def rate_claims(clause: Clause, story: Story, index: int) -> list[Claim]:
    if clause.movement.kind in ("impose", "scrap", "reach") or _is_another_rate(clause):
        return []
    market = _owner(clause, story, index)
    if market is None or (clause.subject.name == "deposit" and market != "EU"):
        return []
    way = direction_of(clause)
    figures = in_points(clause, way, percent_is_points=True)
    is_sound = figures is not None and abs(figures.change or 0) <= _LARGEST_STEP
    level = clause.figure("to", "at")
    claim = draft(
        "policy_rate",
        way,
        figures if figures and is_sound else Figures(),
        "pp",
        level_low=float(level.value) if level and level.high is not None and is_sound else None,
        market=market or None,
        currency=currency_of(market) if market else None,
    )
    claim.is_contradictory = not is_sound
    claim.rank = 1 if clause.subject.name == "second" else 0
    return [claim]


def supposed_rate(clause: Clause) -> list[Claim]:
    """In a what-if, "rates" are the subject's own unless a bank is named."""
    way = direction_of(clause)
    figures = in_points(clause, way, percent_is_points=True)
    market = next((token.name for token in clause.row if token.kind == "bank" and "?" not in token.name), None)
    if figures is None or clause.row.kind(clause.subject.start - 1) == "measure":
        return []
    return [draft("policy_rate", way, figures, "pp", market=market, currency=currency_of(market) if market else None)]


def _is_another_rate(clause: Clause) -> bool:
    """Such as "mortgage rates", "the jobless rate", "rates on savings" and "ставки по вкладам"."""
    row, subject = clause.row, clause.subject
    before, after = row.at(subject.start - 1), row.at(subject.end)
    if subject.name != "any":
        return before.kind == "measure" and before.text.isascii()
    if before.kind in ("measure", "good", "duty", "tax") or (before.kind == "word" and subject.start > clause.verb):
        return True
    if before.kind == "word" and (before.text.isascii() or before.text.endswith(("ые", "ая", "ых"))):
        return True
    topic = row.at(row.skip(subject.end + 1, MODIFIERS | {"record"}))
    is_qualified = after.kind in ("on", "of") or after.text == "по"
    if is_qualified and topic.kind in ("word", "measure", "actor", "good", "tax"):
        return True
    return after.kind == "measure" or (after.kind == "word" and not after.text.isascii() and clause.is_verb_first)


def _owner(clause: Clause, story: Story, index: int) -> str | None:
    """The market of the bank whose rate it is; empty for a policy rate of no known bank; None for no policy rate."""
    row, subject = clause.row, clause.subject
    own = next((market for market, name in _OWN_NAMES if name.search(subject.heads[0].text.lower())), "")
    beside = [row.at(row.skip(subject.start - 1, {"filler"}, step=-1)), row.at(subject.end)]
    if row.kind(subject.end) == "in":
        beside.append(row.at(row.skip(subject.end + 1, {"article"})))
    named = next((token for token in beside if token.kind in ("bank", "place")), None)
    actor = named or _actor(clause)
    is_active = clause.is_verb_first and form_of(clause) != "noun" and not _is_reflexive(clause.movement)
    if actor is None:
        is_vague = subject.name != "main" and subject.heads[0].text.lower() in ("rate", "ставки", "ставок")
        is_someone_else = is_active and any(
            is_name(token) or token.kind == "analyst" for token in row.between(0, clause.verb)
        )
        if (
            (is_someone_else
            and form_of(clause) in ("past", "present", "infinitive"))
            or (is_vague and not story.names("bank"))
        ):
            return None
        if subject.name != "main" and (
            is_active or (not story.names("bank") and "interest" not in subject.heads[0].text.lower())
        ):
            return None
    elif actor.kind in ("bank", "place") and not actor.name.endswith("?"):
        return actor.name
    if own and not own.endswith("?"):
        return own
    implied = actor.name if actor and actor.kind == "bank" else own
    market = _from_context(clause, story, index, implied.rstrip("?"))
    is_pronoun = actor is not None and actor.kind == "actor" and "bank" not in actor.text.lower()
    return None if not market and is_pronoun and subject.name != "main" else market


def _is_reflexive(verb: Token) -> bool:
    return verb.text.endswith(("ся", "сь", "на", "ны")) or verb.text.startswith(("вырос", "упал"))


def _actor(clause: Clause) -> Token | None:
    """The bank, committee or country that stands before the verb, or after it in "was cut by the Fed"."""
    row = clause.row
    for at in range(clause.verb, clause.end):
        if row.kind(at) == "bank" and not clause.is_verb_first:
            return row[at]
    generic, is_near = None, True
    for at in range(clause.start - 1, -1, -1):
        token = row[at]
        if token.kind == "bank":
            is_object = row.kind(at - 1) == "break" and row.at(at - 1).text.lower() in ("вслед за", "following")
            return generic if is_object else token
        if token.kind == "actor":
            place = next(
                (near for near in (row.at(at - 1), row.at(row.skip(at + 1, {"of"}))) if near.kind == "place"), None
            )
            generic = place or generic or token
        elif (
            token.kind == "place" and is_near and generic is None and row.kind(at - 1) not in ("in", "from", "on", "of")
        ):
            generic = token
        elif (
            is_near
            and generic is None
            and (is_name(token) or token.kind == "analyst")
            and not _is_reporting(row, at, clause.start)
        ):
            return None
        elif token.kind == "break" and generic is not None and generic.text.lower() not in ("it", "он"):
            break
        is_near &= token.kind != "comma"
    return generic


def _is_reporting(row: Row, at: int, verb: int) -> bool:
    """The name in "Fed chair Powell said rates would fall" is not the one who moves them."""
    return any(token.kind in ("says", "forecast") for token in row.between(at, verb))


def _from_context(clause: Clause, story: Story, index: int, implied: str) -> str:
    places = [token.name for token in clause.row.between(0, clause.start) if token.kind == "place"]
    for row in reversed(story.rows[: index + 1]):
        banks = [token for token in row if token.kind == "bank" and not token.name.endswith("?")]
        if row is clause.row:
            banks = [token for token in banks if token.start < clause.movement.start]
        if banks and not (places and row is not clause.row):
            return banks[0].name
    named = [name for name in story.names("bank") if not name.endswith("?")]
    headline = [token.name for token in story.rows[0] if token.kind == "place"]
    if places:
        return places[0]
    if (
        implied
        and (implied in named or not (index == 0 and named))
        and not (headline and implied not in story.names("place") and _leads(story.rows[0]))
    ):
        return implied
    weak = [name.rstrip("?") for name in story.names("bank")]
    return next(iter(named or headline or weak or story.names("place")[:1] * (len(story.names("place")) == 1)), "")


def _leads(title: Row) -> bool:
    """Whether a headline opens with a country, as "Canada tightens again" does."""
    return title.kind(title.skip(0, {"in", "article"})) == "place"


def size_told_after(row: Row, move: Move) -> float | None:
    """The size in a following "The quarter-point cut was the third this year"."""
    at = row.skip(1, {"filler"})
    size, noun = row.at(at).quantity, row.at(row.skip(at + 1, {"rate", "filler"}))
    if size is None and row.kind(at + 1) in ("of", "by"):
        size, noun = row.at(at + 2).quantity, row.at(at)
    if row.at(0).text not in ("The", "This") or size is None or size.unit not in ("pp", "bp", "points"):
        return None
    is_same = noun.kind == move.direction or noun.text == "move"
    is_doubted = any(token.kind in ("wished", "may", "not", "forecast", "proposed", "denied") for token in row)
    change = float(size.points or size.value)
    return None if is_doubted or not is_same or size.high else change if move.direction == "up" else -change


def next_decision(text: str, published: date | None) -> date | None:
    """The day of the next meeting, when the text names it."""
    found = _NEXT_MEETING.search(text)
    periods = [item.period for item in parse(found[1]) if item.period and item.period.day] if found else []
    if not periods:
        return None
    # Of a two-day meeting the decision comes on the last day, and the month or year may be written only once.
    merged = periods[-1]._replace(month=periods[-1].month or periods[0].month, year=periods[-1].year or periods[0].year)
    return as_date(merged, published)


def sized_from_earlier(move: Move, decided_on: date, earlier: Move) -> Move:
    """Sizes a decision that gave only a level, if `earlier` named this very day as that of the next decision.

    Otherwise `move` itself comes back: a meeting may have been missed in between, and its step would be counted in.
    """
    is_pair = (
        move.factor == earlier.factor == "policy_rate"
        and move.status == earlier.status == "enacted"
        and move.currency is not None
        and move.currency == earlier.currency
        and earlier.next_decision_on == decided_on
    )
    if not is_pair or move.change is not None or move.level is None or earlier.level is None:
        return move
    change = Decimal(str(move.level)) - Decimal(str(earlier.level))
    if move.direction != ("up" if change > 0 else "down" if change < 0 else "hold"):
        return move
    return move.model_copy(update={"change": float(change), "unit": "pp", "previous": earlier.level})
