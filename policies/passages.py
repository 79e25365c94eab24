"""The sentences of a story that a run may cite: all of them, unless the story is very long."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from refract_graph.policies.drafts.wording import said
from refract_graph.policies.injection import set_aside
from refract_graph.policies.tagging import factors_in
from refract_graph.policies.text import Piece, one_line, sentences, words
from refract_graph.policies.text.blanking import without
from refract_graph.state.evidence import Evidence
from refract_graph.state.news import NewsArticle, NewsEvent

WHOLE_UP_TO = 16_000
"""Characters. Of a longer story, the most telling sentences are kept, up to this size."""
MAX_PASSAGES = 200
MAX_PASSAGE = 1500
_SENTENCES_WEIGHED = 60
_FEWEST_WORDS = 4
_LONGEST_WORD = 15
_WRAPPED_AT = 80


class CitableText(NamedTuple):
    source_id: str
    text: str
    article: NewsArticle | None
    is_title: bool = False


class StoryPassage(NamedTuple):
    document: CitableText
    piece: Piece


class ChosenPassages(NamedTuple):
    passages: list[StoryPassage]
    """In the story's order, with the title last."""
    set_aside: list[StoryPassage]
    """Sentences that address a model."""


def documents(event: NewsEvent) -> Iterator[CitableText]:
    """Each text of the story that offsets can point into."""
    first = event.articles[0] if event.articles else None
    texts = [article.text for article in event.articles if article.text]
    yield from (CitableText(f"src_{item.article_id}", item.text, item) for item in event.articles if item.text)
    if event.summary and not any(event.summary in text for text in texts):
        yield CitableText(f"src_{event.event_id}_summary", event.summary, first)
    for fact in event.key_facts:
        if not any(fact.text in text for text in (event.summary, *texts)):
            article = next((item for item in event.articles if item.article_id == fact.article_id), first)
            yield CitableText(f"src_{fact.fact_id}", fact.text, article)
    yield CitableText(f"src_{event.event_id}_title", event.title, first, is_title=True)


def is_title(passage: Evidence) -> bool:
    return (passage.source_id or "").endswith("_title")


def read(event: NewsEvent, names: tuple[str, ...] = ()) -> ChosenPassages:
    """Each sentence once. `names` are those whose sentences must survive when the story is too long to keep whole."""
    found: dict[str, StoryPassage] = {}
    aside: list[StoryPassage] = []
    for document in documents(event):
        pieces, instructions = _split(document.text)
        aside += [StoryPassage(document, piece) for piece in instructions]
        for piece in pieces:
            found.setdefault(one_line(piece.text), StoryPassage(document, piece))
    passages = list(found.values())
    if sum(map(len, found)) <= WHOLE_UP_TO and len(found) <= MAX_PASSAGES:
        return ChosenPassages(passages, aside)
    kept, room = [], WHOLE_UP_TO
    for index in by_weight(list(found), event, names)[:MAX_PASSAGES]:
        if (room := room - len(passages[index].piece.text)) >= 0:
            kept.append(index)
    return ChosenPassages([passages[index] for index in sorted(kept)], aside)


def every_passage(event: NewsEvent) -> list[StoryPassage]:
    """Also those that `read` leaves out of a long story."""
    return [StoryPassage(document, piece) for document in documents(event) for piece in _split(document.text)[0]]


def lead_of(event: NewsEvent) -> StoryPassage | None:
    """The one sentence that tells the story best."""
    passages = read(event).passages
    order = by_weight([passage.piece.text for passage in passages], event)
    return passages[order[0]] if order else None


def by_weight(texts: Sequence[str], event: NewsEvent, names: tuple[str, ...] = ()) -> list[int]:
    """Their indexes: sentences that state a move or hold one of `names`, then the lead, then those on its factors."""
    quotes = tuple(one_line(move.quote) for move in event.moves if move.quote)
    return _by_weight(tuple(texts), one_line(event.title), quotes, tuple(event.macro_factors), names)


@lru_cache(maxsize=64)
def _split(text: str) -> tuple[list[Piece], list[Piece]]:
    """The sentences that may be cited, and those that address a model."""
    instructions = set_aside(text)
    whole = (piece for piece in sentences(without(text, instructions)) if text[piece.start : piece.end] == piece.text)
    pieces = (part for piece in whole for part in _apart_from_its_heading(piece))
    return [_shortened(piece) for piece in pieces if not said("link", piece.text)], instructions


def _apart_from_its_heading(piece: Piece) -> list[Piece]:
    """A heading has no stop to end it. It is told from wrapped text by the far longer line that follows."""
    heading, _, rest = piece.text.rpartition("\n")
    is_heading = len(words(heading)) >= _FEWEST_WORDS and heading[-1] not in ",:;" and rest[:1].isupper()
    if not is_heading or len(rest) <= max(len(heading) + _LONGEST_WORD, _WRAPPED_AT):
        return [piece]
    heading = heading.rstrip()
    return [Piece(heading, piece.start, piece.start + len(heading)), Piece(rest, piece.end - len(rest), piece.end)]


@lru_cache(maxsize=64)
def _by_weight(
    texts: tuple[str, ...], title: str, quotes: tuple[str, ...], factors: tuple[str, ...], names: tuple[str, ...]
) -> list[int]:
    lines = [one_line(text) for text in texts]
    keys = {n for n, line in enumerate(lines) if any(q in line or (len(line) > 30 and line in q) for q in quotes)}
    # A statement may open with boilerplate, so the lead is where the move is told; its reasons follow it.
    lead = min((index for index in keys if lines[index] != title), default=0)
    scores = []
    for index, line in enumerate(lines):
        is_named = any(name.lower() in line.lower() for name in names)
        found = factors_in(line) if index < _SENTENCES_WEIGHED or index in keys else ()
        on_topic = sum(2 / rank for rank, factor in enumerate(factors, 1) if factor in found)
        near_lead = 4 / (index - lead + 1) if index >= lead else 1 / (index + 1)
        has_figure = any(character.isdigit() for character in line)
        score = 10 * (index in keys) + 8 * is_named + near_lead + on_topic + has_figure / 2 - (len(line) > 300)
        # A title repeats the story in fewer words, so it leads only when nothing else does.
        scores.append(score - 4 * (line == title) - 6 * (len(words(line)) < _FEWEST_WORDS))
    return sorted(range(len(lines)), key=lambda index: -scores[index])


def _shortened(piece: Piece) -> Piece:
    if len(piece.text) <= MAX_PASSAGE:
        return piece
    text = piece.text[:MAX_PASSAGE].rsplit(maxsplit=1)[0]
    return Piece(text, piece.start, piece.start + len(text))
