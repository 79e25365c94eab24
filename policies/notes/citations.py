"""The `[id]` marks of a note."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from refract_graph.policies.notes.structure import line_at
from refract_graph.policies.text import Piece
from refract_graph.state.note_report import Issue
from refract_graph.state.vocabulary import Severity

URL = re.compile(r"(?:https?://|www\.)[^\s<>\"\\)\]]*[\w/]")

_BRACKETS = re.compile(r"\[([^\[\]\n]{1,300})\](?!\(https?:)")
_SHAPED_AS_ID = re.compile(r"(?:[Ff]|[A-Z]{1,3})-[A-Za-z0-9][\w.-]*")


def mark_groups(text: str, known: Collection[str]) -> list[tuple[Piece, list[str]]]:
    """Each pair of brackets that holds ids, with them. Others, such as "[sic]", are prose."""
    groups = []
    for match in _BRACKETS.finditer(text):
        ids = [part for part in re.split(r"[,;\s]+", match[1]) if part]
        if ids and all(name in known or _SHAPED_AS_ID.fullmatch(name) for name in ids):
            groups.append((Piece(match[0], match.start(), match.end()), ids))
    return groups


def cited_ids(text: str, known: Collection[str]) -> list[str]:
    """In order of first use, whether or not they exist."""
    return list(dict.fromkeys(name for _, ids in mark_groups(text, known) for name in ids))


def check_citations(text: str, known: Collection[str]) -> list[Issue]:
    issues: dict[str, Issue] = {}
    for piece, ids in mark_groups(text, known):
        for name in ids:
            if name not in known and name not in issues:
                near = get_close_matches(name.upper(), sorted(known), n=1, cutoff=0.8)
                issues[name] = Issue(
                    validator="citation_integrity",
                    severity="error",
                    code="unknown_fact_id",
                    line=line_at(text, piece.start),
                    context={"found": name, "fact_id": name} | ({"expected": near[0]} if near else {}),
                )
    return list(issues.values())


def check_links(text: str, inputs: str, severity: Severity) -> list[Issue]:
    """The addresses that stand nowhere in the inputs."""
    known = set(URL.findall(inputs))
    return [
        Issue(
            validator="citation_integrity",
            severity=severity,
            code="unknown_link",
            line=line_at(text, match.start()),
            context={"found": match[0]},
        )
        for match in URL.finditer(text)
        if match[0] not in known
    ]
