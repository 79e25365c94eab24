import gc
import ipaddress
import json
import os
import signal
import socket

import pytest
from fastapi import APIRouter, FastAPI
from typer.testing import CliRunner

from refract_graph.gc_tuning import collect_seldom
from refract_graph.tools.context import default_services, process_store

AMBIENT = (
    "REFRACT_", "LLM_", "OPENAI_", "OPENROUTER_", "RESEARCHFLOW_", "ANALYST_", "LANGSMITH_", "LANGCHAIN_",
    "HOUSE_VIEW_PATH", "TOPIC_REGISTRY_PATH", "FRAMEWORK_DIR", "EXEMPLAR_DIR", "DISCLAIMER_PATH",
)  # fmt: skip


def pytest_configure():
    collect_seldom()
    # A runner in the background ignores SIGINT, and the processes that tests interrupt would inherit that.
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    gc.freeze()  # What the imports made lives to the end, so the collector need not search it.


def drop_ambient(monkeypatch):
    for name in list(os.environ):
        if name.startswith(AMBIENT):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True, scope="session")
def no_ambient_model():
    """A module's fixture is set up before `isolated`, and would otherwise call the developer's own endpoint."""
    with pytest.MonkeyPatch.context() as patch:
        drop_ambient(patch)
        yield


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the developer's settings, keys or store."""
    drop_ambient(monkeypatch)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user-data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "user-cache"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / "user-data" / name)
    monkeypatch.chdir(tmp_path)
    process_store.cache_clear()
    default_services.cache_clear()


@pytest.fixture(autouse=True)
def short_backoff(request, monkeypatch):
    """A failing model is retried at once, except in the tests that record the client's waits."""
    if "waits" not in request.fixturenames:
        monkeypatch.setattr("refract_graph.tools.llm.transport.FIRST_WAIT_S", 0.005)


@pytest.fixture(autouse=True, scope="session")
def routes_prepared_once():
    """FastAPI prepares every route anew for each app, which takes longer than most tests. Routes hold no state."""
    prepared = {}

    def include_router(app, router):
        strict = app.router.strict_content_type
        if (id(router), strict) not in prepared:
            holder = APIRouter(strict_content_type=strict)
            holder.include_router(router)
            prepared[id(router), strict] = holder.routes
        app.router.routes.extend(prepared[id(router), strict])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FastAPI, "include_router", include_router)
        yield


def _require_loopback(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        allowed = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        allowed = False
    if not allowed:
        pytest.fail(f"a test tried to reach {host}, which is not loopback")


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    connect, resolve = socket.socket.connect, socket.getaddrinfo

    def guarded_connect(self, address):
        if self.family in (socket.AF_INET, socket.AF_INET6):
            _require_loopback(address[0])
        return connect(self, address)

    def guarded_resolve(host, *args, **kwargs):
        _require_loopback(host)
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket.socket, "connect", guarded_connect)
    monkeypatch.setattr(socket, "getaddrinfo", guarded_resolve)


@pytest.fixture
def cli():
    """Runs `refract` in this process: `cli("profiles", "--json").stdout`."""
    from refract_graph.cli import app

    return lambda *args, **kwargs: CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False, **kwargs)


@pytest.fixture
def folder(tmp_path):
    """Writes a data folder: `folder(profiles=[...], events=[...], theses=[...], docs={"name.md": text})`."""

    def write(profiles=(), events=(), theses=(), docs=None, name="my_data"):
        root = tmp_path / name
        lists = {"profiles/all.json": profiles, "events/all.json": events, "knowledge/theses.json": theses}
        files = {path: json.dumps(list(items), ensure_ascii=False) for path, items in lists.items()}
        files |= {f"knowledge/docs/{path}": text for path, text in (docs or {}).items()}
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, encoding="utf-8")
        return root

    return write
