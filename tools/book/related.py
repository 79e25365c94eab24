"""Finds earlier stories on the same matter."""

from sqlalchemy import select

from refract_graph.policies.text import stems
from refract_graph.state.news import NewsEvent
from refract_graph.tools.book.rows import row_of
from refract_graph.tools.store import Store
from refract_graph.tools.store.events import events

RECENT_STORIES = 200


def related_ids(store: Store, scope: str, event: NewsEvent, limit: int) -> list[str]:
    before = row_of(event)["published_at"]
    earlier = events.c.published_at < before if before is not None else events.c.published_at.is_not(None)
    query = select(events.c.event_id, events.c.title).where(events.c.scope == scope, earlier)
    with store.read() as connection:
        recent = connection.execute(query.order_by(events.c.published_at.desc()).limit(RECENT_STORIES)).all()
    own = {word for word in stems(event.title) if len(word) > 3}
    return [row.event_id for row in recent if row.event_id != event.event_id and len(own & set(stems(row.title))) >= 3][
        :limit
    ]
