import re

import pytest

from refract_graph.policies.datafiles import packaged_yaml
from refract_graph.prompts.catalog import ROOT, entry, for_staff, phrase, render, template_version
from refract_graph.prompts.factors import country_name
from refract_graph.state.policy import in_language


def keys(tree, prefix=""):
    if not isinstance(tree, dict):
        return {prefix}
    return {key for name, value in tree.items() for key in keys(value, f"{prefix}.{name}")}


def test_both_languages_have_the_same_files():
    english, russian = ({path.name for path in (ROOT / code).iterdir()} for code in ("en", "ru"))
    # A story or a release is read the same way for every language, so those prompts have one version.
    assert english ^ russian == {"classify_news.j2", "read_release.j2", "story.j2"}


@pytest.mark.parametrize("topic", ["features", "guards", "insight", "message", "steps"])
def test_both_languages_have_the_same_phrases(topic):
    assert keys(packaged_yaml(ROOT / "en" / f"{topic}.yaml")) == keys(packaged_yaml(ROOT / "ru" / f"{topic}.yaml"))


def test_every_template_states_a_version():
    versions = [template_version(path.parent.name, path.stem) for path in ROOT.glob("??/*.j2")]

    assert len(versions) >= 16 and all(versions)


def test_english_stands_in_for_a_language_without_phrases_or_templates():
    assert phrase("fr", "insight.headline.safe") == phrase("en", "insight.headline.safe")
    assert render("fr", "attribute") == render("en", "attribute")
    assert template_version("fr", "verify") == template_version("en", "verify")


def test_english_does_not_stand_in_for_the_name_of_a_country():
    assert [country_name("NL", code) for code in ("en", "ru", "fr")] == ["the Netherlands", "Нидерланды", "Pays-Bas"]


def test_a_policy_text_falls_back_to_english_before_any_other_language():
    assert in_language({"ru": "Вклад", "en": "Deposit"}, "de") == "Deposit"


@pytest.mark.parametrize(
    ("language", "wrong"),
    [("en", r"\byou|\b(to|at|for|with|of) they\b|\bthey[.,:]"), ("ru", r"\b(вы|вас|вам|вами|ваш\w*|\w+[её]те)\b")],
)
def test_no_phrase_for_staff_addresses_the_client(language, wrong):
    topics = {topic: packaged_yaml(ROOT / language / f"{topic}.yaml") for topic in ("money", "links")}
    with for_staff():
        said = {f"{topic}.{name}": entry(language, f"{topic}.{name}") for topic in topics for name in topics[topic]}
    del said["links.unrelated"]  # Why there is no link is never a reason to call.
    assert re.findall(wrong, str(said), re.IGNORECASE) == []
