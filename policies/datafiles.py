"""Reads the lexicons and tables that ship beside the code."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def packaged_yaml(path: Path) -> Any:
    """Parsed once and shared, so callers must not change the result."""
    return yaml.load(path.read_text(encoding="utf-8"), Loader=_Loader)
