"""Russian regions, US states and UK regions. A large city stands for the region that it is in."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.lexicon import IGNORED, Lexicon, Mention
from refract_graph.policies.text import guess_language, one_line


class _Region(NamedTuple):
    country: str
    names: list[str]


@cache
def _regions() -> dict[str, _Region]:
    listed = packaged_yaml(Path(__file__).with_name("regions.yaml"))["regions"]
    rows = ((country, line.split(", ")) for country, lines in listed.items() for line in lines.splitlines())
    return {names[0]: _Region(country, names) for country, names in rows}


@cache
def _lexicon() -> Lexicon:
    data = packaged_yaml(Path(__file__).with_name("regions.yaml"))
    terms = {
        key: ",".join(name for name in region.names if name not in data["ambiguous_names"])
        .replace("-", " ")
        .replace(" область", " область|обл")
        for key, region in _regions().items()
    }
    return Lexicon(terms | {IGNORED: data[IGNORED]})


def regions_in(text: str) -> list[Mention]:
    """`name` is the region's key."""
    return _lexicon().find(text)


@lru_cache(maxsize=4096)
def region_key(name: str) -> str:
    """The same for every spelling of a region: its English name, or for one that is not listed, its folded words."""
    folded = one_line(name).casefold().replace("ё", "е")
    for key, region in _regions().items():
        if any(folded == listed.casefold() for listed in region.names):
            return key
    found = regions_in(name.upper())
    return found[0].name if found else folded


def region_name(key: str, language: str | None) -> str:
    """The key itself where the language has no name for the region."""
    names = _regions()[key].names if key in _regions() else []
    return next((name for name in names if guess_language(name) == language), key)


def region_country(name: str) -> str | None:
    region = _regions().get(region_key(name))
    return region.country if region else None
