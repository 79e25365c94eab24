import csv
import json

import pytest

from tests.support.screening import client, decision, position

STUDIO = client(
    position("debt", label="Term loan", hedged_share=0.5),
    name="=cmd|[red]Studio\x1b[2J",
    counterparties=[{"counterparty_id": "k", "role": "customer", "name": "Northgate Homes Ltd"}],
)


@pytest.fixture
def run(cli, folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    data = folder([STUDIO, client(profile_id="thin", products={"loans": True})], [decision(event_id="rise")])
    return lambda *args: cli(*args, "--data", data)


def test_tag_gives_a_line_for_each_item_with_its_own_id_and_names_from_the_book(run, tmp_path):
    rows = [
        {"id": 7, "title": "Oil falls", "text": "Brent crude fell 5% on Monday.", "label": "ignored"},
        {"id": "b", "title": "", "text": "Lenders have pulled out of Northgate Homes."},
    ]
    (tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, rows)))
    oil, homes = map(json.loads, run("tag", "news.jsonl", "--json").stdout.splitlines())
    assert (oil["id"], oil["macro_factors"], oil["moves"][0]["change"]) == (7, ["oil"], -5)
    assert (homes["id"], homes["entities"]) == ("b", ["Northgate Homes Ltd"])
    assert "names: Northgate Homes Ltd" in run("tag", "news.jsonl").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[1]", "not an object"),
        ('{"id": 1}', "neither a title nor a text"),
        ('{"title": 5}', "not a string"),
        ('{"title": "A", "published_at": "soon"}', "not a clear date"),
    ],
)
def test_tag_names_the_bad_line_and_prints_nothing(run, tmp_path, line, cause):
    (tmp_path / "news.jsonl").write_text(f'{{"title": "Fine"}}\n{line}')
    result = run("tag", "news.jsonl", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2" in result.stderr and cause in result.stderr


def test_impacted_json_has_the_money_and_worded_links(run):
    result = json.loads(run("impacted", "--event", "rise", "--top", 1, "--json").stdout)
    assert (result["event_id"], result["considered"], result["matched"]) == ("rise", 2, 2)
    (item,) = result["items"]
    assert (item["profile_id"], item["relevance"], item["money"][0]["amount"]) == ("c", "direct", -500)
    assert "floating rate (Term loan)" in item["links"][0]["reason"]


def test_the_call_list_shows_names_as_text_and_counts_the_thin(run):
    shown = run("impacted", "--since", "2026-11-01").stdout
    assert "−£500 a year" in shown and "[red]Studio" in shown and "\x1b" not in shown
    assert "Too thin for a figure: 1." in shown


def test_the_csv_has_numbers_as_numbers_and_no_formulas(run, tmp_path):
    run("impacted", "--event", "rise", "--csv", "calls.csv")
    with (tmp_path / "calls.csv").open(encoding="utf-8-sig") as file:
        studio, thin = csv.DictReader(file)
    assert (studio["effect_per_year"], studio["currency"], studio["effect_percent_of_revenue"]) == (
        "-500.0",
        "GBP",
        "-0.05",
    )
    assert studio["name"].startswith("'=cmd")
    assert (thin["effect_per_year"], thin["data_too_thin"]) == ("", "true")


def test_the_feed_speaks_the_readers_language(run):
    shown = run("feed", "--profile", "c", "--lang", "ru", "--as-of", "2026-11-06").stdout
    assert "долг по плавающей ставке" in shown and "прямая" in shown


def test_a_brief_is_shown_saved_and_not_repeated(run, tmp_path):
    first = run("brief", "--profile", "c", "--out", "saved").stdout
    assert "Money: −£500 a year [computed]" in first
    assert sorted(path.suffix for path in (tmp_path / "saved").iterdir()) == [".json", ".md"]
    assert "an earlier brief held them: 1" in run("brief", "--profile", "c").stdout


def test_an_unknown_event_is_a_usage_error(run):
    result = run("impacted", "--event", "ries")
    assert result.exit_code == 2 and "rise" in result.stderr
