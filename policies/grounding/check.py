"""The one checker: citations, quotations, numbers, comparisons and words, in that order."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from refract_graph.policies.grounding.citations import Citations
from refract_graph.policies.grounding.comparisons import check_comparisons
from refract_graph.policies.grounding.extraction import figures_of
from refract_graph.policies.grounding.numbers import Report, Sentence, check_numbers
from refract_graph.policies.grounding.quotes import find_quote, keeps_its_sense, quotations, verbatim
from refract_graph.policies.grounding.reading import Reading
from refract_graph.policies.grounding.sources import Source
from refract_graph.policies.grounding.support import check_words
from refract_graph.policies.text import Piece, guess_language
from refract_graph.state.evidence import Evidence, Finding, Span, Verdict
from refract_graph.state.vocabulary import Origin, Outcome

_STRICT = ("fact", "house_view")
_OMISSION = re.compile(r"\.\.\.|…|\[[^\[\]]{0,60}\]")
_EDGES = " \t\r\n.,;:!?"
_QUOTATION_MARKS = ('""', "«»", "“”")
_SHORT = 500
# A batch says the same sentences to client after client, each time against other sources.
_recent = lru_cache(maxsize=256)(Reading)


def check_text(text: str, sources: Sequence[Evidence], origin: Origin = "ai") -> Verdict:
    """Hold a text against the sources that it cites. `[id]` marks narrow the citation; with none, it cites all.

    The verdict is `not_run` when nothing is wrong but code cannot confirm the words of a fact or a house view.
    """
    citations = Citations(text, {evidence.id: Source(evidence) for evidence in sources})
    report = Report(findings=citations.unknown or _citation_faults(citations.cited, origin))
    if not report.findings and not _is_verbatim(citations, origin, report):
        prose = _check_quotations(citations, report)
        _check_sentences(_recent(prose) if len(prose) <= _SHORT else Reading(prose), citations, origin, report)
        backers = {source.id for source in _backing(citations.cited, origin)}
        is_unbacked = not any(span.source_id in backers for span in report.spans)
        if origin == "house_view" and is_unbacked and not (report.findings or report.undecided):
            report.findings.append(Finding(code="house_view_without_research"))
    findings = list({(f.code, f.start, f.end, f.found): f for f in reversed(report.findings)}.values())[::-1]
    outcome: Outcome = "failed" if findings else "not_run" if report.undecided else "passed"
    return Verdict(
        verdict=outcome,
        findings=findings or report.undecided,
        evidence=list({(span.source_id, span.start, span.end): span for span in report.spans}.values()),
        formulas=list(dict.fromkeys(report.formulas)),
    )


def supports(text: str, evidence: Evidence) -> bool:
    """Whether this source alone says it, numbers and words. Marks in the text are ignored."""
    verdict = check_text(Citations(text, {evidence.id: Source(evidence)}).prose, [evidence], "fact")
    return verdict.verdict == "passed" and bool(verdict.evidence)


def _citation_faults(cited: Sequence[Source], origin: Origin) -> list[Finding]:
    if origin == "house_view" and not any(source.evidence.type == "research" for source in cited):
        return [Finding(code="house_view_without_research")]
    return [Finding(code="missing_source")] if origin in ("fact", "computed") and not cited else []


def _backing(sources: Sequence[Source], origin: Origin) -> Sequence[Source]:
    """News cited beside research cannot speak for the house."""
    research = [source for source in sources if source.evidence.type == "research"]
    return research if origin == "house_view" else sources


def _is_verbatim(citations: Citations, origin: Origin, report: Report) -> bool:
    words = citations.prose.strip().rstrip(_EDGES)
    if words[:1] + words[-1:] in _QUOTATION_MARKS:
        words = words[1:-1].rstrip(_EDGES)
    if not words or len(citations.runs_in(0, len(citations.prose))) > 1:
        return False
    for source in _backing(citations.cited, origin):
        if found := verbatim(words, source):
            report.spans.append(source.span(found[0], found[1] + source.text.startswith(".", found[1])))
            return True
    return False


def _check_quotations(citations: Citations, report: Report) -> str:
    """Returns the prose without the quotations that need no further check."""
    prose, kept, done = citations.prose, [], 0
    for quotation in quotations(prose):
        parts = [part for piece in _OMISSION.split(quotation.text) if (part := piece.strip(_EDGES))]
        located = [_locate(part, citations.cited) for part in parts]
        found = [place for place in located if place]
        if len(found) < len(parts):
            report.findings.append(_misquoted(quotation))
            continue
        report.spans += [span for _, span in found]
        if len(found) == 1 and _stands_alone(quotation, prose, *found[0]):
            kept += [prose[done : quotation.start], " " * len(quotation.text)]
            done = quotation.end
    return "".join([*kept, prose[done:]])


def _locate(words: str, sources: Sequence[Source]) -> tuple[Source, Span] | None:
    for source in sources:
        if place := verbatim(words, source):
            return source, source.span(*place)
    for source in sources:
        if piece := find_quote(words, source.text):
            return source, source.span(piece.start, piece.end)
    return None


def _stands_alone(quotation: Piece, prose: str, source: Source, span: Span) -> bool:
    """A quotation that is woven into the writer's sentence is checked with that sentence."""
    before = prose[max(0, quotation.start - 200) : quotation.start - 1].rstrip()
    is_set_off = not before or before[-1] in ":.—" or guess_language(before) != guess_language(quotation.text)
    is_honest = verbatim(span.quote, source) or keeps_its_sense(source, span.start, span.end)
    return is_set_off and bool(is_honest)


def _misquoted(quotation: Piece) -> Finding:
    return Finding(code="quote_not_in_sources", found=quotation.text, start=quotation.start, end=quotation.end)


def _same_sentence(wording: tuple[str, ...], sources: Sequence[Source]) -> Span | None:
    return next(filter(None, (source.sentence_worded(wording) for source in sources)), None)


def _check_sentences(reading: Reading, citations: Citations, origin: Origin, report: Report) -> None:
    figures = defaultdict(list)
    for figure in figures_of(reading):
        figures[figure.sentence].append(figure)
    starts = [0, *(reading.extent(tokens)[0] for tokens in reading.sentences[1:]), len(reading.text)]
    for number, tokens in enumerate(reading.sentences):
        start, end = starts[number], starts[number + 1]
        sources = citations.within(start, end)
        if span := _same_sentence(reading.wording(tokens), _backing(sources, origin)):
            report.spans.append(span)
            continue
        # "The bank writes:" only introduces a quotation that has been found.
        is_frame = reading.text[start:end] != citations.prose[start:end] and len(reading.terms_in(tokens)) <= 5
        strict = origin in _STRICT and not is_frame
        sentence = Sentence(reading, tokens, figures[number], sources, citations.runs_in(start, end), strict)
        faults = len(report.findings)
        held = check_numbers(sentence, report)
        is_borne_out = check_comparisons(sentence, held, report)
        if len(report.findings) == faults:
            confirmed = tokens if is_borne_out else [f.tokens.start for f in figures[number] if f in f.group]
            check_words(sentence, confirmed, report)
