"""The word lists of the note checks."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from refract_graph.policies.datafiles import packaged_yaml


def table(name: str) -> Any:
    return packaged_yaml(Path(__file__).with_name("lexicon.yaml"))[name]


@cache
def pattern(*path: str) -> re.Pattern[str]:
    """Matches any entry of the list at that path, as whole words."""
    entries = table(path[0])
    for key in path[1:]:
        entries = entries[key]
    return re.compile(rf"(?<!\w)(?:{'|'.join(entries)})(?!\w)", re.IGNORECASE)
