"""Tags each news item once, and keeps the result in the store."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import TYPE_CHECKING

from refract_graph.policies import tagging
from refract_graph.policies.links.merging import with_tags
from refract_graph.state.news import NewsEvent, Tags
from refract_graph.tools.settings import Settings
from refract_graph.tools.store import Store, tags
from refract_graph.tools.store.blobs import digest
from refract_graph.tools.store.shelves import batches

if TYPE_CHECKING:
    from refract_graph.tools.book import Book


class Tagger:
    def __init__(self, store: Store, book: "Book", settings: Settings) -> None:
        self._store = store
        self._book = book
        self._settings = settings

    def tagged(self, event: NewsEvent) -> NewsEvent:
        """The event with its own tags kept and the rest filled by code. It is not added to the book."""
        return next(self.all_tagged([event]))

    def all_tagged(self, events: Iterable[NewsEvent]) -> Iterator[NewsEvent]:
        """As `tagged`, in order, with one query for each few hundred events."""
        for batch in batches(events):
            keyed = [(_digest(event), event) for event in batch]
            known = tags.find(self._store, "code", {key for key, _ in keyed})
            new = {key: tagging.tag(e.title, e.body, _day(e)) for key, e in dict(keyed).items() if key not in known}
            tags.keep(self._store, "code", new)
            known |= new
            yield from (with_tags(event, known[key]) for key, event in keyed)

    def model_tags(self, event: NewsEvent) -> Tags | None:
        """What a model added for these words. None when no model has been asked yet."""
        key = _digest(event)
        return tags.find(self._store, "model", [key]).get(key)

    def keep_model_tags(self, event: NewsEvent, found: Tags) -> None:
        """They are kept apart: feeds, `impacted` and products rest on code's and the operator's tags alone."""
        tags.keep(self._store, "model", {_digest(event): found})


def _day(event: NewsEvent) -> date | None:
    return event.published_at.date() if event.published_at else None


def _digest(event: NewsEvent) -> str:
    return digest("\0".join((str(tagging.VERSION), str(_day(event)), event.title, event.body)))
