"""The checker's word lists, read once."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.quantities.tokens import Phrases, listed

_FOLDER = Path(__file__).parent


class Concept(NamedTuple):
    """An entry of the glossary."""

    name: str
    facet: str
    parents: frozenset[str]

    @property
    def term(self) -> str:
        return f"@{self.name}"

    def is_a(self, *names: str) -> bool:
        return self.name in names or not self.parents.isdisjoint(names)

    def is_kin(self, other: "Concept") -> bool:
        return self.is_a(other.name) or other.is_a(self.name)


@cache
def glossary() -> Phrases[Concept]:
    lines = {}
    for facet, entries in packaged_yaml(_FOLDER / "glossary.yaml").items():
        for key, phrases in entries.items():
            name, _, parents = key.partition(" < ")
            lines[Concept(name, facet, frozenset(parents.split()))] = phrases
    return Phrases(listed(lines))


@cache
def cues() -> Phrases[str]:
    return Phrases(listed(packaged_yaml(_FOLDER / "cues.yaml")))


@cache
def stopwords() -> frozenset[str]:
    return frozenset(" ".join(packaged_yaml(_FOLDER / "stopwords.yaml").values()).split())
