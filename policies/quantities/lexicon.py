"""The parser's word lists, read once."""

from functools import cache
from pathlib import Path
from typing import Any

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.policies.quantities.tokens import Phrases, listed


@cache
def table(name: str) -> Phrases[Any]:
    return Phrases(listed(packaged_yaml(Path(__file__).with_name("lexicon.yaml"))[name]))
