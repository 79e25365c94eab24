import json

import pytest

from refract_graph import Refract
from refract_graph.state.errors import InputError

NEWS = {"id": "N1", "text": "The bank raised its rate to 4.25%."}
FACT = {"id": "F-U", "label": "Unemployment rate", "unit": "%", "actual": 4.0, "prior": 4.1}


@pytest.fixture
def lines(tmp_path):
    def write(*rows):
        path = tmp_path / "statements.jsonl"
        path.write_text("\n".join(json.dumps(row) for row in rows), encoding="utf-8")
        return path

    return write


def test_each_line_gets_a_verdict_and_a_failure_exits_1(cli, lines):
    path = lines(
        {"id": "a", "text": "The rate is 4.25% [N1].", "sources": [NEWS], "note": "ignored"},
        {"id": 7, "text": "Unemployment is 5% [F-U].", "sources": [FACT]},
    )
    result = cli("verify", path, "--json")
    right, wrong = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert (right["id"], right["verdict"], right["evidence"][0]["quote"]) == ("a", "passed", NEWS["text"])
    assert (wrong["id"], wrong["verdict"]) == ("7", "failed")
    assert wrong["findings"][0]["message"] == "“5%” is not in the cited sources. [F-U] gives 4%."


def test_a_draft_is_checked_against_files_and_faults_are_placed_by_line(cli, tmp_path):
    (tmp_path / "bank.txt").write_text(NEWS["text"])
    (tmp_path / "inputs.json").write_text(json.dumps({"data_pack": {"payload": {"facts": [FACT]}}}))
    (tmp_path / "draft.md").write_text("# Note\n\nThe rate is 4.25% [bank].\n\nUnemployment rose to 4.0% [F-U].\n")
    result = cli("verify", "draft.md", "--source", "bank.txt", "--source", "inputs.json")
    assert result.exit_code == 1
    assert "line 5: “4.0%” goes the other way" in result.stdout
    assert "line 3" not in result.stdout


def test_a_web_page_is_a_source(cli, tmp_path):
    story = f"<p>{NEWS['text']} Lenders said that they would pass the change on to borrowers within weeks.</p>"
    (tmp_path / "bank.html").write_text(
        f"<html><title>Rates rise</title><body><article>{story}</article></body></html>"
    )
    (tmp_path / "draft.md").write_text("The rate is 4.25% [bank].\n\nThe rate is 4.75% [bank].\n")
    result = cli("verify", "draft.md", "--source", "bank.html")
    assert result.exit_code == 1
    assert "line 3: “4.75%” is not in the cited sources. [bank] gives 4.25%." in result.stdout
    assert "line 1" not in result.stdout


def test_a_clean_file_exits_0_and_cannot_steer_the_terminal(cli, lines):
    result = cli("verify", lines({"text": "The rate is 4.25% \x1b[H[bold].", "sources": [NEWS]}))
    assert result.exit_code == 0
    assert "1 passed, 0 failed" in result.stdout
    assert "\x1b" not in result.stdout
    assert "[bold]" in result.stdout


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": "Up 4%."}, "`text` and `sources`"),
        ({"text": "", "sources": []}, "no text"),
        ({"text": "Up 4%.", "sources": "N1"}, "as a list"),
        ({"text": "Up 4%.", "sources": [{"id": "N1", "txet": "…"}]}, "neither a `text` nor a figure"),
        ({"text": "Up 4%.", "sources": [NEWS, NEWS]}, "Two sources have the id 'N1'"),
        ({"text": "Up 4%.", "sources": [FACT | {"actual": "high"}]}, "actual"),
        ({"text": "Up 4%.", "sources": [NEWS], "origin": "rumour"}, "Unknown origin"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(cli, lines, row, cause):
    result = cli("verify", lines({"text": "Fine.", "sources": []}, row), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "statements.jsonl, line 2" in result.stderr
    assert cause in result.stderr


def test_python_callers_may_pass_strings_and_choose_the_language():
    refract = Refract.demo()
    (finding,) = refract.verify("The rate is 5% [S1].", [NEWS["text"]], language="ru").findings
    assert finding.message == "В указанных источниках нет значения «5%». В [S1] указано: 4.25%."
    with pytest.raises(InputError, match="as a list"):
        refract.verify("The rate is 5%.", NEWS["text"])
