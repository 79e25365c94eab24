import json

import pytest

from refract_graph import Refract
from tests.support.insights import BORROWER, RISE, model_saying
from tests.support.notes import inputs
from tests.support.runs import FIXED_RISK, WRONG_RISK, answer, long_way_round


@pytest.fixture
def waiting():
    return Refract().analyze(BORROWER, RISE, require_approval=True)


def words(text):
    return " ".join(text.split())


def test_show_gives_the_steps_what_was_cut_and_why_and_the_insight(cli):
    run = Refract(llm=model_saying(**long_way_round())).analyze(BORROWER, RISE)
    shown = words(cli("runs", "show", run.insight.insight_id).stdout)
    for part in ("Drafted", WRONG_RISK["text"], "“12%” is not in the cited sources", FIXED_RISK, run.insight.headline):
        assert part in shown
    assert answer(cli("runs", "show", run.run_id, "--json")) == run.model_dump(mode="json")


def test_list_pages_and_says_when_there_are_more(cli, waiting):
    newer = Refract().analyze(BORROWER, RISE)
    listed = cli("runs", "list", "--limit", 1)
    assert newer.run_id in listed.stdout and waiting.run_id not in listed.stdout and "--offset 1" in listed.stderr
    assert [(run["run_id"], run["status"]) for run in answer(cli("runs", "list", "--json"))] == [
        (newer.run_id, "done"),
        (waiting.run_id, "awaiting_approval"),
    ]


def test_a_waiting_text_is_marked_and_a_rejected_one_is_not_shown(cli, waiting):
    assert "awaiting approval. Not for the client" in cli("runs", "show", waiting.run_id).stdout
    assert cli("runs", "reject", waiting.run_id, "--by", "Legal\x1b[2J", "--comment", "Too early.").exit_code == 0
    shown = cli("runs", "show", waiting.run_id).output
    assert "Too early." in shown and "Nothing was released" in shown and "\x1b" not in shown
    assert waiting.pending.headline not in words(shown)
    assert cli("runs", "approve", waiting.run_id, "--by", "Compliance").exit_code == 2


def test_a_failed_edit_exits_1_with_its_findings_and_a_good_one_is_released(cli, waiting, tmp_path):
    approve = ("runs", "approve", waiting.run_id, "--by", "Compliance")
    refused = cli(*approve, "--edit", "headline=Bank Rate = 9%")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "headline: “9%” is not in the cited sources" in refused.stderr

    (tmp_path / "edits.json").write_text('{"headline": "Your loan costs more"}')
    assert (
        answer(cli(*approve, "--edits-file", "edits.json", "--json"))["insight"]["headline"] == "Your loan costs more"
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--edit", "New words"), "PLACE=TEXT"),
        (("--edit", "headline=a", "--edit", "headline=b"), "two edits for 'headline'"),
        (("--edits-file", "empty.json"), "empty.json must hold an object"),
    ],
)
def test_a_malformed_edit_releases_nothing(cli, waiting, tmp_path, options, message):
    (tmp_path / "empty.json").write_text("{}")
    result = cli("runs", "approve", waiting.run_id, "--by", "Compliance", *options)
    assert result.exit_code == 2 and message in result.stderr
    assert Refract().run(waiting.run_id).status == "awaiting_approval"


def test_an_exported_file_is_audited_with_no_store_or_data_folder(cli, waiting, tmp_path, monkeypatch):
    cli("runs", "export", waiting.run_id, "--out", "run.json")
    monkeypatch.setenv("REFRACT_HOME", str(tmp_path / "no-store"))
    monkeypatch.setenv("REFRACT_DATA_DIR", str(tmp_path / "no-data"))
    assert answer(cli("runs", "audit", "run.json", "--json"))["passed"]
    assert not (tmp_path / "no-store").exists()

    export = json.loads((tmp_path / "run.json").read_text(encoding="utf-8"))
    export["record"]["result"]["insight"]["money"][0]["amount"] = -50
    (tmp_path / "run.json").write_text(json.dumps(export))
    result = cli("runs", "audit", "run.json")
    assert result.exit_code == 1
    assert "insight.money[0].amount: is -50.0, but recomputation gives -500.0" in result.stdout


def test_fork_and_prune(cli):
    run = Refract().analyze(BORROWER, RISE)
    fork = answer(cli("runs", "fork", run.run_id, "--from", "plan", "--role", "individual", "--json"))
    assert fork["insight"]["role"] == "individual"
    assert f"Comes from: {run.run_id}" in cli("runs", "show", fork["run_id"]).stdout
    assert answer(cli("runs", "prune", "--json")) == {"checkpoints": 2, "records": 0}


def test_a_note_is_shown_and_edited_as_markdown(cli, tmp_path):
    note = Refract().write_note(inputs=inputs(), require_approval=True)
    shown = cli("runs", "show", note.run_id).stdout
    assert "Not for readers" in shown and note.report.raw_text.strip() in shown
    (tmp_path / "note.md").write_text(note.report.raw_text.replace("3.1%", "7.7%"), encoding="utf-8")
    refused = cli("runs", "approve", note.run_id, "--by", "Editor", "--edits-file", "note.md")
    assert refused.exit_code == 1 and "7.7%" in refused.stderr


@pytest.mark.parametrize("command", ["show", "resume", "fork", "export", "audit"])
def test_an_unknown_id_is_bad_usage(cli, command):
    result = cli("runs", command, "run_\x00" + "x" * 5000)
    assert result.exit_code == 2 and "There is no run" in result.stderr
