"""Turns what was read in a release into a note's inputs."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, time
from typing import Any

from refract_graph.policies.notes.metrics import difference
from refract_graph.policies.releases.catalog import CATALOG, area_of, fact_id
from refract_graph.policies.releases.decisions import StatedDecision
from refract_graph.policies.releases.document import ReleaseSentence
from refract_graph.policies.releases.figures import ReleaseFigure
from refract_graph.policies.releases.proposals import MAX_PROPOSALS
from refract_graph.policies.releases.reading import ReadRelease
from refract_graph.prompts.catalog import entry, render
from refract_graph.prompts.formats import capitalised, day
from refract_graph.prompts.notes.values import period_name, say, say_of_release
from refract_graph.state.base import now
from refract_graph.state.note import BlockInputs, Brief, DataPack
from refract_graph.state.vocabulary import DEFAULT_LANGUAGE

STEP = "read_release"
RATE_ID = "F-RATE"

Row = dict[str, Any]

_MEASURES = ("yoy", "annualised", "qoq", "mom", "3m", None)


def reading_messages(release: ReadRelease) -> list[tuple[str, str]]:
    taken = [f"{item.subject.replace('_', ' ')} {item.measure or ''}: {item.actual:g}" for item in release.figures]
    return [
        ("system", render(DEFAULT_LANGUAGE, STEP, most=MAX_PROPOSALS, taken=taken)),
        ("user", release.document.text),
    ]


def inputs_from_release(release: ReadRelease, language: str) -> BlockInputs:
    reading = release.reading.model_copy(update={"left": release.left()})
    rows = [_decision(release.decision, reading.publisher, language)] if release.decision else []
    rows += _statistics(release, language)
    source = entry(language, f"releases.publishers.{reading.publisher}")
    facts = [{key: value for key, value in (row | {"source": source}).items() if value is not None} for row in rows]
    payload = {"facts": facts, "release": reading.model_dump(mode="json")}
    return BlockInputs(brief=_brief(release, language), data_pack=DataPack(payload=payload))


def report_type_of(release: ReadRelease) -> str:
    """Such as us_cpi or uk_rates, which name a framework and a house view."""
    kind = {"decision": "rates", None: "release"}.get(release.reading.kind, release.reading.kind)
    return "_".join(filter(None, (area_of(release.reading.publisher), kind)))


def _brief(release: ReadRelease, language: str) -> Brief:
    reading, report_type = release.reading, report_type_of(release)
    area = entry(language, f"releases.areas.{area_of(reading.publisher)}") or ""
    bank = entry(language, f"releases.publishers.{reading.publisher}") or say_of_release(language, "banks.other")
    name = capitalised(say_of_release(language, f"events.{reading.kind or 'other'}", area=area, bank=bank))
    when = release.period or (reading.day if release.decision else None)
    if when:
        said = period_name(release.period, language) if release.period else day(reading.day or now(), language)
        name = say(language, "series.event", name=name, period=said)
    values = {
        "event_id": f"{report_type}_{when or 'undated'}".replace("-", "_").lower(),
        "event_name": name,
        "release_time": datetime.combine(reading.day, time(), UTC) if reading.day else now(),
        "report_type": report_type,
    }
    return Brief.model_validate(values | ({} if reading.day else {"release_time_is_known": False}))


def _quoted(sentences: Sequence[ReleaseSentence]) -> Row:
    places = dict.fromkeys(sentence.place for sentence in sentences)
    return {"quote": " … ".join(sentence.text for sentence in sentences), "place": ", ".join(places)}


def _decision(decision: StatedDecision, publisher: str | None, language: str) -> Row:
    label = capitalised(say_of_release(language, f"rates.{publisher or 'other'}"))
    row: Row = {"id": RATE_ID, "label": label, "unit": "%", "places": "2", "decision": decision.action}
    for suffix, level in (("", decision.level), ("_low", decision.low)):
        if level is not None:
            row[f"actual{suffix}"] = float(level)
            row[f"prior{suffix}"] = None if decision.change is None else float(level - decision.change)
    row |= {"bank": publisher or "other", "sized_by_previous": decision.is_sized_by_previous or None}
    return row | _quoted(decision.sentences)


def _statistics(release: ReadRelease, language: str) -> list[Row]:
    kind = release.reading.kind or ""
    main = list(CATALOG["kinds"].get(kind, {}).get("main", ()))
    subjects = list(entry(DEFAULT_LANGUAGE, "releases.names"))

    def order(item: ReleaseFigure) -> tuple[float, ...]:
        """Main figures by basis, then the component that led, then the others in their list's order or by size."""
        basis = _MEASURES.index(item.measure) if kind == "cpi" else 0
        if item.subject in main:
            return 0, bool(item.revises), basis, main.index(item.subject)
        if _tier(item, main, release) == 3:
            return 2, item.measure == "yoy", -abs(item.actual)
        if item.subject not in subjects:
            return (1, 2)
        return 1, item.id != release.led_by, -abs(item.actual) if item.unit == "k" else subjects.index(item.subject)

    figures = sorted(release.figures, key=order)
    rows = {item.id: _statistic(item, language) | {"tier": _tier(item, main, release)} for item in figures}
    for item in figures:
        if not item.revises and (other := CATALOG["compared"].get(item.subject)):
            rows[item.id] |= {"compared_with": fact_id(kind, other, item.measure), "subject": item.subject}
        if item.revises in rows and release.period and item.period == release.period.shifted(-1):
            rows[item.revises]["prior"] = item.actual
    if release.led_by:
        rows[release.led_by]["led"] = True
    return [*rows.values(), *_from_revisions(list(rows.values()), language)]


def _tier(item: ReleaseFigure, main: Sequence[str], release: ReadRelease) -> int:
    if item.subject in main or (release.reading.kind is None and item in release.figures[:4]):
        return 1
    # Code knows the large components of consumer prices, so what a model adds there is a detail.
    is_detail = item.subject in CATALOG["details"] or (item.is_from_model and release.reading.kind == "cpi")
    return 3 if is_detail and item.id != release.led_by else 2


def _statistic(item: ReleaseFigure, language: str) -> Row:
    name = entry(language, "releases.names").get(item.subject, item.subject)
    if item.measure == "3m":
        name = say_of_release(language, "three_months", name=name)
    elif item.measure:
        parts = ("qoq", "ann") if item.measure == "annualised" else (item.measure,)
        name = " ".join([name, *(say(language, f"measures.{part}") for part in parts)])
    is_change = item.unit == "k" or (item.measure == "3m" and not item.is_level)
    row: Row = {
        "id": item.id,
        "label": capitalised(name),
        "unit": item.unit,
        "period": item.period and str(item.period),
    }
    row |= {"actual": item.actual, "prior": item.prior, "moved": item.moved, "revises": item.revises}
    row |= {"is_change": is_change or None, "read_by": "model" if item.is_from_model else None}
    return row | _quoted(item.sentences)


def _from_revisions(rows: Sequence[Row], language: str) -> Iterator[Row]:
    revisions = [row for row in rows if row["revises"] and row["unit"] == "k"]
    revised = next((row for row in rows if revisions and row["id"] == revisions[0]["revises"]), None)
    if revised is None or len(revisions) < 2:
        return
    net = difference(sum(row["actual"] for row in revisions), sum(row["prior"] for row in revisions))
    values = {("net_revision", "REV-NET"): net}
    if {row["id"][-1] for row in revisions} == {"1", "2"}:
        values["average", "3M-AVG"] = round(sum(row["actual"] for row in (revised, *revisions)) / 3)
    for (key, suffix), value in values.items():
        label = say_of_release(language, f"computed.{key}.label", name=revised["label"])
        row = {"id": f"{revised['id']}-{suffix}", "label": label, "unit": "k", "period": revised["period"]}
        yield row | {"actual": value, "is_change": True, "computed": key} | _quoted_together([revised, *revisions])


def _quoted_together(rows: Sequence[Row]) -> Row:
    joints = {"quote": " … ", "place": ", "}
    return {key: joint.join(dict.fromkeys(row[key] for row in rows)) for key, joint in joints.items()}
