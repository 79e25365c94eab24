"""The `[id]` marks of a text, and which of them speak for each place in it."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from refract_graph.policies.grounding.sources import Source
from refract_graph.state.evidence import Finding

_BRACKETS = re.compile(r"\[([^\[\]\n]{1,400})\](?!\()")
# Tells a mistyped id from an aside such as [sic] or [the bank].
_LIKE_AN_ID = re.compile(r"(?=.*[\d_-])[\w.:#/-]+|[A-Z]")
_ADDRESS = re.compile(r"https?://[^\s<>()\"»]*[\w/]")
_BETWEEN_MARKS = re.compile(r"[\s,;]*")


class Run(NamedTuple):
    """Marks that stand together."""

    start: int
    end: int
    sources: list[Source]


class Citations:
    def __init__(self, text: str, sources: Mapping[str, Source]) -> None:
        self.unknown: list[Finding] = []
        self._runs: list[Run] = []
        pieces, done = [], 0
        for match in _BRACKETS.finditer(text):
            ids = [match[1]] if match[1] in sources else [part.strip() for part in re.split("[,;]", match[1])]
            is_mark = all(name in sources or _LIKE_AN_ID.fullmatch(name) for name in ids)
            if is_mark or any(name in sources for name in ids):
                self._add(text, match, ids, sources)
                pieces += [text[done : match.start()], " " * len(match[0])]
                done = match.end()
        # Marks and web addresses are blanked, so offsets into the text hold.
        self.prose = _ADDRESS.sub(lambda match: " " * len(match[0]), "".join([*pieces, text[done:]]))
        self._starts = [run.start for run in self._runs]
        self.cited = _merged(self._runs) if self._runs else list(sources.values())

    def _add(self, text: str, match: re.Match[str], ids: list[str], sources: Mapping[str, Source]) -> None:
        self.unknown += [
            Finding(code="unknown_source", found=name, start=match.start(), end=match.end(), source_id=name)
            for name in ids
            if name not in sources
        ]
        run = Run(match.start(), match.end(), [sources[name] for name in ids if name in sources])
        if self._runs and _BETWEEN_MARKS.fullmatch(text, self._runs[-1].end, run.start):
            earlier = self._runs.pop()
            earlier.sources.extend(run.sources)
            run = earlier._replace(end=run.end)
        self._runs.append(run)

    def runs_in(self, start: int, end: int) -> list[Run]:
        return self._runs[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def within(self, start: int, end: int) -> list[Source]:
        """What a sentence cites. One without marks leans on all that the text cites."""
        runs = self.runs_in(start, end)
        return _merged(runs) if runs else self.cited


def _merged(runs: list[Run]) -> list[Source]:
    return list(dict.fromkeys(source for run in runs for source in run.sources))
