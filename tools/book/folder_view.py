"""Decides which version of each object stands in a folder's view of the store."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Table, delete, select

from refract_graph.tools.book.rows import StoredPart, with_parts
from refract_graph.tools.store import Store
from refract_graph.tools.store.book_tables import BATCH, EVENTS, BookTables, rows_of, take_numbers
from refract_graph.tools.store.client_names import client_names
from refract_graph.tools.store.profiles import PROFILES, profile_parts

logger = logging.getLogger(__name__)

MAX_CLASHES_SHOWN = 5


class Version(NamedTuple):
    """One source's version of an object."""

    body: str
    changed_at: float
    path: str | None
    """None for a durable row."""
    extras: Sequence[Any]


@dataclass
class FolderView:
    """What writes must run inside one transaction that holds the book's lock."""

    store: Store
    scope: str
    caught_up: int = 0
    """The last revision of the durable rows that the view holds."""
    empty: Collection[Table] = ()
    """Tables that are known to hold nothing, and so are not asked."""
    _clashes: dict[str, None] = field(default_factory=dict)
    _more_clashes: int = 0

    def resolve(self, tables: BookTables, ids: Collection[str]) -> None:
        """Bring up to a batch of objects in line with their sources."""
        winners = self.winners(tables, ids)
        self.put(tables, self.changed_rows(tables, winners, self.parts(ids) if tables is PROFILES else {}))
        if gone := set(ids) - winners.keys():
            for table in (tables.view, client_names) if tables is PROFILES else (tables.view,):
                self.store.execute(delete(table).where(table.c.scope == self.scope, table.c[tables.key].in_(gone)))

    def changed_rows(
        self, tables: BookTables, winners: Mapping[str, Version], parts: Mapping[str, Sequence[StoredPart]]
    ) -> list[tuple[Any, ...]]:
        """For `put`. A row that would not change is left out, and so keeps its revision."""
        found = self._rows(tables.view, (tables.key, "source", "body"), winners)
        standing, rows = {key: (source, body) for key, source, body in found}, []
        for key, (body, changed_at, source, extras) in winners.items():
            if own := parts.get(key):
                body, clashes = with_parts(body, own, changed_at)
                if clashes and source:
                    self._clash(
                        f"{clashes[0]!r} of {key!r} is both in {source} and imported; the later change is used."
                    )
            if standing.get(key) != (source, body):
                rows.append((self.scope, key, source, body, *extras))
        return rows

    def put(self, tables: BookTables, rows: Sequence[tuple[Any, ...]], *, same_extras: bool = False) -> None:
        numbered = zip(rows, take_numbers(self.store, "view", len(rows)), strict=True)
        columns = ("scope", tables.key, "source", "body", *tables.extras, "revision")
        same = tables.extras if same_extras else ()
        self.store.upsert_many(tables.view, columns, [(*row, number) for row, number in numbered], same)

    def parts(self, ids: Iterable[str]) -> dict[str, list[StoredPart]]:
        """Each client's, in the order of their import."""
        parts = defaultdict(list)
        for row in sorted(map(tuple, self._rows(profile_parts, ("profile_id", "revision", *StoredPart._fields), ids))):
            parts[row[0]].append(StoredPart._make(row[2:]))
        return parts

    def winners(
        self, tables: BookTables, ids: Collection[str], *, quiet: bool = False, kept: dict[str, Version] | None = None
    ) -> dict[str, Version]:
        """Among files the last by name wins, as in Refract; between that and an import, the later change.

        `kept` stands for durable rows that are yet to be written.
        """
        winners: dict[str, Version] = {}
        filed = self._rows(tables.filed, (tables.key, "body", "changed_at", "path", *tables.extras), ids)
        for key, body, changed_at, path, *extras in sorted(filed, key=lambda row: row.path):
            if (rival := winners.get(key)) and not quiet:
                self._clash(f"{key!r} is in both {rival.path} and {path}; the one in {path} is used.")
            winners[key] = Version(body, changed_at, path, extras)
        if kept is None:
            rows = self._rows(tables.kept, (tables.key, "body", "changed_at", *tables.extras), ids)
            kept = {key: Version(body, changed_at, None, extras) for key, body, changed_at, *extras in rows}
        for key, version in kept.items():
            rival = winners.get(key)
            if rival is None or version.changed_at >= rival.changed_at:
                winners[key] = version
            if rival and rival.body != version.body and not quiet:
                later = "file's" if winners[key] is rival else "imported"
                self._clash(f"{key!r} is both in {rival.path} and imported; the {later} one is later and is used.")
        return winners

    def catch_up(self) -> None:
        """Take in the durable rows written since."""
        latest = take_numbers(self.store, "kept", 0).start - 1
        sources = ((PROFILES, PROFILES.kept), (PROFILES, profile_parts), (EVENTS, EVENTS.kept))
        for tables, table in sources if latest > self.caught_up else ():
            for ids in self._written_after(table, tables.key, self.caught_up):
                self.resolve(tables, ids)
        self.caught_up = latest

    def log_warnings(self) -> None:
        for message in self._clashes:
            logger.warning("%s", message)
        if self._more_clashes:
            logger.warning("%d more ids are held in two places.", self._more_clashes)

    def _clash(self, message: str) -> None:
        if len(self._clashes) < MAX_CLASHES_SHOWN:
            self._clashes[message] = None
        elif message not in self._clashes:
            self._more_clashes += 1

    def _rows(self, table: Table, columns: tuple[str, ...], ids: Iterable[str]) -> list[Any]:
        return [] if table in self.empty else rows_of(self.store, table, columns, ids, self.scope)

    def _written_after(self, table: Table, key: str, revision: int) -> Iterator[set[str]]:
        query = select(table.c[key], table.c.revision).order_by(table.c.revision).limit(BATCH)
        while page := self.store.rows(query.where(table.c.revision > revision)):
            yield {row[0] for row in page}
            revision = page[-1].revision
