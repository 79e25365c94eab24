from datetime import UTC, datetime, timedelta

import pytest

from refract_graph.policies.stories import same_story
from refract_graph.state.news import NewsArticle

NOON = datetime(2026, 11, 5, 12, tzinfo=UTC)


def article(title, outlet, hours=0, **fields):
    when = None if hours is None else NOON + timedelta(hours=hours)
    return NewsArticle(article_id="a", title=title, publisher=outlet, published_at=when, **fields)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Bank of England raises rates to 4.25%", "BoE hikes interest rates to 4.25% as inflation persists"),
        ("Bank of England raises Bank Rate by 25 basis points", "Bank of England lifts rates to 4.25%"),
        ("Wheat prices jump 12% after drought", "Wheat prices surge 12% after drought hits harvest"),
        ("ЦБ снизил ключевую ставку до 13%", "Банк России принял решение снизить ключевую ставку до 13,00% годовых"),
        ("Port strike halts container traffic", "Port strike halts container traffic - live"),
    ],
)
def test_two_outlets_reports_of_one_story_are_one(one, other):
    assert same_story(article(one, "A"), article(other, "B", 3))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Bank of England raises rates", "Bank of England holds rates"),
        (
            "Central bank raises interest rates at November meeting",
            "Central bank holds interest rates at November meeting",
        ),
        ("ЦБ повысил ключевую ставку", "ЦБ сохранил ключевую ставку"),
        ("Bank of England raises rates by 25 basis points", "ECB raises rates by 25 basis points"),
        ("Bank of England raises rates to 4.25%", "Bank of England raises rates to 4.5%"),
        ("Bank of England expected to raise rates to 4.25%", "Bank of England raises rates to 4.25%"),
        ("Government will raise VAT next year", "Government will not raise VAT next year"),
        ("Wheat prices jump after drought", "Sugar prices jump after drought"),
        ("UK car imports rose sharply in October", "UK car exports rose sharply in October"),
        (
            "Northbank raises mortgage rates for new borrowers",
            "Southbank raises mortgage rates for new borrowers today",
        ),
        ("Northern tools inc <nto> fourth quarter net", "Northern stores inc <nst> fourth quarter net"),
        ("Bank of England raises rates", "Bank of England raises growth forecast"),
    ],
)
def test_look_alike_headlines_stay_apart(one, other):
    assert not same_story(article(one, "A"), article(other, "B", 3))


def test_a_reused_headline_is_a_new_story_on_another_day():
    title = "Official exchange rates"
    assert not same_story(article(title, "A"), article(title, "A", 24))
    assert not same_story(article(title, "A"), article(title, "B", 24 * 40))


def test_an_undated_item_joins_only_its_own_repeat():
    dated = article("Budget news", "A", text="The budget passed.")
    assert same_story(dated, article("Budget news", "B", None, text="The budget passed."))
    assert not same_story(dated, article("Budget news", "B", None, text="The vote is put off."))
