import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from refract_graph import Refract
from refract_graph.api import create_app
from tests.support.api import on_a_port
from tests.support.servers import missing
from tests.support.web import CLIENTS, STORIES, Tab

PATIENCE_MS = 30_000
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


# Playwright keeps an event loop running in this thread, which other tests' asyncio.run would trip over.
@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None) or missing("chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def site(browser, folder):
    """Starts a server and gives a tab on it; `tab.refract` is the server's facade. The tab must end with no faults."""
    tabs = []
    with ExitStack() as stack:

        def start(*, profiles=CLIENTS, events=STORIES, settings="", llm=None, **options):
            root = folder(profiles=profiles, events=events)
            (root / "refract.toml").write_text(settings, encoding="utf-8")
            refract = Refract.from_dir(root, llm=llm)
            origin = stack.enter_context(on_a_port(create_app(refract)))
            options = {"viewport": {"width": 1400, "height": 900}, "locale": "en-GB"} | options
            context = stack.enter_context(browser.new_context(**options))
            context.set_default_timeout(PATIENCE_MS)
            tab = Tab(context.new_page(), origin)
            tab.refract = refract
            tabs.append(tab)
            return tab

        yield start
        assert [fault for tab in tabs for fault in tab.faults] == []
