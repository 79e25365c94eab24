"""Profiles, their parts and events as rows of the store."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json

from refract_graph.policies.names import name_key
from refract_graph.state.base import as_utc
from refract_graph.state.news import NewsEvent
from refract_graph.state.profile import Profile
from refract_graph.tools.store.database import storable

PartField = Literal["positions", "counterparties", "hedges"]

ID_FIELDS = {"positions": "position_id", "counterparties": "counterparty_id", "hedges": "hedge_id"}
DERIVED = "derived_"
"""Starts the stored field of a part that was worked out from payments."""

# A typed cost of gas may well be the bill that the payments show as energy.
_ALIKE_FACTORS = (
    {"gas", "energy_prices", "commodity:gas", "commodity:electricity", "commodity:energy"},
    {"oil", "commodity:fuel", "commodity:diesel", "commodity:gasoline", "commodity:petrol"},
)


class StoredPart(NamedTuple):
    """An imported position, hedge or counterparty, as it is stored."""

    field: str
    part_id: str
    body: str
    changed_at: float
    replaced: str | None


def row_of(item: Profile | NewsEvent) -> dict[str, Any]:
    # Only what was given is stored, so that a reader can still tell it from a default.
    body = item.model_dump_json(exclude_unset=True)
    if isinstance(item, Profile):
        name, manager = (text and storable(text) for text in (item.name, item.manager))
        return {"profile_id": item.profile_id, "name": name, "manager": manager, "body": body}
    moment = item.published_at or min(
        (as_utc(article.published_at) for article in item.articles if article.published_at), default=None
    )
    published_at = as_utc(moment).timestamp() if moment else None
    tags = item.model_dump_json(include={"macro_factors", "commodities", "countries", "notice"}, exclude_defaults=True)
    event_id, title = storable(item.event_id), storable(item.title)
    return {"event_id": event_id, "title": title, "published_at": published_at, "tags": tags, "body": body}


def with_edits_marked(item: Profile | NewsEvent) -> Profile | NewsEvent:
    """Pydantic does not count `profile.positions.append(…)` as giving the field, so `row_of` would leave it out."""
    edited = item.model_dump(exclude_defaults=True).keys() - item.model_fields_set
    return item.model_copy(update={name: getattr(item, name) for name in edited}) if edited else item


def part_id(field: str, part: Mapping[str, Any]) -> str:
    """One firm may be both a supplier and a customer."""
    key = str(part[ID_FIELDS[field]])
    return f"{part['role']}:{key}" if field == "counterparties" else key


def own_parts(profile: Mapping[str, Any], field: str) -> dict[str, dict[str, Any]]:
    return {part_id(field, part): part for part in profile.get(field, ())}


def with_parts(body: str, parts: Sequence[StoredPart], changed_at: float) -> tuple[str, list[str]]:
    """A profile with its imported parts, and the ids that both hold in different versions.

    The profile's own part stands if it was edited after the import. `changed_at` is the whole profile's.
    """
    lists: dict[str, list[str]] = {}
    for part in parts:
        lists.setdefault(part.field, []).append(part.body)
    if not any(field not in ID_FIELDS or f'"{field}"' in body for field in lists):
        # Nothing has to be compared, so nothing is parsed.
        return body[:-1] + "".join([f',"{field}":[{",".join(own)}]' for field, own in lists.items()]) + "}", []
    profile, clashes, derived = from_json(body), [], []
    owned = {field: own_parts(profile, field) for field in ID_FIELDS if field in profile}
    for part in parts:
        if part.field.startswith(DERIVED):
            derived.append(part)
            continue
        own, imported = owned.get(part.field, {}).get(part.part_id), from_json(part.body)
        if own is None:
            profile.setdefault(part.field, []).append(imported)
        elif own != imported:
            clashes.append(part.part_id)
            if changed_at <= part.changed_at or own == from_json(part.replaced or "null"):
                own.clear()
                own.update(imported)
    if derived:
        _add_derived(profile, derived)
    return to_json(profile).decode(), clashes


def _add_derived(profile: dict[str, Any], parts: Sequence[StoredPart]) -> None:
    """A typed part wins, whether it came before the payments or after them."""
    typed = {field: list(profile.get(field, ())) for field in ID_FIELDS}
    for part in parts:
        field, derived = part.field.removeprefix(DERIVED), from_json(part.body)
        if not any(_is_same(field, own, derived) for own in typed[field]):
            profile.setdefault(field, []).append(derived)


def _is_same(field: str, own: Mapping[str, Any], derived: Mapping[str, Any]) -> bool:
    if part_id(field, own) == part_id(field, derived):
        return True
    if field == "positions":
        factors = {(own.get("factor") or "").lower(), derived["factor"].lower()}
        is_alike = len(factors) == 1 or any(factors <= alike for alike in _ALIKE_FACTORS)
        return is_alike and own["kind"] == derived["kind"]
    names = {name_key(name) or name for name in (own.get("name"), *own.get("aliases", ())) if name}
    return own["role"] == derived["role"] and (name_key(derived["name"]) or derived["name"]) in names
