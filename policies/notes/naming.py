"""Finds the facts that a sentence names. A label and a sentence are read into the same terms, and then compared."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from refract_graph.policies.grounding.reading import ParsedText
from refract_graph.policies.lang import word_set
from refract_graph.policies.notes.words import mentions
from refract_graph.policies.text import Mention, stem
from refract_graph.policies.text.quantities import parse
from refract_graph.state.evidence import Fact

# What a whole release is about. "Core CPI" is told apart by "core"; "CPI" alone is the series with no other word.
FAMILIES = frozenset({"cpi", "payrolls", "gdp", "headline", "revision"})
# The most tokens that may part the words of one name, as in "food away from home".
WIDEST_GAP = 3

# Names that cover several series, or that stand for one: "the Fed cut".
_STANDS_FOR = {"central_bank": {"policy"}, "votes": {"votes"}, "dot": {"dot"}, "curve": {"curve", "2y", "10y"}}


class Name(NamedTuple):
    """Words of a sentence that name a series. A loose name may as well be an ordinary word, or the last subject."""

    tokens: range
    terms: frozenset[str]
    facts: tuple[str, ...] = ()
    is_loose: bool = False


class Wording:
    """A text as the checker reads it. Desk shorthand is put in plain words, and offsets still hold."""

    def __init__(self, text: str) -> None:
        series, bases = mentions("series", text), mentions("bases", text)
        bases = [basis for basis in bases if not any(one.start <= basis.start < one.end for one in series)]
        hidden = [one for one in (*series, *bases) if _would_mislead(one.text)]
        self._shorthand = mentions("reads_as", text)
        for one in self._shorthand:
            if not any(name.start < one.end and one.start < name.end for name in (*series, *bases)):
                text = _replaced(text, one, one.name.rjust(len(one.text)))
        for one in hidden:
            text = _replaced(text, one, ("x" if one in series else " ") * len(one.text))
        self.reading = reading = ParsedText(text)
        self.bases = [(reading.token_at(one.start), one.name) for one in bases]
        spans = [(range(reading.token_at(one.start), reading.token_at(one.end)), one.name) for one in series]
        self.listed = [Name(span, frozenset(name.split()) - {"none"}) for span, name in spans]
        taken = {
            at for one in (*series, *bases) for at in range(reading.token_at(one.start), reading.token_at(one.end))
        }
        plain = (at for at in range(len(reading.tokens)) if at not in taken and _may_name(reading, at))
        self.unlisted = [Name(range(at, at + 1), frozenset({_term(reading, at)})) for at in plain]

    def extent(self, at: int) -> tuple[int, int]:
        """Where the words stand that were read as this token."""
        token = self.reading.tokens[at]
        return next(((one.start, one.end) for one in self._shorthand if one.end == token.end), (token.start, token.end))


def _would_mislead(name: str) -> bool:
    """The "two" of "two-year yield" is no figure, and the "less" of "less food and energy" no comparison."""
    reading = ParsedText(name)
    tokens = range(len(reading.tokens))
    return bool(parse(name)) or any(
        reading.boundary(at) or reading.cues(at) - {"pace", "up", "trailing"} for at in tokens
    )


def _replaced(text: str, piece: Mention, words: str) -> str:
    return text[: piece.start] + words + text[piece.end :] if len(words) == piece.end - piece.start else text


def _may_name(reading: ParsedText, at: int) -> bool:
    is_content = reading.is_content(at) and not reading.direction(at)
    return is_content and reading.tokens.word(at) not in word_set("notes", "nameless_words")


def _term(reading: ParsedText, at: int) -> str:
    return stem(reading.tokens.word(at)[:40], reading.language)


class LabelTerms(NamedTuple):
    terms: frozenset[str]
    bases: frozenset[str]


@lru_cache(maxsize=2048)
def label_of(label: str, unit: str | None) -> LabelTerms:
    wording = Wording(label.replace("_", " "))
    terms = frozenset(term for name in (*wording.listed, *wording.unlisted) for term in name.terms)
    bases = {basis for _, basis in wording.bases} | {one.name for one in mentions("bases", unit or "")}
    return LabelTerms(terms, frozenset(bases))


class Namer:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.terms = {fact.id: label_of(fact.label or fact.id, fact.unit).terms for fact in facts}
        for fact in facts:
            if fact.revises:
                self.terms[fact.id] = self.terms.get(fact.revises, self.terms[fact.id]) | {"revision"}
        self._known = frozenset().union(*self.terms.values())

    def names_in(self, wording: Wording) -> list[Name]:
        listed = frozenset(term for name in wording.listed for term in name.terms)
        words = [name for name in wording.listed if name.terms]
        words += [name for name in wording.unlisted if name.terms <= self._known]
        joined: list[Name] = []
        for word in sorted(words, key=lambda name: name.tokens.start):
            if joined and self._is_one_name(wording.reading, joined[-1], word):
                last = joined.pop()
                word = Name(range(last.tokens.start, word.tokens.stop), last.terms | word.terms)
            joined.append(word)
        named = (self._with_facts(name, listed) for name in joined)
        return [name for name in named if name.facts or not name.is_loose]

    def _is_one_name(self, reading: ParsedText, first: Name, second: Name) -> bool:
        between = range(first.tokens.stop, second.tokens.start)
        if all(reading.tokens.word(at) in "-/'’" for at in between):
            return True
        if len(between) > WIDEST_GAP or any(
            at in reading.in_quantity or reading.cues(at) - {"joins"} for at in between
        ):
            return False
        if any(reading.tokens.word(at) == ":" or reading.is_word(at, "auxiliary") for at in between):
            return False
        both = first.terms | second.terms
        is_listing = any(map(reading.boundary, between)) and not (first.terms - FAMILIES and second.terms - FAMILIES)
        return not is_listing and any(both <= terms for terms in self.terms.values())

    def _with_facts(self, name: Name, listed: frozenset[str]) -> Name:
        own = name.terms - FAMILIES
        if len(own) == 1 and (stands_for := _STANDS_FOR.get(min(own))):
            ids = [id_ for id_, terms in self.terms.items() if terms & stands_for]
            return name._replace(facts=tuple(ids), is_loose=True)
        if not own:
            wanted = name.terms - {"headline"}
            fitting = [id_ for id_, terms in self.terms.items() if wanted <= terms and terms & FAMILIES]
            fitting += [id_ for id_, terms in self.terms.items() if terms == {"headline"} and "revision" not in wanted]
            fitting = fitting or [id_ for id_, terms in self.terms.items() if name.terms & terms]
            facts = fitting if "revision" in wanted else self._plainest(fitting)
            return name._replace(facts=tuple(facts), is_loose="headline" not in name.terms or not facts)
        # A word that happens to be in some label does not change what a listed name means.
        for wanted in (own, own & listed, (own & self._known) - word_set("notes", "vague_series")):
            if wanted and (fitting := [id_ for id_, terms in self.terms.items() if wanted <= terms]):
                if wanted != own and (own - wanted) & word_set("notes", "narrowing_series"):
                    break
                facts = self._plainest(fitting)
                is_partial = not wanted & listed and 2 * len(wanted) < len(self.terms[facts[0]] - FAMILIES)
                return name._replace(
                    facts=tuple(facts), is_loose=is_partial or own <= word_set("notes", "vague_series")
                )
        parts = [id_ for id_, terms in self.terms.items() if terms - FAMILIES and terms - FAMILIES <= own]
        is_narrowed = bool((own - self._known) & word_set("notes", "narrowing_series"))
        return name._replace(facts=() if is_narrowed else tuple(parts), is_loose=not is_narrowed)

    def _plainest(self, ids: Sequence[str]) -> list[str]:
        """ "Core" is core CPI before it is core goods. A contribution goes with its series."""
        sizes = {id_: len(self.terms[id_] - FAMILIES - word_set("notes", "vague_series")) for id_ in ids}
        return [id_ for id_ in ids if sizes[id_] == min(sizes.values())]
