import pytest

from benchmarks import books
from refract_graph.policies.features import feature_keys
from refract_graph.policies.links import assess
from refract_graph.prompts.links import describe_link, describe_unrelated, name_link
from refract_graph.state.news import NewsEvent
from refract_graph.state.profile import Profile
from refract_graph.tools.context import Services
from refract_graph.tools.settings import Settings
from tests.support.screening import assessed, client, decision, story


def test_every_link_of_the_demo_and_a_generated_book_names_a_real_feature_and_has_words():
    services = Services(Settings(), in_memory=True)
    profiles, kinds = [*services.book.profiles(), *books.profiles(40)], set()
    for event in services.tagger.all_tagged(services.book.events()):
        for profile in profiles:
            for link in assess(profile, event, services.settings.impact).links:
                kinds.add(link.kind)
                assert link.feature in feature_keys(profile)
                for language in ("en", "ru"):
                    assert describe_link(link, profile, language).endswith(".") and name_link(link, profile, language)
    assert len(kinds) >= 14


def test_a_counterpartys_link_gives_its_name_and_share():
    party = {"counterparty_id": "k", "role": "customer", "name": "Toto Ltd", "share_of_flow": 0.35}
    profile = client(counterparties=[party])
    (link,) = assessed(profile, story(title="Losses at Toto")).links
    expected = "The news names your customer Toto Ltd (35% of your receipts)."
    assert describe_link(link, Profile.model_validate(profile), "en") == expected


@pytest.mark.parametrize(
    ("products", "words"),
    [({}, "does not say whether you have debt"), ({"loans": False, "deposits": False}, "You have no debt")],
)
def test_the_reader_is_told_whether_debt_is_unknown_or_absent(products, words):
    profile, event = client(products=products), decision()
    said = describe_unrelated(assessed(profile, event), Profile.model_validate(profile), NewsEvent(**event), "en")
    assert words in said
