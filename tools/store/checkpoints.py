"""LangGraph's checkpointers, on the store's database. Checkpoints may be pruned; records stay."""

import asyncio
import sqlite3
import time
import weakref
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, ClassVar, cast

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from ormsgpack import Fragment

from refract_graph import state
from refract_graph.state.base import Model
from refract_graph.state.errors import MissingExtraError, StoreError
from refract_graph.state.graph import Case, Ledger
from refract_graph.state.insight import Draft, Insight
from refract_graph.state.trace import Trace, TraceStep
from refract_graph.tools.store.database import BUSY_TIMEOUT_S, Store, store_error, tune_sqlite

# A node that wants one of these different returns a new one.
_NEVER_CHANGED = frozenset({Case, Ledger, Draft, Insight, Trace, TraceStep})

_SETUP_LOCK = 0x52454652


def open_checkpointer(store: Store) -> BaseCheckpointSaver[Any]:
    if not store.is_sqlite:
        return _postgres(store)
    # A file of its own, so that checkpoints and records do not queue for one write lock.
    path = store.home / "checkpoints.db" if store.home else ":memory:"
    try:
        connection = sqlite3.connect(path, check_same_thread=False, timeout=BUSY_TIMEOUT_S)
        tune_sqlite(connection)
    except sqlite3.Error as error:
        raise store_error(path, error) from error
    return _Sqlite(connection, str(path))


def threads(saver: BaseCheckpointSaver[Any]) -> set[str]:
    """The ids that have checkpoints. LangGraph's own `list` would load every state to tell."""
    query = "SELECT DISTINCT thread_id FROM checkpoints"
    if isinstance(saver, _Sqlite):
        with saver.cursor(transaction=False) as cursor:
            return {row[0] for row in cursor.execute(query)}
    with cast(Any, saver)._cursor() as rows:
        return {row["thread_id"] for row in rows.execute(query)}


def shrink(saver: BaseCheckpointSaver[Any]) -> None:
    """Give the space of deleted checkpoints back. PostgreSQL does so itself."""
    if isinstance(saver, _Sqlite):
        # With too little room to rewrite the file, the freed pages are still reused.
        with suppress(StoreError), saver.cursor(transaction=False) as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _serializer() -> JsonPlusSerializer:
    """Revives our own contracts and nothing else."""
    modules = [import_module(f"{state.__name__}.{module.name}") for module in iter_modules(state.__path__)]
    found = {item for module in modules for item in vars(module).values() if isinstance(item, type)}
    return _PackingOnce(allowed_msgpack_modules=[item for item in found if issubclass(item, Model)])


class _PackingOnce(JsonPlusSerializer):
    """Writes the same bytes. Every checkpoint holds the whole state, most of which is as the last one had it."""

    _packed: ClassVar[dict[int, tuple[object, Fragment]]] = {}

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        if type(obj) is dict and "channel_values" in obj:
            obj = obj | {"channel_values": {name: self._once(item) for name, item in obj["channel_values"].items()}}
        return super().dumps_typed(self._once(obj))

    def _once(self, value: Any) -> Any:
        if type(value) is list:
            return [self._once(item) for item in value]
        if type(value) not in _NEVER_CHANGED:
            return value
        if (key := id(value)) not in self._packed:
            watch = weakref.ref(value, lambda _: self._packed.pop(key, None))
            self._packed[key] = watch, Fragment(super().dumps_typed(value)[1])
        return self._packed[key][1]


class _InThreads(BaseCheckpointSaver[str]):
    """Serves `ainvoke` with a saver that was written for `invoke`."""

    async def aget_tuple(self, *args: Any, **kwargs: Any) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.get_tuple, *args, **kwargs)

    async def aput(self, *args: Any, **kwargs: Any) -> Any:
        return await asyncio.to_thread(self.put, *args, **kwargs)

    async def aput_writes(self, *args: Any, **kwargs: Any) -> None:
        await asyncio.to_thread(self.put_writes, *args, **kwargs)

    async def adelete_thread(self, thread_id: str) -> None:
        await asyncio.to_thread(self.delete_thread, thread_id)

    async def alist(self, *args: Any, **kwargs: Any) -> AsyncIterator[CheckpointTuple]:
        for checkpoint in await asyncio.to_thread(lambda: list(self.list(*args, **kwargs))):
            yield checkpoint


class _Sqlite(_InThreads, SqliteSaver):
    """Opens a new file safely beside other processes."""

    def __init__(self, connection: sqlite3.Connection, place: str) -> None:
        super().__init__(connection, serde=_serializer())
        self._place = place

    def setup(self) -> None:
        deadline = time.monotonic() + BUSY_TIMEOUT_S
        while not self.is_setup:
            try:
                super().setup()
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        try:
            with super().cursor(transaction) as cursor:
                yield cursor
        except sqlite3.DatabaseError as error:
            raise store_error(self._place, error) from error


def _postgres(store: Store) -> BaseCheckpointSaver[Any]:
    try:
        import psycopg
        from langgraph.checkpoint.postgres import PostgresSaver
        from psycopg.rows import dict_row
        from psycopg_pool import ConnectionPool
    except ImportError as error:
        raise MissingExtraError("PostgreSQL", "postgres") from error

    class Postgres(_InThreads, PostgresSaver):
        @contextmanager
        def _cursor(self, *, pipeline: bool = False) -> Iterator[Any]:
            try:
                with super()._cursor(pipeline=pipeline) as cursor:
                    yield cursor
            except psycopg.Error as error:
                raise store_error(store.place, error) from error

    url = store.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    options = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row}
    pool: Any = ConnectionPool(
        url, min_size=1, max_size=8, kwargs=options, open=True, check=ConnectionPool.check_connection
    )
    saver = Postgres(pool, serde=_serializer())
    weakref.finalize(saver, pool.close)
    with pool.connection() as connection:
        # Polled, because setup builds indexes concurrently and would deadlock with a blocked waiter.
        while not connection.execute("SELECT pg_try_advisory_lock(%s) AS held", [_SETUP_LOCK]).fetchone()["held"]:
            time.sleep(0.05)
        try:
            saver.setup()
        finally:
            connection.execute("SELECT pg_advisory_unlock(%s)", [_SETUP_LOCK])
    return saver
