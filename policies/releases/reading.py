"""All that is read in one release."""

from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from textwrap import shorten

from refract_graph.policies.notes.periods import ReleasePeriod, period_in
from refract_graph.policies.reading.quotes import NotVerifiedError, QuotableStory
from refract_graph.policies.releases.catalog import CATALOG, area_of, publisher_in
from refract_graph.policies.releases.decisions import StatedDecision, decision_in
from refract_graph.policies.releases.document import ReleaseDocument
from refract_graph.policies.releases.estimates import revised_estimates
from refract_graph.policies.releases.figures import (
    ReleaseFigure,
    figures_of,
    has_figure,
    head_of,
    kind_of,
    period_of,
    stated_in,
)
from refract_graph.policies.releases.proposals import MAX_PROPOSALS, ProposalChecker, ReleaseReply
from refract_graph.policies.releases.remarks import leading_component, remarks_in
from refract_graph.policies.releases.terms import plain
from refract_graph.policies.releases.wording import changes_between
from refract_graph.policies.text.dates import day_in
from refract_graph.policies.text.quantities import parse
from refract_graph.state.release import LeftOut, ReleaseReading

MAX_LEFT = 200
LONGEST_LEFT = 300
# Scheduled meetings are this far apart. Over a longer gap, one may have been missed.
FEWEST_DAYS_BETWEEN_MEETINGS, MOST_DAYS_BETWEEN_MEETINGS = 30, 65
# A larger step suggests an emergency meeting, with a scheduled one in between that the store may lack.
LARGEST_USUAL_STEP = Decimal("0.75")


@dataclass
class ReadRelease:
    document: ReleaseDocument
    reading: ReleaseReading
    period: ReleasePeriod | None = None
    figures: list[ReleaseFigure] = field(default_factory=list)
    decision: StatedDecision | None = None
    led_by: str | None = None
    lacks_year: bool = False

    def add_proposals(self, reply: ReleaseReply) -> None:
        """Code's own reading stands wherever there is one."""
        if self.period is None and not self.decision and reply.period:
            stated = [item.period for item in parse(plain(self.document.text)) if item.period]
            named, day = period_in(reply.period), self.reading.day
            self.period = next((named for item in stated[:20] if period_of([item], self.document, day) == named), None)
        story, reading = QuotableStory(self.document.text), self.reading
        checker = ProposalChecker(self.document, story, reading.kind, reading.publisher, self.period)
        for proposal in reply.facts[:MAX_PROPOSALS]:
            try:
                self._add(checker.verified(proposal))
            except NotVerifiedError as error:
                text = f"{proposal.label[:80]}, {proposal.actual[:20]}: {proposal.quote[:LONGEST_LEFT]}"
                reading.refused.append(LeftOut(text=text, reason=str(error)))
        reading.read_by = "model"

    def compare_with(self, previous: ReleaseDocument, *, is_given: bool) -> None:
        """A statement that the analyst gave is taken for the last one, unless its date says otherwise."""
        before, today = day_of(previous), self.reading.day
        self.reading.changes, self.reading.previous_day = changes_between(previous, self.document), before
        gap = (today - before).days if today and before else None
        is_the_last = is_given if gap is None else 0 < gap <= MOST_DAYS_BETWEEN_MEETINGS
        is_sure = is_given or (gap is not None and gap < FEWEST_DAYS_BETWEEN_MEETINGS)
        if self.decision and is_the_last and (last := decision_in(previous)):
            self.decision = self.decision.after(last, None if is_sure else LARGEST_USUAL_STEP)

    def left(self) -> list[LeftOut]:
        """The sentences with a figure that gave no fact."""
        used = {sentence.text for figure in self.figures for sentence in (*figure.sentences, *figure.repeated_in)}
        used |= {sentence.text for sentence in self.decision.sentences} if self.decision else set()
        return [
            LeftOut(text=shorten(text, LONGEST_LEFT, placeholder="…"), place=place, reason="not_taken")
            for text, place, _ in self.document.sentences
            if text not in used and has_figure(text)
        ][:MAX_LEFT]

    def _add(self, found: ReleaseFigure) -> None:
        for figure in self.figures:
            if figure.id == found.id and figure.actual != found.actual:
                raise NotVerifiedError("differs_from_code")
            is_repeat = (figure.actual, figure.measure) == (found.actual, found.measure)
            if figure.id == found.id or (
                is_repeat and not figure.is_from_model and found.sentences[0] in figure.sentences
            ):
                return
        if not (self.decision and found.sentences[0] in self.decision.sentences):
            self.figures.append(found)


def day_of(document: ReleaseDocument) -> date | None:
    """As the file states it, else the first date above the text or in the decision's own sentence."""
    if document.day:
        return document.day
    decision = decision_in(document)
    lines = [item.text for item in document.sentences[:8] if not item.text.endswith(".")] if decision else []
    places = [*lines, decision.sentences[0].text] if decision else [head_of(document)]
    return next(filter(None, map(day_in, places)), None)


def read_release(document: ReleaseDocument, kind: str | None = None, as_of: ReleasePeriod | None = None) -> ReadRelease:
    """`kind` and `as_of` are the analyst's word for what the text does not settle."""
    day = day_of(document)
    document, about = replace(document, day=day), f"{document.about}\n{document.whole[:200_000]}"
    office = publisher_in(about, "offices")
    if kind in (None, "decision") and (decision := decision_in(document)):
        bank = publisher_in(decision.sentences[0].text, "banks") or publisher_in(about, "banks")
        remarks = list(remarks_in(document, of_decision=True))
        reading = ReleaseReading(kind="decision", publisher=bank, day=day, remarks=remarks, statement=document.text)
        return ReadRelease(document, reading, decision=decision)
    kind, remarks = kind or kind_of(document, office), list(remarks_in(document, of_decision=False))
    reading = ReleaseReading.model_validate({"kind": kind, "publisher": office, "day": day, "remarks": remarks})
    if kind is None or kind not in CATALOG["kinds"]:
        return ReadRelease(document, reading, as_of)
    stated = stated_in(document, kind, office)
    opens = CATALOG["kinds"][kind]["opens"]
    named = [item.period for _, item in stated if item.period and item.subject in opens and not item.is_revision]
    period = period_of(named, document, day) or as_of
    if period is None:
        return ReadRelease(document, reading, lacks_year=bool(stated))
    figures = figures_of(stated, kind, period)
    if kind == "gdp":
        figures += list(revised_estimates(document.sentences, figures, area_of(office)))
    return ReadRelease(document, reading, period, figures, led_by=leading_component(document.sentences, figures))
