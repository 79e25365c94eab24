"""Renders JSON-like content as well-formed XML."""

import re
from collections.abc import Iterator
from html import escape
from math import ceil
from typing import Any

from pydantic_core import to_jsonable_python

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")


def to_xml(tag: str, content: Any) -> str:
    return "\n".join(_lines(tag, to_jsonable_python(content, fallback=str), ""))


def rough_tokens(content: Any) -> int:
    """About four bytes to a token, which holds for Russian and Chinese better than a count of characters does."""
    return ceil(len(to_xml("block", content).encode()) / 4)


def _lines(key: str, value: Any, indent: str) -> Iterator[str]:
    tag = key if _NAME.fullmatch(key) else "entry"
    opening = tag if tag == key else f'{tag} key="{escape(_FORBIDDEN.sub("", key))}"'
    if isinstance(value, dict | list) and value:
        children = value.items() if isinstance(value, dict) else ((_singular(tag), item) for item in value)
        yield f"{indent}<{opening}>"
        for name, child in children:
            yield from _lines(name, child, f"{indent} ")
        yield f"{indent}</{tag}>"
    elif value not in (None, [], {}):
        text = str(value).lower() if isinstance(value, bool) else str(value)
        yield f"{indent}<{opening}>{escape(_FORBIDDEN.sub('', text), quote=False)}</{tag}>"


def _singular(tag: str) -> str:
    if tag.endswith("ies"):
        return f"{tag[:-3]}y"
    return tag[:-1] if len(tag) > 1 and tag.endswith("s") and not tag.endswith("ss") else "item"
