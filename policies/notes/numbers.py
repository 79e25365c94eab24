"""Numeric grounding. The checker matches the numbers; this decides which sources may speak for each of them."""

import re
from collections.abc import Iterator, Sequence

from refract_graph.policies.grounding import check_text
from refract_graph.policies.notes.citations import cited_ids
from refract_graph.policies.notes.lexicon import pattern
from refract_graph.policies.notes.periods import period_in
from refract_graph.policies.notes.statements import Statement, statements_in
from refract_graph.policies.quantities import parse
from refract_graph.policies.text import guess_language, stem, words
from refract_graph.state.evidence import Evidence, Finding
from refract_graph.state.note_report import Issue
from refract_graph.state.vocabulary import Severity

VALIDATOR = "numeric_grounding"
# A mark this close behind a number is that number's own.
ATTACHED_WITHIN = 12
SHORTEST_TELLING_WORD = 3

_MARK = re.compile(r"\[[^\[\]]*\]")
_CLAUSE_END = re.compile(r"[;\[\]，；]|,(?!\d)")
_CUES = {"house_view": "house_cues", "framework": "framework_cues"}


def check_numbers(body: str, ledger: Sequence[Evidence], *, must_cite: bool) -> tuple[list[Issue], bool]:
    """The issues, and whether all of the text was in a language that the checker reads."""
    grounds = _Grounds(ledger, must_cite)
    statements = list(statements_in(body, grounds.by_id))
    issues = [*_check_title(body, grounds.brief), *(issue for item in statements for issue in grounds.check(item))]
    unread = next((item for item in statements if _is_foreign(item.text)), None)
    if unread:
        issues.append(Issue(validator=VALIDATOR, severity="info", code="not_checked", line=unread.line))
    return issues, unread is None


def _is_foreign(text: str) -> bool:
    prose = _MARK.sub("", text)
    return guess_language(prose) is None and any(char.isalpha() and ord(char) > 0x52F for char in prose)


class _Grounds:
    def __init__(self, ledger: Sequence[Evidence], must_cite: bool) -> None:
        self.by_id = {entry.id: entry for entry in ledger}
        self.brief = [entry for entry in ledger if entry.source_id == "brief"]
        self._data = [entry for entry in ledger if entry.source_id in ("fact", "data")]
        self._own = [entry for entry in ledger if entry.source_id in _CUES]
        self._must_cite = must_cite

    def check(self, statement: Statement) -> Iterator[Issue]:
        text, ids = statement.text, cited_ids(statement.text, self.by_id)
        if any(name not in self.by_id for name in ids):
            return  # Citation integrity reports the id, and nothing can be held against it.
        prose = _MARK.sub(lambda match: " " * len(match[0]), text)
        for finding in _faults(text, self._entries(ids) or self._data + self.brief):
            is_marked = "[" in text[finding.end :]
            if not self._is_the_desks_own(finding, text, prose) and (ids or finding.code == "contradiction"):
                if is_marked or finding.code == "contradiction":
                    yield self._issue("value_mismatch", statement, finding, ids)
                else:
                    yield from self._unmarked(statement, finding, prose)
        if not ids:
            for finding in _faults(prose, self._entries(statement.nearby) + self.brief):
                if finding.code != "contradiction" and not self._is_the_desks_own(finding, text, prose):
                    yield from self._unmarked(statement, finding, prose)

    def _unmarked(self, statement: Statement, finding: Finding, prose: str) -> Iterator[Issue]:
        """For a figure that no mark follows. One that its paragraph has cited need not be cited again."""
        if finding.code == "quote_not_in_sources":
            return
        nearby = self._entries(statement.nearby)
        if nearby and not _same(finding, _faults(prose, nearby)):
            return
        wrong = _same(finding, _faults(prose, self._data + self.brief))
        if _is_date(finding, prose):
            if wrong:
                severity: Severity = "error" if _names_the_release(finding, prose, self.brief) else "warning"
                yield self._issue("value_mismatch", statement, wrong, [], severity)
        elif self._must_cite and not (wrong and "[" in statement.text):
            matching = [] if wrong else [e.id for e in self._data if not _same(finding, _faults(prose, [e]))]
            issue = self._issue("uncited_number", statement, wrong or finding, [])
            issue.context |= {"matches": matching[:3]}
            if not wrong:
                issue.context = {key: issue.context[key] for key in ("found", "sentence", "matches")}
            yield issue
        elif wrong:
            yield self._issue("value_mismatch", statement, wrong, cited_ids(statement.text, self.by_id))

    def _is_the_desks_own(self, finding: Finding, text: str, prose: str) -> bool:
        """A figure of the house view, the framework or the brief needs no mark, but must be used as theirs."""
        start, end = finding.start or 0, finding.end or 0
        if finding.reason == "comparison":
            return False
        if _is_date(finding, prose) and any(q.period and q.period.day for q in parse(finding.found or "")):
            return not _same(finding, _faults(prose, self.brief + self._own))
        following = text.find("[", end)
        if 0 <= following - end <= ATTACHED_WITHIN and following >= 0:
            return False
        clause = _CLAUSE_END.split(text[:start])[-1] + text[start:end] + _CLAUSE_END.split(text[end:])[0]
        is_last_before_mark = following >= 0 and not re.search(r"\d", text[end:following])
        for entry in self._own:
            cues = pattern(_CUES[entry.source_id or ""])
            is_about_it = cues.search(prose) or (not entry.id.startswith("FW-RULE") and _overlap(clause, entry.text))
            if (cues.search(clause) or (is_about_it and not is_last_before_mark)) and not _same(
                finding, _faults(prose, [entry])
            ):
                return True
        return False

    def _entries(self, ids: Sequence[str]) -> list[Evidence]:
        return [self.by_id[name] for name in ids if name in self.by_id]

    def _issue(
        self, code: str, statement: Statement, finding: Finding, ids: Sequence[str], severity: Severity = "error"
    ) -> Issue:
        meant = [finding.source_id] if finding.source_id in self.by_id else list(ids)[:3]
        context = {
            "found": finding.found,
            "expected": finding.expected,
            "reason": finding.reason or finding.code,
            "fact_ids": [name for name in meant if name != "BRIEF"],
            "sentence": " ".join(statement.text.split()),
            "finding": finding.model_dump(),
        }
        line = statement.line + statement.text.count("\n", 0, finding.start)
        return Issue(validator=VALIDATOR, severity=severity, code=code, line=line, context=context)


def _faults(text: str, sources: Sequence[Evidence]) -> list[Finding]:
    """Quotation marks are blanked: a desk writes "sticky" without quoting anyone, and numbers are checked either way."""
    plain = re.sub(r'[\n"“”«»]', " ", text)
    return [finding for finding in check_text(plain, sources).findings if finding.severity == "error"]


def _same(finding: Finding, others: Sequence[Finding]) -> Finding | None:
    return next((other for other in others if other.start == finding.start), None)


def _is_date(finding: Finding, text: str) -> bool:
    return any(item.start == finding.start and item.kind in ("date", "time") for item in parse(text))


def _telling(text: str) -> set[str]:
    skipped = pattern("dangling")
    return {stem(w.text) for w in words(text) if len(w.text) >= SHORTEST_TELLING_WORD and not skipped.fullmatch(w.text)}


def _overlap(clause: str, text: str) -> bool:
    return bool(_telling(clause) & _telling(text))


def _names_the_release(finding: Finding, text: str, brief: Sequence[Evidence]) -> bool:
    """Whether a month stands beside a word of the release's name, as in "February CPI"."""
    beside = [*text[: finding.start].split()[-2:], *text[finding.end :].split()[:1]]
    name = " ".join(entry.text.partition("\n")[0] for entry in brief)
    is_day = any(item.period and item.period.day for item in parse(finding.found or ""))
    return not is_day and _overlap(" ".join(beside), name)


def _check_title(body: str, brief: Sequence[Evidence]) -> Iterator[Issue]:
    title = re.search(r"^# +(.+)$", body, re.MULTILINE)
    name = brief[0].text.partition("\n")[0] if brief else ""
    if not title or not (period := period_in(name)) or period.length != 1:
        return
    dates = [item for item in parse(title[1]) if item.period and item.period.month and not item.period.day]
    if any(item.period and item.period.month == period.month for item in dates):
        return
    for item in dates:
        if _names_the_release(Finding(code="", found=item.text, start=item.start, end=item.end), title[1], brief):
            context = {"found": item.text, "expected": str(period), "reason": "title"}
            line = body.count("\n", 0, title.start()) + 1
            yield Issue(validator=VALIDATOR, severity="error", code="value_mismatch", line=line, context=context)
