import json
from pathlib import Path

import pytest

from tests.support.model_client import stopped_server
from tests.support.model_server import Completion, Failure, ModelServer, count_tokens

RIGHT = json.dumps({"direction": "down", "rate": 3.5})


@pytest.fixture
def check(cli, folder, monkeypatch):
    """Runs `refract check` on a small folder against a mock, and gives the exit code and results by name."""
    data = folder(profiles=[{"profile_id": "bakery"}])

    def run(reply, *args, **options):
        with ModelServer(reply, **options) as server:
            monkeypatch.setenv("LLM_BASE_URL", server.url)
            monkeypatch.setenv("REFRACT_MODEL", "mock")
            result = cli("check", "--data", data, "--json", *args)
        return result.exit_code, {item["check"]: item for item in json.loads(result.stdout)["results"]}, server

    return run


def test_a_sound_model_passes_and_is_asked_afresh_each_time(check):
    for _ in range(2):
        code, results, server = check(lambda _: RIGHT, "--models", "main,verifier")
        assert (code, len(server.requests)) == (0, 2)
    assert {item["status"] for item in results.values()} == {"ok"}
    assert {"structured output", "context window", "hidden reasoning", "clients and news"} <= set(results)


def truncating(request):
    return Completion(RIGHT, tokens_in=min(count_tokens(request.prompt), 2050))


def overflowing(request):
    return Failure(400, "exceeds the available context size") if len(request.prompt) > 9000 else RIGHT


@pytest.mark.parametrize(
    ("reply", "name", "status", "words"),
    [
        (truncating, "context window", "failed", "it read 2,050. Serve it with 16384 tokens"),
        (overflowing, "context window", "failed", "OLLAMA_CONTEXT_LENGTH"),
        (lambda _: Completion(RIGHT, tokens_in=0), "context window", "warning", "no token counts"),
        (lambda _: f"<think>Down, I think.</think>{RIGHT}", "hidden reasoning", "warning", "enable_thinking"),
        (lambda _: Completion(RIGHT, tokens_out=400), "hidden reasoning", "warning", "took 400 tokens"),
        (lambda _: "It went down.", "structured output", "failed", "no JSON object"),
        (lambda _: {"direction": "up", "rate": 3.5}, "structured output", "warning", "Use a larger model"),
        (lambda ask: Failure(400) if ask.output else RIGHT, "structured output", "warning", 'output = "prompt"'),
        (lambda _: Failure(401, "no"), "connection", "failed", "Check LLM_API_KEY"),
    ],
)
def test_a_fault_in_a_model_is_named_with_its_remedy(check, reply, name, status, words):
    code, results, _ = check(reply)
    assert (results[name]["status"], code) == (status, int(status == "failed"))
    assert words in f"{results[name]['detail']} {results[name]['remedy']}"


def test_a_mistyped_model_gets_the_ids_on_offer(check):
    code, results, _ = check(lambda _: Failure(404, "no such model"), models=("mock-8b", "other"))
    assert code == 1
    assert "offers: mock-8b, other" in results["connection"]["remedy"]


def test_a_dead_second_endpoint_is_not_hidden_by_the_first(cli, folder, monkeypatch):
    dead = stopped_server()
    with ModelServer(lambda _: RIGHT) as server:
        monkeypatch.setenv("LLM_BASE_URLS", f"{server.url},{dead.url}")
        result = cli("check", "--data", folder())
    assert result.exit_code == 1
    assert f"{dead.url} cannot be reached" in result.stdout


def test_a_cap_without_prices_and_the_embedding_model_are_checked(cli, folder):
    with ModelServer(lambda _: RIGHT) as server:
        Path(".env").write_text(f"LLM_BASE_URL={server.url}\nLLM_MAX_COST_PER_RUN=1\nREFRACT_EMBEDDING_MODEL=vectors")
        shown = cli("check", "--data", folder()).stdout
    assert "no price is known for gpt-4o-mini" in shown
    assert "Vectors of 64 numbers" in shown


def test_the_demo_passes_with_no_model(cli):
    result = cli("check")
    assert result.exit_code == 0
    assert "the built-in author writes" in result.stdout


def test_products_that_a_profile_leaves_unknown_are_pointed_out(cli, folder):
    careful = dict.fromkeys(("loans", "deposits", "factoring", "guarantees"), False)
    books = {"brief": {"loans": True, "deposits": True}, "careful": careful, "silent": {}}
    data = folder(profiles=[{"profile_id": key, "products": held} for key, held in books.items()])
    results = json.loads(cli("check", "--data", data, "--json").stdout)["results"]
    assert "omit factoring, guarantees: 1." in next(item["detail"] for item in results if item["check"] == "products")


def test_every_broken_file_in_the_folder_is_named_once(cli, folder):
    data = folder(profiles=[{"profile_id": "bakery"}])
    for name in ("profiles/broken.json", "knowledge/theses.json", "roles.yaml"):
        (data / name).write_text("{")
    (data / "refract.toml").write_text('[policies]\nroles = "roles.yaml"')
    result = cli("check", "--data", data)
    assert result.exit_code == 1
    assert [result.output.count(name) for name in ("broken.json", "theses.json", "roles.yaml")] == [1, 1, 1]
    assert "Profiles read: 1." in result.stdout


def test_a_missing_folder_is_reported_and_not_created(cli):
    result = cli("check", "--data", "typo")
    assert (result.exit_code, Path("typo").exists()) == (1, False)
    assert "is not a folder" in result.stdout


def test_models_lists_the_steps_and_what_the_endpoint_offers(cli, monkeypatch):
    assert "No model is configured" in cli("models").stdout
    with ModelServer(models=("big", "small")) as server:
        Path(".env").write_text(f"LLM_BASE_URL={server.url}\nREFRACT_MODEL=big\nREFRACT_VERIFIER_MODEL=small")
        shown, listed = cli("models").stdout, json.loads(cli("models", "--json").stdout)
    assert ["verify", "small", "big", "2500", "60"] in [line.split() for line in shown.splitlines()]
    assert listed["endpoints"] == [{"url": server.url, "models": ["big", "small"], "error": None}]
