"""A small book for the web page, and a browser tab that keeps a list of what went wrong in it."""

from tests.support.api import NORTH, SOUTH, STORY
from tests.support.insights import BORROWER


def _with(profile_id, name, *positions, **fields):
    return BORROWER | {"profile_id": profile_id, "name": name, "positions": list(positions)} | fields


LOAN = BORROWER["positions"][0]
DEPOSIT = LOAN | {"position_id": "cash", "kind": "deposit", "label": "Reserve", "amount": 80_000, "hedged_share": 0}
FUEL = {"position_id": "fuel", "kind": "cost", "label": "Fuel", "factor": "oil", "amount": 90_000, "currency": "GBP"}

CLIENTS = [
    NORTH | {"name": "North Mill"},
    SOUTH | {"positions": [LOAN | {"amount": 1_600_000}, DEPOSIT]},
    _with("saver", "West Saver", DEPOSIT),
    _with("coaches", "East Coaches", FUEL),
    _with(
        "us/haulage #1",
        "Prairie Haulage",
        FUEL | {"amount": 5_000_000, "currency": "USD"},
        country="US",
        scale={"revenue": 20_000_000, "currency": "USD"},
    ),
]


def _story(event_id, title, text):
    return {"event_id": event_id, "title": title, "text": text, "published_at": STORY["published_at"]}


STORIES = [
    STORY | {"url": "https://example.org/rise"},
    _story("oil", "Oil jumps 10%", "Brent crude oil prices rose 10% on Monday."),
    _story("hold", "Bank Rate is held", "The Bank of England held Bank Rate at 4% on Thursday."),
    _story(
        "plan", "Bank Rate may rise", "The Bank of England is expected to raise Bank Rate by 0.5 percentage points."
    ),
    _story("derby", "Late header settles the derby", "A late header settled the football derby on Saturday."),
]

PHONE = {"width": 375, "height": 700}


class Tab:
    """`page` is Playwright's. `faults` are console errors, uncaught errors and requests to other origins."""

    def __init__(self, page, origin):
        self.page, self.origin, self.faults = page, origin, []
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("dialog", lambda dialog: (self.faults.append(f"dialog: {dialog.message}"), dialog.dismiss()))
        page.context.on("request", self._watch)

    def _watch(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.origin}/"):
            self.faults.append(f"request to {request.url}")

    def excuse(self, cause):
        """Chromium logs every failed request, also one that a test brought about."""
        self.faults = [text for text in self.faults if not ("Failed to load resource" in text and cause in text)]

    def open(self, address=""):
        self.page.goto(f"{self.origin}/{address}")
        return self.page

    def row(self, text):
        return self.page.locator(".row", has_text=text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def open_insight(self, client="north_mill", story="Bank Rate rises"):
        self.open(f"#/clients?client={client}")
        self.row(story).click()
        return self.page.get_by_role("article")

    def download(self, button):
        with self.page.expect_download() as started:
            self.button(button).click()
        return started.value.path().read_text(encoding="utf-8-sig")

    def sign_in(self, token):
        self.page.get_by_label("Access token").fill(token)
        self.button("Sign in").click()
