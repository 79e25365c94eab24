"""The lexicons of cues, built once for each language."""

from functools import cache
from pathlib import Path
from typing import Any

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.lexicon import IGNORED, Lexicon
from refract_graph.state.vocabulary import Language

HINT = "?"
_SIGNALS = (
    "market",
    "currency_move",
    "notice",
    "tentative",
    "striking",
    "decided",
    "resolved",
    "business",
    "origin",
    "worldwide",
    "comparison",
)


def _data(language: Language) -> Any:
    return packaged_yaml(Path(__file__).with_name(f"{language}.yaml"))


@cache
def topics(language: Language) -> Lexicon:
    """Labelled by factor or event type. A hint's label ends in `HINT`."""
    data = _data(language)
    entries = data["types"] | {IGNORED: data[IGNORED]}
    for factor, terms in data["factors"].items():
        entries |= {factor: terms["sure"], factor + HINT: terms["hint"]}
    return Lexicon(entries, data["classes"])


@cache
def leanings(language: Language) -> Lexicon:
    data = _data(language)
    return Lexicon(data["leanings"] | {IGNORED: data[IGNORED]}, data["classes"])


@cache
def signals(language: Language) -> Lexicon:
    data = _data(language)
    return Lexicon({name: data[name] for name in _SIGNALS}, data["classes"])


@cache
def institutions(language: Language) -> Lexicon:
    return Lexicon(_data(language)["institutions"])


@cache
def tax_regimes(language: Language) -> Lexicon:
    return Lexicon(_data(language)["tax_regimes"])
