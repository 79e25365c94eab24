"""Whether a sentence says, as a fact, that something happened to a named company."""

import re
from collections.abc import Container
from datetime import date
from functools import cache

from refract_graph.policies.lang import word_set
from refract_graph.policies.names import NameSpan, is_only_a_place, name_spans
from refract_graph.policies.text import Mention, Piece, Token, matcher_for, sentences, stem, tokenize
from refract_graph.policies.text.stemming import without_possessive

_CLAUSE_MARKS = frozenset(";:—–|")
_YEAR = re.compile(r"(?:19|20)\d\d")
_LONGEST_LINK = 3
"""Words between an event and a name after it: "job cuts at the van maker Quenby"."""


def whole_sentences(text: str) -> list[str]:
    """The stop inside a legal form, as in "& Co. KG", ends none."""
    found: list[Piece] = []
    for piece in sentences(text):
        is_joined = found and tokenize(piece.text).word(0) in word_set("names", "legal_forms")
        start = found.pop().start if is_joined else piece.start
        found.append(Piece(text[start : piece.end], start, piece.end))
    return [piece.text for piece in found]


def events_in(sentence: str) -> list[Mention]:
    """`name` is the kind of event."""
    return matcher_for("companies", "events").find(sentence)


def subjects_of(event: Mention, sentence: str, known: Container[str], published: date | None) -> list[NameSpan]:
    """The names to which the event happened. None if it is denied, rumoured, supposed or from an earlier year."""
    return (
        []
        if _is_doubted(sentence, _clause(sentence, event), event)
        else concerned_by(event, sentence, known, published)
    )


def concerned_by(event: Mention, sentence: str, known: Container[str], published: date | None) -> list[NameSpan]:
    """As `subjects_of`, whether or not the event is a fact."""
    clause = _clause(sentence, event)
    if _is_past(clause, published):
        return []
    starts = {token.start for token in clause}
    names = [
        span
        for span in name_spans(sentence, known)
        if span.start in starts and not is_only_a_place(sentence[span.start : span.end])
    ]
    names = [span for span in names if word_set("companies", "fillers").isdisjoint(span.key.split())]
    before = [span for span in names if span.end <= event.start and _stands_for_itself(span, clause, event)]
    subjects = [span for span in before if not _is_cut_off(span, clause, event, sentence)]
    if any(span.proven or span.key in known for span in subjects):
        return subjects
    return [span for span in names if _follows(span, clause, event)] or subjects


def _clause(sentence: str, event: Mention) -> list[Token]:
    """The event's clause without its asides. Inside an aside, the aside and what it describes."""
    clause: list[Token] = []
    in_aside = False
    for token in tokenize(sentence).items:
        is_after = token.start >= event.end
        if event.start <= token.start < event.end:
            in_aside = False
        elif in_aside:
            in_aside = token.word != ","
            continue
        elif token.word in word_set("companies", "aside_openers"):
            if is_after:
                break
            in_aside = "," in sentence[token.end : event.start]
            continue
        elif token.word in _CLAUSE_MARKS or token.word in word_set("companies", "clause_openers"):
            if is_after:
                break
            clause = []
            continue
        elif is_after and token.word == ",":
            break
        clause.append(token)
    return clause


def _is_doubted(sentence: str, clause: list[Token], event: Mention) -> bool:
    if sentence.rstrip("\"'’”» ").endswith("?") or matcher_for("companies", "hearsay").find(sentence):
        return True
    if event.name == "closure" and matcher_for("companies", "temporary").find(sentence):
        return True
    starts = {token.start for token in clause if not event.start <= token.start < event.end}
    doubts = matcher_for("companies", "doubts").find(sentence)
    # The month is no doubt.
    return any(doubt.start in starts and not _is_month(doubt, sentence) for doubt in doubts)


def _is_month(doubt: Mention, sentence: str) -> bool:
    before = tokenize(sentence[: doubt.start]).items[-1:]
    is_dated = any(token.is_number or token.word in word_set("companies", "prepositions") for token in before)
    return is_dated and doubt.text.istitle()


def _is_past(clause: list[Token], published: date | None) -> bool:
    years = [int(token.word) for token in clause if _YEAR.fullmatch(token.word)]
    return published is not None and bool(years) and max(years) < published.year


def _stands_for_itself(name: NameSpan, clause: list[Token], event: Mention) -> bool:
    """Not as in "a Quenby supplier" or "a supplier to Quenby"."""
    before = [token.word for token in clause if token.end <= name.start and token.is_word][-2:]
    after = [token for token in clause if name.end <= token.start < event.start and token.word not in '-»"”']
    others = _stems("relations") - (_stems("owners") if event.name != "insolvency" else frozenset())
    for token in after[:2]:
        if not token.is_word or token.word in word_set("companies", "prepositions"):
            break
        if stem(token.word) in others:
            return False
    if any(stem(word) in _stems("bygones") for word in before):
        return False
    if not after and matcher_for("companies", "nouns").find(event.text):
        return True
    if before and before[-1] in word_set("companies", "prepositions") - word_set("companies", "linkers"):
        return False
    return not (before and stem(before[-1]) in others - _stems("owners") - _stems("roles"))


def _is_cut_off(name: NameSpan, clause: list[Token], event: Mention, sentence: str) -> bool:
    """Somebody else stands nearer to the event: "Quenby said that Dorfel has collapsed", or "that a supplier has"."""
    between = [token for token in clause if name.end <= token.start < event.start]
    commas = [at for at, token in enumerate(between) if token.word == ","]
    if len(commas) > 1:
        # What stands between commas describes the name.
        between = between[: commas[0]] + between[commas[-1] :]
    others = _stems("roles") | (_stems("indefinites") if event.name in ("insolvency", "default") else frozenset())
    if any(stem(token.word) in others for token in between):
        return True
    written = sentence[name.start : name.end]
    harmless = word_set("companies", "fillers") | word_set("names", "legal_forms") | word_set("names", "descriptors")
    return without_possessive(written) == written and any(
        not (token.word in harmless or is_only_a_place(token.text) or sentence[token.start - 1] in "(:.")
        for token in between
        if token.text[0].isupper()
    )


def _follows(name: NameSpan, clause: list[Token], event: Mention) -> bool:
    if event.start < name.start < event.end:
        # The phrase is parted by a name in quotes, as Russian often has it.
        return event.text[name.start - event.start - 1] in '«"'
    gap = [token for token in clause if event.end <= token.start < name.start and token.is_word]
    if name.start < event.end or len(gap) > _LONGEST_LINK + 1 or any(token.text.istitle() for token in gap[1:]):
        return False
    after = [token.word for token in clause if token.start >= name.end][:1]
    if any(stem(word) in _stems("relations") for word in (*after, *(token.word for token in gap))):
        return False
    return not gap or gap[0].word in word_set("companies", "linkers") or _ends_in_preposition(event)


def _ends_in_preposition(event: Mention) -> bool:
    return event.text.split()[-1].lower() in word_set("companies", "prepositions")


@cache
def _stems(section: str) -> frozenset[str]:
    return frozenset(map(stem, word_set("companies", section)))
