"""The lexicon of questions."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.text import guess_language, stem, words
from refract_graph.state.chat import Topic

_LEXICON = Path(__file__).with_name("cues.yaml")


def _lexicon() -> Any:
    return packaged_yaml(_LEXICON)


@cache
def cue(name: str) -> re.Pattern[str]:
    patterns = _lexicon()["topics"].get(name) or _lexicon()[name]
    return re.compile("|".join(rf"(?<!\w)(?:{item})" for item in patterns), re.IGNORECASE)


def topics_in(question: str) -> list[Topic]:
    return [topic for topic in _lexicon()["topics"] if cue(topic).search(question)]


def cue_terms(topic: Topic, question: str) -> set[str]:
    """The words in which a cue ends, such as "based" or "источники". They say how it asks, not about what."""
    ends = [match.end() for match in cue(topic).finditer(question)]
    return {stem(word.text) for word in words(question) if any(word.start < end <= word.end for end in ends)}


@cache
def _listed(name: str, language: str | None) -> frozenset[str]:
    """Only one language's words are stemmed, so that English never loads the Russian dictionary."""
    own = [word for word in _lexicon()[name].split() if guess_language(word) == language]
    return frozenset([*own, *map(stem, own)])


def is_listed(name: str, term: str) -> bool:
    return term in _listed(name, guess_language(term))


def terms(text: str, *without: str) -> set[str]:
    """The stems that say what a text is about, apart from the words that the cues `without` match."""
    for name in without:
        text = cue(name).sub(" ", text)
    found = (stem(word.text) for word in words(text) if not is_listed("filler", word.text.lower()))
    return {term for term in found if not is_listed("filler", term)}
