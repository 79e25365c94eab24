"""The words of a text that carry its subject, for search and for comparing short texts."""

import re
from functools import lru_cache

from refract_graph.policies.text import stem

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_EMPTY_WORDS = """
a about after all also an and any are as at be been before being but by can could did do does for from had has have he
her his how i if in into is it its may me more most my no nor not of on one or our out over s she should so some such t
than that the their them then there these they this those through to until us was we were what when where which while
who why will with would you your
а без более будет будут бы был была были было быть в вам вас во все вы где да для до его ее если есть еще же за и из
или их к как какая какие какой ко когда который ли мы на над нам нас наш наша наше нашей нашему наши не нет но о об он
она они от по под после при про с со так также то только у уже чем что чтобы эта эти это этот я
"""
STOP_WORDS = frozenset(_EMPTY_WORDS.split())
_FORECAST_WORDS = frozenset({"expec", "forec", "end", "year", "ожида", "прогн", "конец", "концу", "года", "году"})


def tokens(text: str) -> list[str]:
    """Lower-case words and numbers, without those that any text holds."""
    found = _TOKEN.findall(text.replace("ё", "е"))
    return [token.lower().replace(",", ".") for token in found if token == "US" or token.lower() not in STOP_WORDS]


def terms(text: str) -> list[str]:
    return [token if token[0].isdigit() else stem(token) for token in tokens(text)]


@lru_cache(maxsize=20_000)
def rough_terms(text: str) -> frozenset[str]:
    """What a view is about, by its words' first letters. This needs no Russian dictionary, which is slow to load."""
    return frozenset(token.removesuffix("s")[:5] for token in tokens(text) if token.isalpha()) - _FORECAST_WORDS
