import json

from refract_graph.tools.authors.builtin import Author
from tests.support.batches import book
from tests.support.servers import free_port


def test_a_batch_prints_its_counts_as_json(cli):
    result = cli("batch", "--event", "ev_rate_rise_en", "--top", 2, "--json")

    batch = json.loads(result.stdout)
    assert (result.exit_code, batch["total"], batch["done"], batch["failed"]) == (0, 2, 2, 0)
    assert batch["batch_id"] in cli("batch", "list").stdout


def test_a_failed_client_is_named_and_the_exit_code_is_1(cli, folder, monkeypatch):
    draft = Author.draft
    monkeypatch.setattr(Author, "draft", lambda *args: 1 / 0 if args[1].profile.profile_id == "c001" else draft(*args))

    result = cli("batch", "--event", "rise", "--data", book(folder, 2))

    assert result.exit_code == 1
    assert "2 clients: 1 done, 1 failed." in result.stdout
    assert "Failed: c001. ZeroDivisionError" in result.stdout


def test_sample_approve_and_export(cli, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("REFRACT_DATA_DIR", str(book(folder, 2)))
    batch_id = json.loads(cli("batch", "--event", "rise", "--require-approval", "--json").stdout)["batch_id"]

    early = cli("batch", "approve", batch_id, "--by", "Approver")
    sample = cli("batch", "sample", batch_id, "--size", 1)
    approved = cli("batch", "approve", batch_id, "--by", "Approver")
    cli("batch", "show", batch_id, "--out", "out.csv")

    assert (early.exit_code, f"refract batch sample {batch_id}" in early.stderr) == (2, True)
    assert "[1 of 1] c001" in sample.stdout and "£20" in sample.stdout
    assert "2 clients: 2 done." in approved.stdout
    assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig").count("Approver") == 2


def test_news_that_hits_nobody_is_no_error(cli):
    result = cli("batch", "--event", "ev_football_en")

    assert (result.exit_code, "The news hits no client." in result.stdout) == (0, True)


def test_a_batch_needs_an_event_and_options_are_never_dropped(cli):
    assert "--event ID" in cli("batch").stderr
    assert cli("batch", "--json", "list").exit_code == 2


def test_a_queue_that_is_down_is_named_without_its_password(cli):
    address = f"127.0.0.1:{free_port()}"

    for command in (["worker"], ["batch", "--event", "ev_rate_rise_en"]):
        result = cli(*command, "--queue", f"redis://:hunter2@{address}/0")

        assert (result.exit_code, f"The queue at redis://{address}/0 cannot be used" in result.stderr) == (1, True)
        assert "hunter2" not in result.output
