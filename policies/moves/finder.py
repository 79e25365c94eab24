"""Reads a story sentence by sentence."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from refract_graph.policies.moves.claims import Claim, Story
from refract_graph.policies.moves.clauses import Clause, clauses_in
from refract_graph.policies.moves.levies import duty_claims, tax_claims, wage_claims
from refract_graph.policies.moves.merging import merged
from refract_graph.policies.moves.prices import LOCAL_GOODS, commodity_claims, currency_claims
from refract_graph.policies.moves.rates import next_decision, rate_claims, size_told_after, supposed_rate
from refract_graph.policies.moves.status import standing
from refract_graph.policies.moves.timing import start_told_apart
from refract_graph.policies.moves.tokens import tokenize
from refract_graph.policies.text import guess_language, sentences
from refract_graph.state.news import Move

# News says what happened at the top. Further down come tables and history, which cost time and mislead.
_MOST_SENTENCES = 40
_LONGEST_TEXT = 20_000
_READ_IN_FULL = 6
_HAS_FIGURE = re.compile(r"\d|point|per ?cent|exempt|except|appl(?:y|ies)|пункт|процент|исключ|касает|распростран")
_RUNS_ON = re.compile(r"[—–-]\s+(?:до|с|со|на)\s|США\b[\s,]+(?:за|до)|\(")
_LEAD = 2
_LONGEST_SENTENCE = 1200
_REGULATED = ("тариф", "tariff", "price cap", "bill")


def find_moves(title: str, text: str, published: date | None = None) -> list[Move]:
    """The moves that a story reports, one for each factor and market. Each quote is a sentence of the title or text.

    `published` dates "from 1 January" and tells a new decision from a retold one.
    """
    return [move.model_copy(deep=True) for move in _find(title, text, published)]


@lru_cache(maxsize=256)
def _find(title: str, text: str, published: date | None) -> tuple[Move, ...]:
    language = guess_language(f"{title} {text}")
    if language is None:
        return ()
    body = _sentences(text[:_LONGEST_TEXT])[:_MOST_SENTENCES]
    quotes = [title.strip(), *body[:_READ_IN_FULL], *filter(_HAS_FIGURE.search, body[_READ_IN_FULL:])]
    rows = [tokenize(quote[:_LONGEST_SENTENCE], guess_language(quote) or language) for quote in quotes]
    story = Story(rows, language, published)
    moves = merged(claim for index, quote in enumerate(quotes) for claim in _claims(story, index, quote))
    enacted = [move for move in moves if move.status == "enacted"]
    if len(enacted) == 1 and enacted[0].direction != "hold" and not enacted[0].effective_on:
        enacted[0].effective_on = start_told_apart(rows, published)
    decisions = [move for move in moves if move.factor == "policy_rate"]
    if len(decisions) == 1 and decisions[0].status == "enacted" and len(story.names("bank")) <= 2:
        decisions[0].next_decision_on = next_decision(text, published)
    return tuple(moves)


def _sentences(text: str) -> list[str]:
    """The full stop in "на 1 п. п. — до 17%" and "55 долл. США" ends no sentence."""
    spans: list[tuple[int, int]] = []
    for piece in sentences(text):
        is_joined = spans and _RUNS_ON.match(piece.text) and "\n" not in text[spans[-1][1] : piece.start]
        spans[len(spans) - bool(is_joined) :] = [(spans[-1][0] if is_joined else piece.start, piece.end)]
    return [text[start:end] for start, end in spans]


def _claims(story: Story, index: int, quote: str) -> Iterator[Claim]:
    if quote.rstrip("\"'»” ").endswith("?"):
        return
    for clause in clauses_in(story.rows[index]):
        found = standing(clause, story.published, is_set=_is_set(clause))
        if found is None:
            continue
        for claim in claims_of(clause, story, index):
            claim.move.status, claim.move.effective_on, claim.move.quote = found.status, found.effective_on, quote
            claim.is_certain, claim.in_title = found.is_certain, index == 0
            if claim.move.factor == "policy_rate" and claim.move.change is None and 0 < index < len(story.rows) - 1:
                claim.move.change = size_told_after(story.rows[index + 1], claim.move)
            if _is_news(claim.move, index):
                yield claim


def _is_news(move: Move, index: int) -> bool:
    """Further down a story, a move with no figure is background: "…as the rouble weakened"."""
    has_figure = bool(move.change) or move.level is not None
    is_decision = move.factor == "policy_rate" and move.status == "enacted"
    return has_figure or is_decision or (index <= _LEAD and move.subtype != "some_wages")


def suppose(question: str) -> list[Move]:
    """The sized moves of a what-if, such as "what if rates rise by 1 pp?", each marked `supposed`."""
    row = tokenize(question[:_LONGEST_SENTENCE], guess_language(question) or "en")
    # No language is passed on: a question in Russian is about the subject's own market, which may not be Russia.
    story = Story([row], "en", None)
    claims = [
        claim
        for clause in clauses_in(row)
        for claim in (supposed_rate(clause) if clause.subject.kind == "rate" else claims_of(clause, story, 0))
    ]
    sized = [claim.move for claim in claims if claim.move.change or claim.move.level is not None]
    return [move.model_copy(update={"supposed": True, "status": "forecast", "quote": question}) for move in sized]


def claims_of(clause: Clause, story: Story, index: int) -> list[Claim]:
    if clause.subject.kind == "rate":
        return rate_claims(clause, story, index)
    readers = {"good": commodity_claims, "duty": duty_claims, "tax": tax_claims, "wage": wage_claims}
    return readers.get(clause.subject.kind, currency_claims)(clause, story)


def _is_set(clause: Clause) -> bool:
    """Whether someone decides the factor, as against a market."""
    subject = clause.subject
    words = " ".join(token.text.lower() for token in clause.row.between(subject.start, subject.end))
    if subject.kind == "good":
        is_announced = any(token.kind == "decided" for token in clause.row)
        return subject.name in LOCAL_GOODS and (is_announced or any(word in words for word in _REGULATED))
    return subject.kind not in ("currency", "pair")
