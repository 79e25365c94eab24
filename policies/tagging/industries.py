"""NACE divisions, trade groups and sections."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.lexicon import Lexicon, Mention

_DIVISION = re.compile(r"\s*[A-Ua-u]?\s?(\d(?=\.|\s*$)|\d\d)")


def _data() -> Any:
    return packaged_yaml(Path(__file__).with_name("industries.yaml"))


@cache
def _lexicon() -> Lexicon:
    return Lexicon(_data()["terms"], _data()["classes"])


@cache
def _sections() -> dict[int, str]:
    spans = {section: [int(end) for end in span.split("-")] for section, span in _data()["sections"].items()}
    return {division: section for section, (first, last) in spans.items() for division in range(first, last + 1)}


def industries_in(text: str) -> list[Mention]:
    """`name` is a division (41), a trade group (46.7) or, where the text is no more exact, a section (C)."""
    return _lexicon().find(text)


def section_of(code: str) -> str | None:
    """G for 46.73, 4673 or G46; None for a code that NACE does not have."""
    division = _DIVISION.match(code)
    return _sections().get(int(division[1])) if division else None
