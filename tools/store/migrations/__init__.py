"""Brings a store to this release's schema. Alembic is imported only when an older store has to be changed."""

import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, func, insert, inspect, select

from refract_graph.state.errors import StoreError
from refract_graph.tools.store.database import Store, metadata

if TYPE_CHECKING:
    from alembic.config import Config

VERSIONS = Path(__file__).parent / "versions"

# Not Alembic's default name, which an application in the same database may be using.
version_table = Table("refract_version", MetaData(), Column("version_num", String(32), primary_key=True))

_MIGRATION_LOCK = 0x52454653


def revisions() -> list[str]:
    """Oldest first."""
    return sorted(module.name.partition("_")[0] for module in pkgutil.iter_modules([str(VERSIONS)]))


def bring_up_to_date(store: Store) -> None:
    """In one transaction, and one process at a time. A store that is up to date is only read."""
    newest = revisions()[-1]
    with store.read() as connection:
        tables = set(inspect(connection).get_table_names())
        if _version(store, connection, tables) == newest and tables >= metadata.tables.keys():
            return
    with store.write() as connection:
        if not store.is_sqlite:
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        version = _version(store, connection, set(inspect(connection).get_table_names()))
        if version is None:
            version_table.create(connection, checkfirst=True)
            connection.execute(insert(version_table).values(version_num=newest))
        elif version != newest:
            upgrade(connection)
        # A new store is made from the tables' definitions, which a test holds against the migrations.
        metadata.create_all(connection)


def _version(store: Store, connection: Connection, tables: set[str]) -> str | None:
    version: str | None = connection.scalar(select(version_table)) if version_table.name in tables else None
    if version is not None and version not in revisions():
        raise StoreError(
            f"The store at {store.place} was written by a newer refract-graph: its schema is {version}, and this "
            f"release knows those up to {revisions()[-1]}. Upgrade refract-graph. The store has not been changed."
        )
    return version


def upgrade(connection: Connection, to: str = "head") -> None:
    from alembic import command

    command.upgrade(alembic_config(connection), to)


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    options = {"script_location": Path(__file__).parent, "version_locations": VERSIONS, "path_separator": "newline"}
    for name, value in options.items():
        config.set_main_option(name, str(value).replace("%", "%%"))
    return config
