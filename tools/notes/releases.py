"""A note's inputs from the release itself."""

import logging
from datetime import date
from pathlib import Path
from typing import Any, get_args
from uuid import uuid4

from refract_graph.policies.notes.periods import ReleasePeriod, period_in
from refract_graph.policies.releases.consensus import fact_for
from refract_graph.policies.releases.document import ReleaseDocument
from refract_graph.policies.releases.proposals import ReleaseReply
from refract_graph.policies.releases.reading import ReadRelease, day_of, read_release
from refract_graph.prompts.notes.release import STEP, inputs_from_release, reading_messages, report_type_of
from refract_graph.state.errors import InputError, ModelError
from refract_graph.state.evidence import Fact
from refract_graph.state.note import BlockInputs, DataPack
from refract_graph.state.release import READING_PREFIX, ReleaseKind, ReleaseRequest
from refract_graph.tools.context import Services
from refract_graph.tools.llm.scope import model_scope
from refract_graph.tools.notes.release_files import from_text, read_release_file
from refract_graph.tools.store import runs

STORED_NOTES_SEARCHED = 2000
# No month has added or lost this many thousands, bar one, so such a figure counts single jobs.
_IN_UNITS_FROM = 5000

logger = logging.getLogger(__name__)


def read_inputs(services: Services, request: ReleaseRequest, as_of: str | None, language: str) -> BlockInputs:
    if request.kind not in (None, *get_args(ReleaseKind)):
        raise InputError(f"Unknown kind of release {request.kind!r}. Use: {', '.join(get_args(ReleaseKind))}.")
    day, period = _as_of(as_of)
    document, before = read_release_file(request.release, day)
    release = read_release(document, request.kind, period)
    if period and release.period not in (None, period):
        raise InputError(f"The release is about {release.period}, but --as-of says {period}.")
    if not request.builtin and not release.lacks_year:
        _ask_model(services, release)
    if not (release.figures or release.decision):
        raise InputError(_nothing_read(release, request.release))
    if request.previous is not None:
        _compare(release, read_release_file(request.previous)[0])
    elif release.decision and (before := before or _last_stored(services, release)):
        release.compare_with(before, is_given=False)
    return inputs_from_release(release, language)


def with_consensus(pack: DataPack, table: DataPack) -> DataPack:
    """A table adds the consensus, a prior that the release lacks, and facts of its own. The release's figures stand."""
    rows = {row["id"]: dict(row) for row in pack.payload["facts"]}
    kind = pack.release.kind if pack.release else None
    for row, given in zip(table.payload["facts"], table.facts, strict=True):
        own = fact_for(given, pack.facts, kind)
        if own:
            rows[own.id] |= _added(own, given)
        elif given.consensus is not None and given.actual is None:
            raise InputError(
                f"The release gave no fact for {given.label or given.id}, which has a consensus. Give its actual "
                f"figure too, or one of these ids: {', '.join(rows)}."
            )
        elif not (given.revises and any(fact.revises for fact in pack.facts)):
            rows[given.id] = row
    return DataPack(payload=table.payload | pack.payload | {"facts": list(rows.values())})


def _added(own: Fact, given: Fact) -> dict[str, Any]:
    name, period = given.label or given.id, period_in(given.period or "")
    if period and own.period and str(period) != own.period:
        raise InputError(f"The table gives {name} for {period}, but the release is about {own.period}.")
    if given.unit and given.unit.lower() != own.unit:
        raise InputError(f"The table gives {name} in {given.unit}. Give it in {own.unit}, as the release's fact is.")
    figures = given.model_dump(
        include={"actual", "consensus", "prior", "consensus_low", "prior_low"}, exclude_none=True
    )
    if own.unit == "k" and not given.unit and any(abs(value) >= _IN_UNITS_FROM for value in figures.values()):
        figures = {key: value / 1000 for key, value in figures.items()}
    if (actual := figures.pop("actual", own.actual)) != own.actual:
        raise InputError(f"The table gives {name} as {actual:g}, but the release says, at {own.place}: “{own.quote}”")
    return {key: value for key, value in figures.items() if own.prior is None or not key.startswith("prior")}


def _as_of(text: str | None) -> tuple[date | None, ReleasePeriod | None]:
    if not text:
        return None, None
    try:
        return date.fromisoformat(text), None
    except ValueError:
        if period := period_in(text):
            return None, period
    raise InputError(f"{text!r} names no day, month or quarter. Write it as 2025-12-10, 2025-11 or 2025-Q4.")


def _ask_model(services: Services, release: ReadRelease) -> None:
    """No run exists yet, so the exchange waits under an id of its own for `records.adopt_reading`."""
    if not (services.models and services.models.serves(STEP)):
        return
    filed_under = f"{READING_PREFIX}{uuid4().hex}"
    with model_scope(filed_under) as calls:
        try:
            release.add_proposals(services.models.ask(STEP, reading_messages(release), ReleaseReply))
        except ModelError as error:
            release.reading.stands_in = str(error)
            logger.warning("The model did not read the release, so code alone did. %s", error)
    release.reading.filed_under, release.reading.calls = filed_under, calls


def _nothing_read(release: ReadRelease, given: Path | str) -> str:
    name = given if isinstance(given, Path) else "The release"
    if release.lacks_year:
        return f"{name} does not say which year it is about. Give its period, as in --as-of 2025-11 or --as-of 2025-Q3."
    left = "".join(f"\n  {item.place}: {item.text}" for item in release.left()[:5])
    cause = "gives no figure that code is sure of"
    if release.reading.kind is None:
        cause = "does not open as a release on consumer prices, jobs or GDP does, and sets no policy rate"
    remedy = "Name its kind with --release-kind, set up a model, or give the figures with --facts alone."
    return f"{name} {cause}. {remedy}{f' These were left:{left}' if left else ''}"


def _compare(release: ReadRelease, previous: ReleaseDocument) -> None:
    earlier, today, before = read_release(previous).reading, release.reading.day, day_of(previous)
    if not release.decision:
        raise InputError("--previous compares a central bank's statements, and this release is no decision.")
    if earlier.kind != "decision" or earlier.publisher != release.reading.publisher:
        raise InputError("The previous statement is not a rate decision of the same central bank.")
    if today and before and before >= today:
        raise InputError(f"The previous statement is of {before}, which is not before this one, of {today}.")
    release.compare_with(previous, is_given=True)


def _last_stored(services: Services, release: ReadRelease) -> ReleaseDocument | None:
    """The same bank's latest statement before this one. For an undated one, the last other that was stored."""
    today, prefix = release.reading.day, f"{report_type_of(release)}_"
    notes = (
        runs.summaries(services.store, kind="note", limit=STORED_NOTES_SEARCHED) if release.reading.publisher else []
    )
    notes = [note for note in notes if (note.event_id or "").startswith(prefix)]
    if today:
        notes = [note for note in notes if (note.event_id or "") < f"{prefix}{today:%Y_%m_%d}"]
        notes.sort(key=lambda note: note.event_id or "", reverse=True)
    for note in notes:
        result = runs.get(services.store, note.run_id).result
        stored = BlockInputs.model_validate(result["job"]["inputs"]).release if result else None
        if stored and stored.statement and (today or stored.statement.split() != release.reading.statement.split()):
            return from_text(stored.statement, stored.day)
    return None
