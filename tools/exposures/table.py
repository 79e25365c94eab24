"""Keeps the table in step with the book.

DuckDB lets many processes read a file, but none while one writes it. So the table is a row of files that never change,
each for a range of the book's revisions, and the store lists them. Changes go into a new file, under a lock.
"""

import shutil
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any
from uuid import uuid4

import duckdb
from sqlalchemy import ColumnElement, func, select

from refract_graph.policies import links, tagging
from refract_graph.policies.links.patterns import Splitter, TiePattern
from refract_graph.policies.thresholds import Thresholds
from refract_graph.state.errors import StoreError
from refract_graph.tools.book import Book
from refract_graph.tools.exposures.building import manager_number, write_segment
from refract_graph.tools.exposures.columns import Cursor, attach, connect, load
from refract_graph.tools.exposures.files import LOCK, folder_of
from refract_graph.tools.store import exposures
from refract_graph.tools.store.blobs import digest
from refract_graph.tools.store.book_tables import views
from refract_graph.tools.store.database import store_error
from refract_graph.tools.store.exposures import Segment
from refract_graph.tools.store.locks import holding
from refract_graph.tools.store.profiles import profiles

Progress = Callable[[int, int | None], None]

FORMAT = "3"
"""Raise it when the files' columns change."""

SEGMENT_CLIENTS = 200_000
_PAGE = 2000
_MOST_OUTDATED = 0.25
_OF_CLIENTS = ("clients", "ties", "positions", "labels", "names", "dates")


class Snapshot:
    """The table as it stood at one moment. It can be read to the end although its files are replaced."""

    def __init__(self, folder: Path, segments: list[Segment]) -> None:
        self.segments, self._folder = segments, folder
        self.size = sum(segment.current for segment in segments)
        self._database = database = connect(folder)
        self._patterns: dict[str, dict[int, TiePattern]] = {}
        self._guard = threading.Lock()
        for number, segment in enumerate(segments):
            attach(database, folder / segment.name, f"file{number}", read_only=True)
        load(database, "listed", {"client": "bigint"}, [(client,) for one in segments for client in one.outdated])
        database.execute("CREATE TABLE outdated AS FROM listed")
        for table in (*_OF_CLIENTS, "patterns", "managers"):
            current = " ANTI JOIN outdated USING (client)" if table in _OF_CLIENTS else ""
            files = (f"FROM file{n}.{table}{current if one.outdated else ''}" for n, one in enumerate(segments))
            database.execute(f"CREATE VIEW all_{table} AS {' UNION ALL '.join(files)}")

    def cursor(self) -> Cursor:
        """For one thread at a time. Its temporary tables are its own."""
        with self._guard:
            return self._database.cursor()

    def rows(self, query: str, *parameters: object) -> list[tuple[Any, ...]]:
        with self.cursor() as cursor:
            return self.fetch(cursor, query, *parameters)

    def fetch(self, cursor: Cursor, query: str, *parameters: object) -> list[tuple[Any, ...]]:
        try:
            return cursor.execute(query, parameters).fetchall()
        except (duckdb.IOException, duckdb.OutOfMemoryException) as error:
            cause = str(error).partition("\n")[0].rstrip(".")
            remedy = f"If it is damaged, delete {self._folder}, and it is built again."
            raise StoreError(f"The table of exposures cannot be read: {cause}. {remedy}") from error

    def patterns(self, topics: Iterable[str]) -> dict[str, dict[int, TiePattern]]:
        """By topic and number, those of the topics that somebody holds."""
        wanted = self._topics.intersection(topics)
        if unread := sorted(wanted.difference(self._patterns)):
            query = "SELECT DISTINCT topic, pattern, body FROM all_patterns WHERE topic IN ? ORDER BY topic, pattern"
            for topic, rows in groupby(self.rows(query, unread), key=lambda row: row[0]):
                self._patterns[topic] = {number: TiePattern.model_validate_json(body) for _, number, body in rows}
        return {topic: self._patterns[topic] for topic in wanted}

    def factors(self, manager: str | None) -> set[tuple[str, str | None]]:
        if manager is None:
            return set(self._factors.values())
        held = self.rows("SELECT DISTINCT pattern FROM all_positions WHERE manager = ?", manager_number(manager))
        return {self._factors[pattern] for (pattern,) in held}

    @cached_property
    def _factors(self) -> dict[int, tuple[str, str | None]]:
        """By the pattern of a position: what it moves with, and its currency."""
        rows = self.rows("""
            SELECT DISTINCT pattern, body ->> '$.ties[0][0]', body ->> '$.profile.positions[0].currency'
            FROM all_patterns SEMI JOIN all_positions USING (pattern)""")
        return {pattern: (factor, currency) for pattern, factor, currency in rows}

    @cached_property
    def _topics(self) -> set[str]:
        return {topic for (topic,) in self.rows("SELECT DISTINCT topic FROM all_patterns")}

    @cached_property
    def managers(self) -> dict[int, str | None]:
        return dict(self.rows("SELECT manager, min(name) FROM all_managers GROUP BY manager"))


class ExposureTable:
    def __init__(self, book: Book, thresholds: Thresholds) -> None:
        self._book, self._store, self._thresholds = book, book.store, thresholds
        self._folder = folder_of(book) / book.scope
        versions = (FORMAT, links.VERSION, tagging.VERSION, duckdb.__version__)
        self._policy = digest(repr((versions, thresholds.model_dump_json())))[:16]
        self._latest: tuple[object, Snapshot] | None = None

    def current(self, on_progress: Progress | None = None) -> Snapshot:
        """With every change to the book so far. Of all the threads and processes that ask, one does the work."""
        self._book.refresh()
        if snapshot := self._unchanged():
            return snapshot
        with holding(self._store, LOCK):
            try:
                return self._unchanged() or self._catch_up(on_progress)
            except (OSError, duckdb.IOException) as error:
                raise store_error(self._folder, error) from error

    def _stamp(self) -> object:
        return self._store.rows(select(views).where(views.c.scope == self._book.scope))

    def _unchanged(self) -> Snapshot | None:
        latest = self._latest
        return latest[1] if latest and latest[0] == self._stamp() else None

    def _catch_up(self, on_progress: Progress | None, *, suspects_damage: bool = False) -> Snapshot:
        self._folder.mkdir(parents=True, exist_ok=True)
        stamp, listed = self._stamp(), exposures.listed(self._store, self._book.scope)
        segments = [checked for segment in listed if (checked := self._checked(segment, suspects_damage))]
        segments = self._completed(segments, on_progress)
        if segments != listed:
            exposures.replace(self._store, self._book.scope, segments)
        self._tidy(segments)
        is_same = self._latest and self._latest[1].segments == segments
        try:
            self._latest = (stamp, self._latest[1] if self._latest and is_same else Snapshot(self._folder, segments))
        except duckdb.Error:
            if suspects_damage:
                raise
            return self._catch_up(on_progress, suspects_damage=True)
        return self._latest[1]

    def _tidy(self, segments: list[Segment]) -> None:
        """Deletes the files that were replaced, and those of folders and machines that the store has given up."""
        for path in self._folder.glob("*.duckdb*"):
            if all(path.name != segment.name for segment in segments):
                with suppress(OSError):  # Windows keeps a file that another process still reads.
                    path.unlink()
        scopes = self._store.column(select(views.c.scope))
        for other in self._folder.parent.iterdir():
            if other.name not in scopes:
                shutil.rmtree(other, ignore_errors=True)

    def _checked(self, segment: Segment, suspects_damage: bool) -> Segment | None:
        """With what has changed since marked as outdated. None if it is better built again."""
        if segment.policy != self._policy:
            return None
        within = self._within(segment.after, segment.until)
        current = self._count(within)
        if not (1 - _MOST_OUTDATED) * segment.clients <= current <= segment.current:
            return None
        # Opening DuckDB is slow, so files are tried one by one only after they have failed to open together.
        if not suspects_damage and current == segment.current and (self._folder / segment.name).exists():
            return segment
        try:
            with connect(self._folder) as cursor:
                attach(cursor, self._folder / segment.name, "file", read_only=True)
                if current == segment.current:
                    return segment
                held = {client for (client,) in cursor.execute("SELECT client FROM file.clients").fetchall()}
        except duckdb.Error:
            return None  # Deleted or damaged.
        standing = self._store.column(select(profiles.c.revision).where(within))
        return segment._replace(outdated=tuple(sorted(held.difference(standing))))

    def _completed(self, segments: list[Segment], on_progress: Progress | None) -> list[Segment]:
        """With new files for the revisions that none of these holds."""
        last = self._store.value(select(func.max(profiles.c.revision)).where(self._within(0, None))) or 0
        new = self._count(self._within(segments[-1].until, last)) if segments else 0
        # Small files at the end are built again as one, so that there are never many.
        while new and segments and segments[-1].current <= min(2 * new, SEGMENT_CLIENTS - new):
            new += segments.pop().current
        starts, ends = [0, *(one.until for one in segments)], [*(one.after for one in segments), last]
        holes = [(after, until) for after, until in zip(starts, ends, strict=True) if after < until]
        total, done = sum(self._count(self._within(*hole)) for hole in holes), 0

        def read(after: int, until: int) -> Iterator[tuple[int, str]]:
            nonlocal done
            query = select(profiles.c.revision, profiles.c.body).order_by(profiles.c.revision).limit(_PAGE)
            while page := self._store.rows(query.where(self._within(after, until))):
                yield from map(tuple, page)
                after, done = page[-1][0], done + len(page)
                if on_progress:
                    on_progress(done, total)

        splitter = Splitter(self._thresholds)
        for after, until in self._ranges(holes) or ([] if segments else [(0, 0)]):
            name = f"{uuid4().hex}.duckdb"
            clients = write_segment(self._folder / name, read(after, until), splitter)
            segments.append(Segment(name, self._policy, after, until, clients))
            exposures.replace(self._store, self._book.scope, segments)  # A killed process goes on from here.
        return sorted(segments, key=lambda segment: segment.after)

    def _ranges(self, holes: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """Cut to the size of a file."""
        ranges = []
        nth = select(profiles.c.revision).order_by(profiles.c.revision).limit(1)
        for after, until in holes:
            while after < until and self._store.value(nth.where(self._within(after, until))):
                end = self._store.value(nth.where(self._within(after, until)).offset(SEGMENT_CLIENTS - 1)) or until
                ranges.append((after, end))
                after = end
        return ranges

    def _within(self, after: int, until: int | None) -> ColumnElement[bool]:
        later = (profiles.c.scope == self._book.scope) & (profiles.c.revision > after)
        return later if until is None else later & (profiles.c.revision <= until)

    def _count(self, within: ColumnElement[bool]) -> int:
        return int(self._store.value(select(func.count()).select_from(profiles).where(within)))
