"""Runs and their records. Durable."""

from collections.abc import Collection

from sqlalchemy import Column, LargeBinary, String, Table, delete, select

from refract_graph.state.base import as_utc, now
from refract_graph.state.errors import NotFoundError, StoreError
from refract_graph.state.record import RECORD_FORMAT, RunRecord
from refract_graph.state.vocabulary import RunStatus
from refract_graph.tools.store import blobs
from refract_graph.tools.store.database import Store, metadata

runs = Table(
    "runs",
    metadata,
    Column("run_id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("status", String, nullable=False, index=True),
    Column("parent_run_id", String, index=True),
    Column("batch_id", String, index=True),
    Column("profile_id", String, index=True),
    Column("event_id", String),
    Column("insight_id", String, index=True),
    Column("headline", String),
    # ISO text in UTC, which sorts the same way in both databases.
    Column("created_at", String, nullable=False, index=True),
    Column("updated_at", String, nullable=False),
    Column("record", LargeBinary, nullable=False),
)

_COLUMNS = ("run_id", "kind", "status", "parent_run_id", "batch_id", "profile_id", "event_id")


def save(store: Store, record: RunRecord) -> None:
    record.updated_at = now()
    insight = record.result.get("insight") or {}
    row = {name: getattr(record, name) for name in _COLUMNS} | {
        "insight_id": insight.get("insight_id"),
        "headline": insight.get("headline"),
        "created_at": as_utc(record.created_at).isoformat(timespec="microseconds"),
        "updated_at": record.updated_at.isoformat(timespec="microseconds"),
        "record": blobs.pack(record.model_dump_json()),
    }
    store.upsert(runs, [row])


def find(store: Store, run_id: str, *, lock: bool = False) -> RunRecord | None:
    """`lock` holds the row until the surrounding `store.write()` ends."""
    query = select(runs.c.record).where(runs.c.run_id == run_id)
    with store.read() as connection:
        body = connection.scalar(query.with_for_update() if lock else query)
    if body is None:
        return None
    record = RunRecord.model_validate_json(blobs.unpack(body))
    if record.format_version > RECORD_FORMAT:
        raise StoreError(f"The run {run_id} was written by a newer refract-graph. Upgrade to read it.")
    return record


def get(store: Store, run_or_insight_id: str) -> RunRecord:
    record = find(store, run_or_insight_id)
    if record is None:
        with store.read() as connection:
            run_id = connection.scalar(select(runs.c.run_id).where(runs.c.insight_id == run_or_insight_id))
        record = find(store, run_id) if run_id else None
    if record is None:
        raise NotFoundError(f"There is no run {run_or_insight_id!r}. `refract runs list` shows the stored ones.")
    return record


def move(store: Store, run_id: str, since: Collection[RunStatus], to: RunStatus, error: str | None = None) -> bool:
    """Change the status only if it is one of `since`. Of two callers at once, one gets True."""
    with store.write():
        record = find(store, run_id, lock=True)
        if record is None or record.status not in since:
            return False
        record.status, record.error = to, error
        save(store, record)
    return True


def erase(store: Store, run_id: str) -> None:
    """Delete the run, its blobs and every row that names it. Its checkpoints lie elsewhere."""
    with store.write() as connection:
        blobs.release(store, run_id)
        for table in metadata.sorted_tables:
            if "run_id" in table.c:
                connection.execute(delete(table).where(table.c.run_id == run_id))


def oldest_beyond(store: Store, keep: int) -> list[str]:
    with store.read() as connection:
        return list(connection.scalars(select(runs.c.run_id).order_by(runs.c.created_at.desc()).offset(keep)))
