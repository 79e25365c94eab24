"""Keeps a folder's view of the store in step with its files and with the durable rows."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, delete, select

from refract_graph.tools.book.folder import Listing, Watch, list_files, parse_file
from refract_graph.tools.book.view import View
from refract_graph.tools.store import Store
from refract_graph.tools.store.blobs import digest
from refract_graph.tools.store.events import EVENTS
from refract_graph.tools.store.files import FileLedger, FileState, parsed_files
from refract_graph.tools.store.profiles import PROFILES, forgotten
from refract_graph.tools.store.shelves import Shelf, batches, counters, lock_book, take_numbers, views

logger = logging.getLogger(__name__)

SHELVES = (PROFILES, EVENTS)
PARSER_VERSION = "1"
MAX_PROBLEMS_LOGGED = 10
ABANDONED_AFTER_S = 30 * 86400

_IS_CAUGHT_UP = select(views.c.scope).where(
    views.c.scope == bindparam("scope"),
    views.c.caught_up == select(counters.c.value).where(counters.c.name == "kept").scalar_subquery(),
)


class Sync:
    def __init__(self, store: Store, scope: str, folder: Path) -> None:
        self._store, self._scope, self._folder = store, scope, folder
        self._watch = Watch(folder)
        self._logged: set[str] = set()
        self._may_have_new_problems = False
        self.ledgers = {shelf.name: FileLedger(store, scope, shelf.name, folder, PARSER_VERSION) for shelf in SHELVES}

    def refresh(self, *, thorough: bool = False, quiet: bool = False) -> None:
        """Takes the write lock only when there is something to write. `quiet` holds back the warnings."""
        listed_at = time.time()
        listing = self._watch.look(thorough=thorough)
        with self._store.read() as connection:
            caught_up = connection.scalar(_IS_CAUGHT_UP, {"scope": self._scope}) is not None
        if not caught_up or (listing is not None and self._differs(listing)):
            self.reread()
        if listing is not None:
            self._watch.accept(listing, listed_at)
            self._may_have_new_problems = True
        if not quiet:
            self.log_new_problems()

    def reread(self) -> None:
        with self.writing():
            pass

    @contextmanager
    def writing(self) -> Iterator[View]:
        """One transaction for changing durable rows. The view is current on entering and again on leaving."""
        view = View(self._store, self._scope)
        with self._store.write() as connection:
            lock_book(self._store)
            last = connection.execute(select(views).where(views.c.scope == self._scope)).first()
            if last is None:
                self._drop_abandoned_views()
            # Listed under the lock, so that a slower process cannot put back an older state.
            listing = list_files(self._folder)
            for shelf in SHELVES:
                self._read_files(view, shelf, listing, last.synced_at if last else 0)
            caught_up = self._catch_up(view, last.caught_up if last else 0)
            yield view
            self._catch_up(view, caught_up)
        for warning in view.warnings:
            logger.warning("%s", warning)

    def problems(self, shelf: Shelf) -> dict[str, list[str]]:
        """By file. Each message starts with the file's full path."""
        return {
            path: [message.replace(path, str(self._folder / path), 1) for message in messages]
            for path, messages in self.ledgers[shelf.name].problems().items()
        }

    def all_problems(self) -> list[str]:
        return [message for shelf in SHELVES for messages in self.problems(shelf).values() for message in messages]

    def _differs(self, listing: Listing) -> bool:
        return any(ledger.compare(listing[name]) for name, ledger in self.ledgers.items())

    def _catch_up(self, view: View, since: int) -> int:
        latest = take_numbers(self._store, "kept", 0).start - 1
        if latest > since:
            view.catch_up(since)
        self._store.upsert(views, [{"scope": self._scope, "caught_up": latest, "synced_at": time.time()}])
        return latest

    def _read_files(self, view: View, shelf: Shelf, listing: Listing, synced_at: float) -> None:
        ledger = self.ledgers[shelf.name]
        changes = ledger.compare(listing[shelf.name])
        affected: set[str] = set()
        for state in changes.changed:
            affected |= self._read_file(shelf, state, synced_at)
        for path in changes.removed:
            affected |= self._drop_entries(shelf, path, keep=set())
        ledger.settle(changes)
        for ids in batches(sorted(affected)):
            view.resolve(shelf, ids)

    def _read_file(self, shelf: Shelf, state: FileState, synced_at: float) -> set[str]:
        """Store a file's objects. Returns the ids that it holds or held."""
        # Whatever its clock says, the file changed between the last look and now.
        changed_at = min(max(state.stamp.time, synced_at), time.time())
        problems: list[str] = []
        present: set[str] = set()
        for batch in batches(parse_file(self._folder, state.path, shelf, problems)):
            wanted = self._without_forgotten(batch, state.path, problems) if shelf is PROFILES else batch
            rows = {row[shelf.key]: row | {"scope": self._scope, "path": state.path} for row in wanted}
            earlier = self._change_times(shelf, list(rows))
            for key, row in rows.items():
                row["changed_at"] = earlier.get((key, row["body"]), changed_at)
            self._store.upsert(shelf.filed, list(rows.values()))
            present |= rows.keys()
        self.ledgers[shelf.name].record(state, problems)
        return present | self._drop_entries(shelf, state.path, keep=present)

    def _change_times(self, shelf: Shelf, ids: list[str]) -> dict[tuple[str, str], float]:
        """Editing one object of a file, or renaming the file, is no change to the others."""
        filed = shelf.filed
        query = select(filed).where(filed.c.scope == self._scope, filed.c[shelf.key].in_(ids))
        with self._store.read() as connection:
            return {(row[1], row.body): row.changed_at for row in connection.execute(query)}

    def _without_forgotten(self, rows: list[dict[str, Any]], path: str, problems: list[str]) -> list[dict[str, Any]]:
        digests = [digest(row["body"]) for row in rows]
        with self._store.read() as connection:
            erased = set(connection.scalars(select(forgotten.c.digest).where(forgotten.c.digest.in_(digests))))
        notice = f"{path} still holds a forgotten client, who is left out of the book. Delete that entry."
        if erased and notice not in problems:
            problems.append(notice)
        return [row for row, key in zip(rows, digests, strict=True) if key not in erased]

    def _drop_entries(self, shelf: Shelf, path: str, keep: set[str]) -> set[str]:
        key = shelf.filed.c[shelf.key]
        in_file = (shelf.filed.c.scope == self._scope) & (shelf.filed.c.path == path)
        with self._store.write() as connection:
            gone: set[str] = set(connection.scalars(select(key).where(in_file))) - keep
            for ids in batches(gone):
                connection.execute(delete(shelf.filed).where(in_file, key.in_(ids)))
        return gone

    def _drop_abandoned_views(self) -> None:
        """Machines and folders come and go. A view that is still in use is rebuilt on its next lookup."""
        unused = views.c.scope.not_in(("own", "demo")) & (views.c.synced_at < time.time() - ABANDONED_AFTER_S)
        with self._store.write() as connection:
            scopes = list(connection.scalars(select(views.c.scope).where(unused)))
            for shelf in SHELVES if scopes else ():
                of_shelf = delete(parsed_files).where(parsed_files.c.kind == shelf.name)
                connection.execute(of_shelf.where(parsed_files.c.scope.in_(scopes)))
                for table in (shelf.filed, shelf.view, views):
                    connection.execute(delete(table).where(table.c.scope.in_(scopes)))

    def log_new_problems(self) -> None:
        if not self._may_have_new_problems:
            return
        self._may_have_new_problems = False
        problems = self.all_problems()
        new = [problem for problem in problems if problem not in self._logged]
        self._logged = set(problems)
        for problem in new[:MAX_PROBLEMS_LOGGED]:
            logger.warning("%s", problem)
        if len(new) > MAX_PROBLEMS_LOGGED:
            logger.warning(
                "%d more problems in the data folder; `refract check` lists them.", len(new[MAX_PROBLEMS_LOGGED:])
            )
