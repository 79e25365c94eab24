"""Hostile text, a failing server and slow replies."""

import pytest
from playwright.sync_api import expect

from tests.support.api import NORTH, STORY

pytestmark = pytest.mark.slow

MARKUP = '<img src="/trap" onerror="alert(1)"><script>alert(2)</script>'
SENTENCE = "The Bank of England raised Bank Rate by 0.25 percentage points to 4.25% on Thursday."


def test_news_stays_text_and_a_passage_after_emoji_is_marked_exactly(site):
    text = f"😀👨‍👩‍👧 𝔸 {MARKUP} 🎉🎉🎉\n\n{SENTENCE}\n\n" + "Nothing else was said. " * 60 + "The end."
    story = STORY | {"title": f"Bank Rate rises {MARKUP}", "text": text, "url": "javascript:alert(3)"}
    tab = site(profiles=[NORTH | {"name": f"Mill {MARKUP}"}], events=[story | {"publisher": MARKUP}])
    insight, page = tab.open_insight(), tab.page
    expect(tab.row("Bank Rate rises")).to_contain_text(MARKUP)
    statement = insight.locator(".statement", has_text=SENTENCE)
    statement.locator("summary").first.click()
    assert statement.locator("mark").text_content() == SENTENCE
    expect(statement.locator("blockquote")).not_to_contain_text("The end.")
    tab.button("Show the whole text").click()
    assert text in statement.locator("blockquote").text_content()
    assert statement.locator("mark").text_content() == SENTENCE
    intruders = page.locator("main img, main script, main a:not([href^='#/'])")
    expect(intruders).to_have_count(0)

    tab.open("#/news?event=rise")
    expect(page.locator(".panel li")).to_contain_text(f"Mill {MARKUP}")
    expect(page.locator(".hits header blockquote")).to_contain_text(MARKUP)
    expect(intruders).to_have_count(0)


def test_a_server_error_is_shown_in_its_pane_and_can_be_retried(site):
    tab = site()
    tab.page.route("**/feed?*", lambda route: route.fulfill(status=503, json={"detail": "The store is down."}), times=1)
    page = tab.open("#/clients?client=north_mill")
    expect(page.get_by_role("alert")).to_contain_text("The store is down.")
    expect(tab.row("West Saver")).to_be_visible()
    tab.button("Try again").click()
    expect(tab.row("Bank Rate rises")).to_be_visible()

    page.route("**/insights", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), times=1)
    tab.row("Bank Rate rises").click()
    expect(page.get_by_role("alert")).to_contain_text("The server answered with error 502.")
    tab.button("Try again").click()
    expect(page.get_by_role("article")).to_contain_text("£500")
    tab.excuse("503")
    tab.excuse("502")


def test_a_lost_connection_keeps_the_question(site):
    tab = site()
    tab.open_insight()
    question = tab.page.get_by_label("A question about this insight")
    question.fill("Why does it matter?")
    tab.page.context.set_offline(True)
    tab.button("Ask").click()
    expect(tab.page.get_by_role("alert")).to_contain_text("The server cannot be reached.")
    expect(question).to_have_value("Why does it matter?")
    tab.excuse("ERR_INTERNET_DISCONNECTED")


def test_an_unknown_client_and_an_empty_book_are_explained(site):
    tab = site(profiles=[])
    page = tab.open("#/clients?client=gone")
    expect(page.get_by_text("There are no clients yet")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("Not found")
    tab.excuse("404")


def test_a_slow_reply_never_replaces_a_newer_choice(site):
    tab = site()
    page, held = tab.page, []
    page.route("**/insights", lambda route: held.append(route), times=1)
    with page.expect_request("**/insights"):
        tab.open_insight()
    expect(page.locator(".reader .loading")).to_be_visible()
    tab.row("Bank Rate is held").click()
    expect(page.locator(".cards")).to_contain_text("for each +1 pp")
    address = page.url

    held[0].continue_()
    expect(tab.row("Bank Rate rises").locator(".status")).to_be_visible()
    expect(page.locator(".cards")).to_contain_text("for each +1 pp")
    assert page.url == address
