"""Profiles, their parts and events as rows of the store."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from refract_graph.state.base import as_utc
from refract_graph.state.news import NewsEvent
from refract_graph.state.profile import Profile
from refract_graph.tools.store.database import storable

PartField = Literal["positions", "counterparties"]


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
    return str(part["position_id"]) if field == "positions" else f"{part['role']}:{part['counterparty_id']}"


def own_parts(profile: Mapping[str, Any], field: str) -> dict[str, dict[str, Any]]:
    return {part_id(field, part): part for part in profile.get(field, ())}


def with_parts(body: str, parts: Sequence[Any], changed_at: float) -> tuple[str, list[str]]:
    """A profile with its imported parts, and the ids that both hold in different versions.

    The profile's own part stands if it was edited after the import. `changed_at` is the whole profile's.
    """
    profile, clashes = json.loads(body), []
    owned = {field: own_parts(profile, field) for field in ("positions", "counterparties")}
    for part in parts:
        own, imported = owned[part.field].get(part.part_id), json.loads(part.body)
        if own is None:
            profile.setdefault(part.field, []).append(imported)
        elif own != imported:
            clashes.append(part.part_id)
            if changed_at <= part.changed_at or own == json.loads(part.replaced or "null"):
                own.clear()
                own.update(imported)
    return json.dumps(profile, ensure_ascii=False, separators=(",", ":")), clashes
