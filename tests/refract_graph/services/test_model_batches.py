import pytest

from refract_graph import Refract
from refract_graph.services.batch import progress
from tests.support.batches import PRICED, answer_well, book, checkpointed, stored
from tests.support.model_server import Failure, ModelServer, count_tokens


@pytest.fixture
def server(monkeypatch):
    with ModelServer(answer_well) as mock:
        monkeypatch.setenv("LLM_BASE_URL", mock.url)
        monkeypatch.setenv("LLM_CACHE", "false")
        yield mock


@pytest.fixture
def refract_for(folder, server):
    def open_book(count, settings=""):
        root = book(folder, count)
        (root / "refract.toml").write_text(PRICED.replace("[llm]\n", f"[llm]\n{settings}\n"))
        return Refract.from_dir(root)

    return open_book


def insights(refract):
    return [refract.run(run.run_id).insight for run in refract.runs(status="done")]


def write_then_cite(request):
    said = "The Bank of England raised Bank Rate to 4.25%. Your floating loan follows it."
    cited = [{"id": "s1", "block": "what_happened", "source_ids": ["N1"]}, {"id": "s2", "source_ids": ["P1"]}]
    email = {"subject": "Bank Rate has risen", "paragraphs": [said], "actions": []}
    return {"draft_insight": email, "attribute": {"texts": cited}}.get(request.step) or answer_well(request)


def test_a_clean_client_takes_three_calls_and_prompts_share_their_start(refract_for, server):
    server.reply = write_then_cite
    refract = refract_for(3)

    batch = refract.batch("rise")

    assert sorted(server.steps) == ["attribute"] * 3 + ["classify_news"] + ["draft_insight"] * 3 + ["verify"] * 3
    assert (batch.done, batch.calls, batch.writer, checkpointed(refract)) == (3, 9, "model", set())
    assert {(insight.written_by, insight.checks.review) for insight in insights(refract)} == {("model", "passed")}
    drafts = [request.prompt for request in server.requests if request.step == "draft_insight"]
    (shared,) = {prompt.partition("\nCLIENT")[0] for prompt in drafts}
    assert "raised Bank Rate by 0.25 percentage points" in shared and len(set(drafts)) == 3
    assert (refract.batch("rise").written, len(server.requests)) == (0, 10)


def test_calls_in_flight_are_bounded(refract_for, server):
    server.delay_s = 0.1

    assert refract_for(5).batch("rise", workers=2).done == 5
    assert server.most_at_once <= 2


def test_the_request_rate_is_bounded(refract_for, server, monkeypatch):
    from refract_graph.tools.llm import Limits

    rates, turn = [], Limits.turn
    monkeypatch.setattr(Limits, "turn", lambda limits: rates.append(limits._interval) or turn(limits))

    refract_for(2).batch("rise", requests_per_minute=6000)

    assert rates.count(0.01) == len(server.requests) == 5


def test_a_model_that_is_down_stops_the_batch_and_running_again_finishes_it(refract_for, server, monkeypatch):
    monkeypatch.setattr(progress, "FAILURES_IN_A_ROW", 2)
    refract, server.reply = refract_for(7), lambda request: Failure(503, "loading the model")

    first = refract.batch("rise", workers=1)
    server.reply = answer_well
    second = refract.batch("rise")

    assert (first.done, first.failed + first.missing) == (0, 7)
    assert first.missing and "in a row failed" in first.stopped and "loading the model" in first.stopped
    assert (second.done, second.stopped, len(stored(refract))) == (7, None, 7)
    assert {insight.written_by for insight in insights(refract)} == {"model"}


def test_a_draft_whose_review_failed_is_not_paid_for_twice(refract_for, server):
    refract = refract_for(1)
    server.reply = lambda request: Failure(503) if request.step == "verify" else answer_well(request)

    first = refract.batch("rise")
    server.reply = answer_well
    second = refract.batch("rise")

    assert (first.failed, second.done, server.steps.count("draft_insight")) == (1, 1, 1)
    assert insights(refract)[0].checks.review == "passed"


def test_the_budget_holds_across_commands_and_a_larger_one_finishes_the_work(refract_for, server):
    refract = refract_for(8)

    first, second = refract.batch("rise", budget=0.13), refract.batch("rise", budget=0.13)
    third = refract.batch("rise", budget=5)

    assert 0 < first.cost <= second.cost <= 0.13 < third.cost
    assert second.done < 8 and "Raise --budget" in first.stopped and "Raise --budget" in second.stopped
    assert (third.done, len(server.requests)) == (8, 17)


def test_a_runs_own_cap_fails_the_client_instead_of_passing_for_model_work(refract_for):
    batch = refract_for(1, "max_cost_per_run = 0.001").batch("rise")

    assert (batch.done, batch.failed) == (0, 1)
    assert "llm.max_cost_per_run" in batch.failures[0].error


def test_an_unusable_draft_falls_back_and_is_counted(refract_for, server):
    refract, server.reply = refract_for(1), lambda request: "no JSON here"

    batch = refract.batch("rise")

    assert (batch.done, batch.fallbacks, insights(refract)[0].written_by) == (1, 1, "builtin")


def test_a_dry_run_calls_nothing_and_comes_close_to_the_real_prompts(refract_for, server):
    server.reply = write_then_cite
    refract = refract_for(3)

    estimate = refract.batch("rise", dry_run=True).estimate
    assert server.requests == stored(refract) == []
    batch = refract.batch("rise")

    assert (estimate.calls, estimate.most_calls) == (batch.calls, 15)
    assert estimate.tokens_in == pytest.approx(sum(count_tokens(item.prompt) for item in server.requests), rel=0.25)
    assert estimate.cost == pytest.approx((estimate.tokens_in + estimate.tokens_out) * 1e-5)
    assert batch.cost < estimate.most_cost
    assert refract.batch("rise", dry_run=True).estimate.calls == 0


def test_a_client_forgotten_during_a_call_leaves_no_record(refract_for, server):
    refract = refract_for(1)
    server.reply = lambda request: (refract.forget("c000"), answer_well(request))[1]

    batch = refract.batch("rise")

    assert (batch.total, stored(refract), checkpointed(refract)) == (0, [], set())
