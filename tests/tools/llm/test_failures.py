import json
import logging
import socket
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from refract_graph.state.errors import ModelError
from refract_graph.tools.llm import Limits, errors, model_scope
from refract_graph.tools.settings import Settings
from refract_graph.tools.store import exchanges, open_store
from tests.support.model_client import ASK, GOOD, Headline, client_on, stopped_server
from tests.support.model_server import Completion, Failure, in_turn

KEY = "k9Zq-7c41e0b2d95f"
TWO_MODELS = {"main": {"id": "big"}, "verifier": {"id": "small"}}


def test_call_7_of_20_waits_as_told_and_no_finished_call_is_repeated(serve, waits):
    server = serve(in_turn(*[GOOD] * 6, Failure(429, headers={"Retry-After": "7"}), GOOD))
    client = client_on(server)
    answers = [client.ask("plan", [("user", f"item {number}")], Headline) for number in range(1, 21)]
    assert len(answers) == 20
    assert waits == [7]
    asked = [int(request.messages[-1][1].split()[1]) for request in server.requests]
    assert asked == [*range(1, 8), *range(7, 21)]


def test_retry_after_may_be_a_date(serve, waits):
    headers = {"Retry-After": formatdate(time.time() + 40, usegmt=True)}
    client_on(serve(in_turn(Failure(503, headers=headers), GOOD))).ask("plan", ASK, Headline)
    assert waits == [pytest.approx(35, abs=5)]


@pytest.mark.parametrize("failure", [Failure(429), Failure(503, headers={"Retry-After": "soon"}), Failure(0)])
def test_backoff_grows_and_ends(serve, waits, failure):
    server = serve(lambda _: failure)
    with pytest.raises(errors.ModelBusyError):
        client_on(server).ask("plan", ASK, Headline)
    assert len(server.requests) == 4
    assert waits == [pytest.approx(seconds, rel=0.25) for seconds in (0.5, 1, 2)]


def test_a_wait_of_an_hour_is_neither_sat_out_nor_ignored(serve, waits):
    server = serve(lambda _: Failure(429, headers={"Retry-After": "3600"}))
    client = client_on(server)
    for step in ("plan", "headline"):
        with pytest.raises(errors.ModelBusyError, match="3600 s"):
            client.ask(step, ASK, Headline)
    assert (waits, len(server.requests)) == ([], 1)


@pytest.mark.parametrize(
    ("failure", "error", "words"),
    [
        (Failure(401, "Incorrect API key"), errors.BadKeyError, "Check LLM_API_KEY"),
        (Failure(404, "no such model"), errors.RequestRefusedError, "Check the model's id"),
        (Failure(429, "You exceeded your current quota"), errors.RequestRefusedError, "Add credit"),
        (Failure(400, "request exceeds the available context size"), errors.ContextOverflowError, "larger context"),
        (Failure(200, headers={"Content-Type": "text/html"}, body="<h1>Sign in</h1>"), ModelError, "Sign in"),
        (Failure(200, body='{"choices": []}'), ModelError, "failed to answer"),
    ],
)
def test_a_failure_that_would_recur_is_not_retried_and_names_its_remedy(serve, failure, error, words):
    server = serve(lambda _: failure)
    with model_scope("run") as calls, pytest.raises(error, match=words):
        client_on(server).ask("plan", ASK, Headline)
    assert len(server.requests) == 1
    assert words in calls[0].error


def test_a_providers_error_inside_a_200_is_retried(serve, waits):
    inside = Failure(200, body=json.dumps({"error": {"code": 502, "message": "upstream failed"}}))
    assert client_on(serve(in_turn(inside, GOOD))).ask("plan", ASK, Headline).headline == "Rate up"


def test_a_bad_key_is_not_tried_again_with_the_fallback_model(serve):
    server = serve(lambda _: Failure(401))
    with pytest.raises(errors.BadKeyError):
        client_on(server, models=TWO_MODELS).ask("headline", ASK, Headline)
    assert len(server.requests) == 1


def test_a_dead_endpoint_fails_without_waiting(waits):
    server = stopped_server()
    with pytest.raises(errors.ModelUnavailableError, match=f"{server.url} cannot be reached"):
        client_on(server).ask("plan", ASK, Headline)
    assert waits == []


def test_an_endpoint_that_ignores_connections_is_left_alone_for_a_while(serve, waits, monkeypatch):
    def hang(*args, **kwargs):
        raise TimeoutError("timed out")

    client = client_on(serve(lambda _: GOOD))
    with monkeypatch.context() as patch:
        patch.setattr(socket, "create_connection", hang)
        with pytest.raises(errors.ModelUnavailableError, match="cannot be reached"):
            client.ask("plan", ASK, Headline)
    with pytest.raises(errors.ModelUnavailableError, match="a moment ago"):
        client.ask("plan", ASK, Headline)
    waits.append(31)
    assert client.ask("plan", ASK, Headline).headline == "Rate up"


def test_endpoints_are_tried_in_order_and_a_failing_one_goes_last(serve, waits):
    failing, working = serve(lambda _: Failure(503)), serve(lambda _: GOOD)
    client = client_on(stopped_server(), failing, working)
    for step in ("plan", "headline"):
        client.ask(step, ASK, Headline)
    assert (failing.steps, working.steps, waits) == (["plan"], ["plan", "headline"], [])


def test_a_slow_model_times_out_once_and_its_fallback_answers(serve, caplog):
    release = threading.Event()
    server = serve(lambda request: GOOD if request.model == "small" else str(release.wait(10)))
    client = client_on(server, models=TWO_MODELS, routes={"headline": {"timeout_s": 0.5}})
    with model_scope("run") as calls:
        client.ask("headline", ASK, Headline)
    release.set()
    assert [(call.model, bool(call.error)) for call in calls] == [("big", True), ("small", False)]
    assert "raise REFRACT_TIMEOUT_SCALE. Asking small instead." in caplog.text


def test_a_reply_that_trickles_in_for_ever_times_out():
    def trickle(listener):
        with listener.accept()[0] as peer, pytest.raises(OSError):
            peer.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\n")
            for _ in range(1000):
                peer.sendall(b" ")
                time.sleep(0.01)

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as pool:
        listener.settimeout(10)
        pool.submit(trickle, listener)
        with pytest.raises(errors.ModelTimeoutError):
            client_on(f"http://127.0.0.1:{listener.getsockname()[1]}/v1", timeout_s=0.2).ask("plan", ASK, Headline)


@pytest.mark.parametrize("where", ["header", "password", "query"])
def test_a_key_that_the_server_echoes_reaches_no_error_log_or_record(serve, caplog, tmp_path, where):
    def echo(request):
        return f"{KEY} in {request.headers['authorization']} for {request.path}"

    server = serve(lambda request: Failure(401, echo(request)) if request.step == "plan" else echo(request))
    url = {
        "header": server.url,
        "password": server.url.replace("//", f"//me:{KEY}@"),
        "query": f"{server.url}?key={KEY}",
    }
    llm = {"api_key": KEY if where == "header" else None, "log_path": tmp_path / "calls.jsonl"}
    store = open_store()
    client = client_on(url[where], store=store, **llm)
    with caplog.at_level(logging.DEBUG), model_scope("run") as calls:
        reply = client.write("chat", ASK)
        with pytest.raises(errors.BadKeyError) as raised:
            client.write("plan", ASK)
    settings = Settings(llm={"base_urls": [url[where]], **llm})
    kept = [reply, calls, exchanges.of_run(store, "run"), caplog.text, llm["log_path"].read_text(), repr(settings)]
    kept += [settings.model_dump_json(), traceback.format_exception(raised.value), raised.value.__context__]
    sent = server.requests[0].path if where == "query" else server.requests[0].headers["authorization"]
    credential = {"header": KEY, "password": "bWU6azlacS03YzQxZTBiMmQ5NWY=", "query": KEY}[where]
    assert credential in sent
    assert KEY not in str(kept)
    assert credential not in str(kept)


def test_a_placeholder_key_does_not_garble_replies(serve):
    client = client_on(serve(lambda _: "There are none."), api_key="none")
    assert client.write("chat", ASK).text == "There are none."


PRICED = {"main": {"id": "big", "price_in": 2, "price_out": 10}}


def test_a_call_is_priced_from_its_tokens_or_else_by_the_provider(serve):
    server = serve(lambda _: Completion("Up.", tokens_in=1000, tokens_out=200, usage={"cost": 0.5}))
    with model_scope("run") as calls:
        client_on(server, models=PRICED).write("chat", ASK)
        client_on(server).write("chat", ASK)
    assert [(call.tokens_in, call.tokens_out, call.cost) for call in calls] == [(1000, 200, 0.004), (1000, 200, 0.5)]


def test_a_runs_cap_holds_across_a_restart_and_leaves_other_runs_alone(serve):
    server, store = serve(lambda _: Completion("Up.", tokens_in=10, tokens_out=300)), open_store()

    def write(run_id, text):
        with model_scope(run_id):
            client_on(server, store=store, models=PRICED, max_cost_per_run=0.007).write("headline", [("user", text)])

    write("run", "one")
    write("run", "two")
    with pytest.raises(errors.SpendingCapError, match=r"0\.007 allows no further call: 0\.00604 is spent"):
        write("run", "three")
    write("other", "three")
    assert len(server.requests) == 3


def test_a_cap_on_a_model_with_no_price_gets_one_warning(serve, caplog):
    client = client_on(serve(), max_cost_per_run=1)
    for step in ("plan", "chat"):
        client.write(step, ASK)
    assert caplog.text.count("do not count towards the spending cap") == 1


def in_threads(client, limits, count):
    def write(number):
        with limits.applied(), model_scope(f"run-{number}") as calls:
            try:
                assert client.write("headline", [("user", f"item {number}")]).text == f"item {number}"
            except errors.SpendingCapError:
                return None
        return calls[0]

    with ThreadPoolExecutor(16) as pool:
        return [call for call in pool.map(write, range(count)) if call]


def test_sixteen_threads_cannot_overspend_a_shared_budget(serve):
    server = serve(lambda request: Completion(request.prompt, tokens_in=1, tokens_out=100), delay_s=0.01)
    limits = Limits(budget=0.0125)
    calls = in_threads(client_on(server, models=PRICED), limits, 32)
    assert len(calls) == len(server.requests) == 10
    assert (limits.spent, limits.exhausted) == (pytest.approx(0.01002), True)


def test_requests_in_flight_are_limited_and_connections_are_reused(serve, tmp_path):
    three = threading.Barrier(3)
    server = serve(lambda request: (three.wait(10), request.prompt)[1], delay_s=0.01)
    assert len(in_threads(client_on(server, store=open_store(tmp_path)), Limits(in_flight=3), 30)) == 30
    assert server.most_at_once == 3
    assert len({request.port for request in server.requests}) <= 6


def test_a_request_rate_spaces_out_calls(serve, waits):
    client = client_on(serve(), requests_per_minute=30)
    for step in ("plan", "headline", "chat"):
        client.write(step, ASK)
    assert waits == [2, 2]
