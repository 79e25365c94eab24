"""A server on a small book of two desks, in this process or in its own."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import uvicorn
from fastapi.testclient import TestClient

from refract_graph import Refract
from refract_graph.api import create_app
from refract_graph.tools.settings.server import digest_of
from tests.support.insights import BORROWER, GOOD_DRAFT, RISE, model_saying
from tests.support.servers import free_port

NORTH = BORROWER | {"profile_id": "north_mill", "name": "Северная мельница", "manager": "North"}
SOUTH = BORROWER | {"profile_id": "south_press", "name": "=South Press", "manager": "South"}
STORY = RISE | {"event_id": "rise", "published_at": "2025-11-06T12:00:00Z"}
ASK = {"profile_id": "north_mill", "event_id": "rise"}

HOLDERS = {
    "rita": ("reader", None),
    "max": ("manager", None),
    "anna": ("approver", None),
    "sam": ("approver", "south"),
}
TOKENS = "".join(
    f'[server.tokens.{name}]\nsha256 = "{digest_of(f"{name}-token".encode())}"\nrole = "{role}"\n'
    + (f'manager = "{manager}"\n' if manager else "")
    for name, (role, manager) in HOLDERS.items()
)


def held_by(name):
    return {"Authorization": f"Bearer {name}-token"}


def two_desks(folder, settings=""):
    root = folder(profiles=[NORTH, SOUTH], events=[STORY])
    (root / "refract.toml").write_text(settings, encoding="utf-8")
    return root


def client_for(root, *, queue=None, **models):
    """Enter it, so that its jobs run."""
    return TestClient(create_app(Refract.from_dir(root, **models), queue=queue), base_url="http://127.0.0.1")


class Gate:
    """A model whose draft waits until the test lets it go on."""

    def __init__(self):
        self.steps, self.reached, self.opened = [], threading.Event(), threading.Event()
        self.model = model_saying(self.steps, draft_insight=self._draft)

    def _draft(self, messages):
        self.reached.set()
        assert self.opened.wait(120)
        return GOOD_DRAFT


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def events_in(lines):
    """(id, name, data) of each server-sent event."""
    fields = {}
    for line in lines:
        if line:
            key, _, value = line.partition(": ")
            fields[key] = value
        elif "event" in fields:
            yield int(fields["id"]), fields.pop("event"), json.loads(fields["data"])


def streamed(client, job_id, **headers):
    return list(events_in(client.get(f"/jobs/{job_id}/stream", headers=headers).text.split("\n")))


@contextmanager
def on_a_port(app):
    """The test client hands a stream over only when it has ended."""
    server = uvicorn.Server(uvicorn.Config(app, port=free_port(), log_level="error", timeout_graceful_shutdown=1))
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        until(lambda: server.started)
        yield f"http://127.0.0.1:{server.config.port}"
    finally:
        server.should_exit = True
        thread.join()


REFRACT = [sys.executable, "-c", "from refract_graph.cli import main; main()"]


@contextmanager
def refract_serve(log, *args, **env):
    """Yields the process, and its address once it listens."""
    with log.open("w") as sink:
        process = subprocess.Popen([*REFRACT, "serve", *map(str, args)], stderr=sink, env=os.environ | env)
    try:
        until(lambda: "Serving" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield process, re.search(r"Serving (\S+)", log.read_text())[1]
    finally:
        process.kill()
        process.wait()
