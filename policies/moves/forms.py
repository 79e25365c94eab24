"""The grammatical form of a movement word: "rose" is a fact, "to rise" depends on the words around it."""

import re
from typing import Literal

from refract_graph.policies.moves.clauses import Clause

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
BEFORE_VERB = frozenset({"will", "may", "to", "be", "aux", "filler", "not", "article", "figure"})


def form_of(clause: Clause) -> Form:
    row, word = clause.row, clause.movement.text.lower()
    helpers = {token.kind for token in row.between(row.skip(clause.verb - 1, BEFORE_VERB, step=-1) + 1, clause.verb)}
    if helpers & {"will", "may"} or word.startswith(("will ", "could ", "may ", "might ", "would ")):
        return "future"
    if not word.isascii():
        word = max(word.split()[:2], key=len)
        return next((form for form, ending in _RUSSIAN_FORMS if ending.search(word)), "future")
    if helpers & {"to", "be"} or word.startswith("to ") or row.at(clause.verb - 1).text in ("should", "must"):
        return "infinitive"
    if _ENGLISH_PAST.match(word):
        is_attribute = "article" in helpers or word == "unchanged"
        return "present" if is_attribute else "past"
    if _is_noun(clause):
        return "noun"
    if word.split()[0] in _ENGLISH_PAST_OR_PLAIN and (clause.is_verb_first or "aux" in helpers):
        return "past"
    return "infinitive" if word.endswith("ing") and "aux" not in helpers and not _is_adjunct(clause) else "present"


def _is_adjunct(clause: Clause) -> bool:
    """The second verb of "…acted on Thursday, raising rates" and "with oil rising 5%"."""
    return clause.row.kind(clause.row.skip(clause.start - 1, {"place", "article"}, step=-1)) in ("comma", "break")


def _is_noun(clause: Clause) -> bool:
    row = clause.row
    if clause.movement.name == "state" or clause.movement.kind == "figure":
        return False
    if clause.is_verb_first:
        return row.kind(clause.verb + 1) in ("in", "of", "to")
    if row.kind(clause.verb + 1) == "of" or clause.figures.get("by", clause.verb) < clause.verb:
        return True
    last, word = row[clause.subject.end - 1].text.lower(), clause.movement.text.lower()
    is_compound = clause.verb == clause.subject.end and not last.endswith("s")
    has_figure = row.kind(clause.verb + 1) in ("by", "to", "from", "figure")
    # A singular subject's verb ends in s; "rate cuts" and "price rises" are nouns unless a figure follows.
    return is_compound and not has_figure and (not word.endswith("s") or last.endswith(("rate", "price")))
