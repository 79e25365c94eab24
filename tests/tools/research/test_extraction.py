import json

import pytest

from refract_graph.facade import Refract
from refract_graph.tools.llm.scripted import ScriptedModel

VIEW = "We do not expect Bank Rate to fall below 4% before the end of 2027."
NOTE = f"""---
title: UK outlook
date: 2026-10-20
countries: GB
---
## Rates

Bank Rate was 4% in September. Markets expect a cut to 3.5% in 2027. {VIEW}

## Abroad

We expect the Federal Reserve to cut rates to 3.25% by mid-2027.
Wheat prices rose in the summer. We expect them to ease.
"""


def test_forecast_sentences_become_theses_that_the_folder_accepts(cli, folder):
    data = folder(docs={"uk.md": NOTE})
    out = data / "knowledge/theses.json"
    assert cli("theses", "--docs", data / "knowledge/docs", "--out", out).exit_code == 0
    rate, fed, wheat = json.loads(out.read_text(encoding="utf-8"))
    assert (rate["quote"], rate["page"], rate["countries"], rate["horizon"]) == (VIEW, 2, ["GB"], "the end of 2027")
    assert [(figure["value"], figure["unit"]) for figure in rate["figures"]] == [(4, "%")]
    assert (fed["factors"][0], fed["countries"]) == ("policy_rate", ["US"])
    assert wheat["quote"] == "Wheat prices rose in the summer. We expect them to ease."
    assert "commodity:wheat" in wheat["factors"]
    assert cli("search", "wheat", "--data", data).stderr == ""


def extracted(folder, reply):
    data = folder(docs={"uk.md": NOTE.partition("## Abroad")[0]})
    return Refract.from_dir(data, llm=ScriptedModel(reply=reply)).extract_theses(data / "knowledge/docs")


def proposing(*pairs):
    return lambda step, messages: {
        "theses": [{"quote": quote, "statement": text, "factors": []} for quote, text in pairs]
    }


def test_a_models_thesis_is_kept_only_with_a_true_quote_and_a_supported_statement(folder, caplog):
    good = "Bank Rate is not expected to fall below 4% before the end of 2027."
    reply = proposing((VIEW, good), (VIEW.replace("4%", "9%"), "Floor of 9%."), (VIEW, good.replace("4%", "3%")))
    assert [(thesis.statement, thesis.quote) for thesis in extracted(folder, reply)] == [(good, VIEW)]
    assert "its quote is not on the page" in caplog.text
    assert "its quote does not support it" in caplog.text


def test_a_quote_cut_to_lose_its_negation_is_widened(folder):
    [thesis] = extracted(
        folder, proposing((VIEW.removeprefix("We do not expect "), "We expect Bank Rate to fall below 4%."))
    )
    assert (thesis.quote, thesis.statement) == (VIEW, VIEW)


def test_the_markets_view_is_not_taken_for_the_institutions(folder):
    theirs = "Markets expect a cut to 3.5% in 2027."
    assert [thesis.quote for thesis in extracted(folder, proposing((theirs, theirs)))] == [VIEW]


def test_forecast_sentences_stand_in_when_the_model_fails(folder, caplog):
    def fail(step, messages):
        raise RuntimeError("no route")

    assert [thesis.quote for thesis in extracted(folder, fail)] == [VIEW]
    assert "uk, page 2: the model failed" in caplog.text


@pytest.mark.parametrize(("docs", "cause"), [("nowhere", "does not exist"), ("empty", "holds no document")])
def test_a_wrong_folder_leaves_the_earlier_theses_alone(cli, tmp_path, docs, cause):
    (tmp_path / "empty").mkdir()
    (tmp_path / "theses.json").write_text("earlier")
    result = cli("theses", "--docs", docs, "--out", "theses.json")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "theses.json").read_text()) == (2, True, "earlier")
