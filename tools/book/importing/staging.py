"""Works out all that an import will write while others still use the store, which is then locked only to copy it."""

import pickle
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import bindparam, delete, func, select

from refract_graph.tools.book import Book
from refract_graph.tools.book.folder_view import FolderView, Version
from refract_graph.tools.book.importing.payments import Payment
from refract_graph.tools.book.importing.spool import Spool
from refract_graph.tools.book.rows import StoredPart, own_parts
from refract_graph.tools.store.book_tables import batches, take_numbers
from refract_graph.tools.store.profiles import PROFILES, profile_parts, profiles

_PROFILE_COLUMNS = ("profile_id", "body", *PROFILES.extras)
_PART_COLUMNS = ("profile_id", "field", "part_id", "body", "replaced")
_PART_KEY = ("profile_id", "field", "part_id")
_DROP_PART = delete(profile_parts).where(*(profile_parts.c[name] == bindparam(name) for name in _PART_KEY))


class Staging:
    """The accepted rows lie in a temporary database, which sorts them by client without holding them in memory."""

    def __init__(self, book: Book, *, of_profiles: bool) -> None:
        self._book, self._store, self._of_profiles = book, book.store, of_profiles
        self._based_on = self._state_of_book()
        tables = (PROFILES.filed, PROFILES.kept, profiles, profile_parts)
        empty = {table for table in tables if not book.store.rows(select(table.c.profile_id).limit(1))}
        self.view = FolderView(book.store, book.scope, empty=empty)
        self._writes = Spool()
        self._db = sqlite3.connect("")
        self._db.executescript(
            """
            PRAGMA journal_mode = OFF;
            PRAGMA page_size = 32768;
            PRAGMA cache_size = -16000;
            CREATE TABLE staged (client TEXT, row INTEGER, field TEXT, key TEXT, body TEXT, name TEXT, manager TEXT);
            CREATE TABLE payments (client TEXT, payment BLOB);
            CREATE TABLE counts (key TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID;
            """
        )

    def add_profiles(self, rows: Iterable[tuple[str, int, str, str | None, str | None]]) -> None:
        """Each is an id, a row's number, a body, a name and a manager."""
        self._db.executemany("INSERT INTO staged (client, row, body, name, manager) VALUES (?, ?, ?, ?, ?)", rows)

    def add_parts(self, rows: Iterable[tuple[str, int, str, str, str]]) -> None:
        """Each is a client, a row's number, a field, a part's id and a body."""
        self._db.executemany("INSERT INTO staged (client, row, field, key, body) VALUES (?, ?, ?, ?, ?)", rows)

    def add_client(self, client: str) -> None:
        """One who is in the file, though perhaps with no part."""
        self._db.execute("INSERT INTO staged (client) VALUES (?)", [client])

    def add_payment(self, client: str, payment: Payment) -> None:
        self._db.execute("INSERT INTO payments VALUES (?, ?)", [client, pickle.dumps(payment)])

    def payments_by_client(self) -> Iterator[tuple[str, list[Payment]]]:
        rows = self._db.execute("SELECT client, payment FROM payments ORDER BY client, rowid")
        return ((client, [pickle.loads(row[1]) for row in own]) for client, own in groupby(rows, itemgetter(0)))

    def count(self, key: str) -> int:
        """How many times this key has been counted, with this one."""
        step = "INSERT INTO counts VALUES (?, 1) ON CONFLICT (key) DO UPDATE SET count = count + 1 RETURNING count"
        return int(self._db.execute(step, [key]).fetchone()[0])

    def repeats(self) -> Iterator[tuple[int, int]]:
        """The number of each row whose id comes again, with that of the row where it next does."""
        query = "SELECT group_concat(row) FROM staged WHERE row GROUP BY client, field, key HAVING count(*) > 1"
        for (numbers,) in self._db.execute(query):
            yield from pairwise(sorted(map(int, numbers.split(","))))

    def prepare(self, replaced_fields: Collection[str]) -> None:
        """In `replaced_fields`, the staged clients lose the stored parts that are not staged."""
        rest = "body, name, manager" if self._of_profiles else "field, key, body"
        rows = self._db.execute(f"SELECT client, {rest} FROM staged ORDER BY client, rowid")
        for batch in batches((client, list(own)) for client, own in groupby(rows, itemgetter(0))):
            if self._of_profiles:
                self._prepare_profiles([own[-1] for _, own in batch])
            else:
                self._prepare_parts(dict(batch), replaced_fields)

    def write(self) -> bool:
        """All or nothing. False, with nothing written, if the clients have changed since staging began."""
        table, columns = (PROFILES.kept, _PROFILE_COLUMNS) if self._of_profiles else (profile_parts, _PART_COLUMNS)
        with self._book.sync.writing() as view, self._store.write() as connection:
            if self._state_of_book() != self._based_on:
                return False
            now = time.time()
            for durable, dropped, shown in self._writes:
                numbers = take_numbers(self._store, "kept", len(durable))
                rows = [(*row, number, now) for row, number in zip(durable, numbers, strict=True)]
                self._store.upsert_many(table, (*columns, "revision", "changed_at"), rows)
                if dropped:
                    connection.execute(_DROP_PART, [dict(zip(_PART_KEY, key, strict=True)) for key in dropped])
                view.put(PROFILES, shown, same_extras=not self._of_profiles)
                view.caught_up = numbers.stop - 1
        self.view.log_warnings()
        return True

    def close(self) -> None:
        self._db.close()
        self._writes.close()

    def _prepare_profiles(self, rows: list[tuple[Any, ...]]) -> None:
        now = time.time()
        kept = {key: Version(body, now, None, extras) for key, body, *extras in rows}
        winners = self.view.winners(PROFILES, kept, kept=kept)
        self._writes.add((rows, [], self.view.changed_rows(PROFILES, winners, self.view.parts(kept))))

    def _prepare_parts(self, staged: dict[str, list[Any]], replaced_fields: Collection[str]) -> None:
        winners, parts, now = self.view.winners(PROFILES, staged), self.view.parts(staged), time.time()
        durable, dropped = [], []
        for client, winner in winners.items():
            new = {(field, key): body for _, field, key, body in staged[client] if field}
            others = [part for part in parts.get(client, ()) if (part.field, part.part_id) not in new]
            if replaced_fields:
                dropped += [(client, part.field, part.part_id) for part in others if part.field in replaced_fields]
                others = [part for part in others if part.field not in replaced_fields]
            for (field, key), body in new.items():
                own = own_parts(from_json(winner.body), field).get(key) if f'"{field}"' in winner.body else None
                replaced = to_json(own).decode() if own else None
                durable.append((client, field, key, body, replaced))
                others.append(StoredPart(field, key, body, now, replaced))
            parts[client] = others
        self._writes.add((durable, dropped, self.view.changed_rows(PROFILES, winners, parts)))

    def _state_of_book(self) -> tuple[Any, ...]:
        """Differs once any client has been added, changed or removed."""
        own = profiles.c.scope == self._book.scope
        figures = (
            select(func.count()).where(own),
            select(func.max(profiles.c.revision)).where(own),
            select(func.max(PROFILES.kept.c.revision)),
            select(func.max(profile_parts.c.revision)),
        )
        return tuple(self._store.rows(select(*(figure.scalar_subquery() for figure in figures)))[0])
