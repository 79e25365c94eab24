"""Guards against what a model may add to a sound statement without a number or a name to catch it by."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from refract_graph.policies.drafts import wording
from refract_graph.policies.text import guess_language, russian_analyzer, sentences, stems, words

NEW_SHARE = 0.5
COPIED_SHARE = 0.8

_CLAUSE_END = re.compile(r"[;:—]|, (?:and|but|so|as|because|since|и|а|но|так как|поэтому|потому что|ведь)\b")


def invented_event(text: str, known: frozenset[str]) -> str | None:
    """A clause that reports something as having happened, mostly in words that no evidence has.

    An inference may bring new words, since it looks ahead. A report may not.
    """
    for sentence in sentences(text):
        for clause in () if sentence.text.endswith("?") else _CLAUSE_END.split(sentence.text):
            said = wording.content(clause)
            new = said - known
            if len(new) >= max(2, NEW_SHARE * len(said)) and not wording.said("supposed", clause) and _is_past(clause):
                return clause.strip()
    return None


def _is_past(clause: str) -> bool:
    if guess_language(clause) != "ru":
        return wording.said("happened", clause) is not None
    tags = (russian_analyzer().parse(word.text)[0].tag for word in words(clause))
    return any(tag.tense == "past" and tag.POS in ("VERB", "PRTS") for tag in tags)


def unsourced_words(name: str, text: str, known: frozenset[str]) -> str | None:
    """Words of the lexicon's entry that the evidence does not use itself."""
    return next((found for found in wording.all_said(name, text) if not wording.content(found) <= known), None)


def in_our_name(text: str, products: Sequence[str]) -> str | None:
    """Outside its house view, the institution neither opines nor offers, except a product that a rule allows."""
    said = wording.content(text)
    return None if any(wording.content(name) <= said for name in products) else wording.said("ours", text)


def copied_example(text: str, example: Sequence[str], known: frozenset[str]) -> str | None:
    """A sentence taken from the prompt's example, which is about another client, unless the evidence has its words."""
    for sentence in sentences(text):
        said = stems(sentence.text)
        is_copy = any(SequenceMatcher(None, said, stems(line)).ratio() >= COPIED_SHARE for line in example)
        if is_copy and not wording.content(sentence.text) <= known:
            return sentence.text
    return None
