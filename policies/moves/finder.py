"""Reads a story sentence by sentence."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from refract_graph.policies.moves.claims import Claim, Story
from refract_graph.policies.moves.clauses import Clause, clauses_in
from refract_graph.policies.moves.levies import duty_claims, tax_claims, wage_claims
from refract_graph.policies.moves.merging import merged
from refract_graph.policies.moves.prices import LOCAL_GOODS, commodity_claims, currency_claims
from refract_graph.policies.moves.rates import next_decision, rate_claims
from refract_graph.policies.moves.status import standing
from refract_graph.policies.moves.tokens import tokenize
from refract_graph.policies.text import guess_language, sentences
from refract_graph.state.news import Move

# News says what happened at the top. Further down come tables and history, which cost time and mislead.
_MOST_SENTENCES = 40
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
    quotes = [title.strip(), *(piece.text for piece in sentences(text)[:_MOST_SENTENCES])]
    rows = [tokenize(quote[:_LONGEST_SENTENCE], guess_language(quote) or language) for quote in quotes]
    story = Story(rows, language, published)
    moves = merged(claim for index, quote in enumerate(quotes) for claim in _claims(story, index, quote))
    decisions = [move for move in moves if move.factor == "policy_rate"]
    if len(decisions) == 1 and decisions[0].status == "enacted" and len(story.names("bank")) <= 2:
        decisions[0].next_decision_on = next_decision(text, published)
    return tuple(moves)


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
            yield claim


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
