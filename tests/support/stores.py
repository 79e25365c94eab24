"""Fixtures that run a test on SQLite and, marked slow, on a new PostgreSQL database. Import both into the module."""

from contextlib import contextmanager
from uuid import uuid4

import pytest

from refract_graph.tools.store import open_store
from tests.support.servers import address_from


@contextmanager
def new_postgres_database():
    import psycopg

    server, name = address_from("TEST_POSTGRES_URL"), f"refract_{uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{server.rpartition('/')[0]}/{name}"
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database(request, tmp_path, monkeypatch):
    """Points the settings, and so child processes too, at a store not yet made. Gives `open_store`'s arguments."""
    monkeypatch.setenv("REFRACT_HOME", str(tmp_path / "home"))
    if request.param == "sqlite":
        yield tmp_path / "home", None
        return
    with new_postgres_database() as url:
        monkeypatch.setenv("REFRACT_DATABASE_URL", url)
        yield None, url


@pytest.fixture
def store(database):
    opened = open_store(*database)
    yield opened
    opened.close()
