import json
from pathlib import Path

import pytest

STUDIO = ("--profile", "demo_london_studio", "--event", "ev_rate_rise_en", "--quiet")
WHAT_IF = ("--q", "What if rates rise by 1 pp?")


@pytest.fixture
def run_id(cli):
    return json.loads(cli("analyze", *STUDIO, "--json", "--out", "run.json").stdout)["run_id"]


def flat(text):
    return " ".join(text.split())


def test_questions_are_answered_in_turn_a_json_line_each(cli, run_id):
    result = cli("chat", "--run", run_id, *WHAT_IF, "--q", "and by 2?", "--json")

    assert [json.loads(line)["money"][0]["amount"] for line in result.stdout.splitlines()] == [-4000, -8000]
    assert json.loads(cli("chat", "--run", run_id, "--new", "--q", "and by 2?", "--json").stdout)["money"] == []


@pytest.mark.parametrize("name", ["saved.json", "saved.md"])
def test_a_saved_insight_names_its_run(cli, name):
    cli("analyze", *STUDIO, "--out", name)

    shown = flat(cli("chat", "--run", name, *WHAT_IF).stdout)

    assert "Computed You would pay about £4,000" in shown
    assert "Checks: rules passed" in shown and "not individual investment" in shown


def test_json_files_are_enough_on_another_machine_and_leave_nothing_there(cli, run_id, monkeypatch, tmp_path):
    cli("runs", "export", run_id, "--out", "export.json")
    cli("analyze", *STUDIO, "--out", "run.md")
    monkeypatch.setenv("REFRACT_HOME", str(tmp_path / "elsewhere"))

    for name in ("export.json", "run.json"):
        assert "£8,000" in cli("chat", "--run", name, *WHAT_IF, "--q", "and by 2?").stdout
    assert json.loads(cli("runs", "list", "--json").stdout) == []
    assert "runs export" in cli("chat", "--run", "run.md", *WHAT_IF).stderr


def test_a_run_that_refract_saved_is_told_apart(cli):
    Path("old.json").write_text(json.dumps({"insight": {}, "trace": {}, "state": {"run_id": "r"}, "issues": []}))

    result = cli("chat", "--run", "old.json", *WHAT_IF)

    assert result.exit_code == 2 and "saved by Refract" in flat(result.stderr)


def test_a_changed_export_or_another_file_is_refused(cli, run_id):
    cli("runs", "export", run_id, "--out", "export.json")
    Path("export.json").write_text(Path("export.json").read_text("utf-8").replace("800000", "900000"), "utf-8")
    Path("other.json").write_text("[1]")

    changed, other = (cli("chat", "--run", name, *WHAT_IF) for name in ("export.json", "other.json"))

    assert (changed.exit_code, other.exit_code) == (2, 2)
    assert "changed since it was exported" in changed.stderr and "not a saved run" in other.stderr


def test_a_turn_can_be_shown_later(cli, run_id):
    cli("chat", "--run", run_id, *WHAT_IF)
    turn = json.loads(cli("runs", "list", "--kind", "chat", "--json").stdout)[0]

    assert "£4,000" in cli("runs", "show", turn["run_id"]).stdout


def test_a_question_cannot_drive_the_terminal(cli, run_id):
    shown = cli("chat", "--run", run_id, "--q", "[red]Why?\x1b]0;title\x07").stdout

    assert "[red]Why?" in shown and "\x1b" not in shown


def test_a_script_goes_from_a_client_to_a_saved_insight_and_back(cli):
    lines = "# a tour|profiles|use 2|profile|news|feed|analyze ev_rate_rise_en|What if rates fall by 1 pp?|ask 1|"
    lines += "sources|trace|save kept.json|use demo_tutor|load kept.json|role owner|lang ru|ask and by 2?|status|"
    Path("tour.txt").write_text((lines + "brief 1|clear|help|quit|nonsense").replace("|", "\n"))

    result = cli("shell", "--demo", "--script", "tour.txt")

    assert result.exit_code == 0, result.stderr
    for expected in ("Client: A saver in Bristol", "The sum:", "Read the question", "снизится на 2", "Role: owner"):
        assert expected in flat(result.stdout)


def test_pasted_news_is_analysed(cli):
    typed = "paste\nDollar up\nThe dollar rose 3% against the pound.\n.\nhow much is that?\n"

    result = cli("shell", "--profile", "demo_london_studio", input=typed)

    assert result.exit_code == 0
    assert "£9,000" in result.stdout.partition("how much is that?")[2]


def test_an_error_names_its_line_and_nothing_runs_for_the_wrong_client(cli):
    Path("bad.txt").write_text("use demo_tutor\nuse nobody\nfeed\nanalyse\nask Why?\nstatus\n")

    result = cli("shell", "--script", "bad.txt")

    assert result.exit_code == 2
    assert "bad.txt, line 3: Choose a client first" in result.stderr
    assert "Did you mean analyze?" in result.stderr and "no insight yet" in result.stderr
    assert "Client: none" in result.stdout


def test_no_color_switches_colours_off(cli, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    start, typed = ("shell", "--profile", "demo_london_studio"), "analyze ev_rate_rise_en\n"

    assert "\x1b[32m" not in cli(*start, "--no-color", input=typed).stdout
    assert "\x1b[32m" in cli(*start, input=typed).stdout
