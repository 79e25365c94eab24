import pytest

from refract_graph.policies.notes.topics import resolve
from refract_graph.state.note import Topic


def topic(name, event_id, month):
    brief = {"event_id": event_id, "event_name": name, "release_time": f"2026-{month:02}-10", "report_type": "x"}
    return Topic(topic=name, brief=brief)


TOPICS = [
    topic("US CPI February 2026", "us_cpi_2026_02", 3),
    topic("US  CPI March 2026", "us_cpi_2026_03", 4),
    topic("UK CPI March 2026", "uk_cpi_2026_03", 4),
    topic("US retail sales March 2026", "us_retail_2026_03", 4),
]


@pytest.mark.parametrize(
    "query",
    [
        "us cpi march 2026", "US CPI — March 2026", "March 2026 U.S. inflation report", "us_cpi_2026_03",
        "US CPI 2026-03", "US CPI 3/2026", "US CPI Mar-26", "american consumer prices, march",
        "инфляция в США за март 2026 года",
    ],
)  # fmt: skip
def test_natural_spellings_find_the_release(query):
    assert resolve(query, TOPICS).brief.event_id == "us_cpi_2026_03"


def test_a_slip_in_a_long_word_is_mended():
    assert resolve("US retaill sales", TOPICS).brief.event_id == "us_retail_2026_03"


def test_an_ambiguous_topic_gives_candidates_newest_first():
    resolution = resolve("US CPI", TOPICS)
    assert (resolution.brief, resolution.confidence) == (None, 0)
    assert resolution.candidates == ["US  CPI March 2026", "US CPI February 2026"]


@pytest.mark.parametrize("query", ["US CPI April 2026", "US CPI March 2025", "US PPI March 2026", "China CPI March"])
def test_another_release_is_never_taken_for_a_listed_one(query):
    resolution = resolve(query, TOPICS)
    assert resolution.brief is None
    assert "US  CPI March 2026" in resolution.candidates
