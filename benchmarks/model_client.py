"""What the model client adds to a call, against a mock server that answers at once."""

import itertools
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from langchain_openai import ChatOpenAI
from pydantic import BaseModel, SecretStr

from refract_graph.tools.llm import Message, ModelClient, connect, model_scope
from refract_graph.tools.settings import Settings
from refract_graph.tools.store import open_store
from tests.support.model_server import ModelServer

CALLS = 200
THREADS = 16
SLOW_CALL_S = 0.5
ARTICLE = "\n".join(f"[N{number}] The bank raised its rate by 0.25 points, to 4.25% a year." for number in range(130))

_runs = itertools.count()


class Headline(BaseModel):
    headline: str


def prompt(subject: object) -> list[Message]:
    return [("system", "You write headlines."), ("user", f"{ARTICLE}\n\nClient {subject}")]


def ask(client: ModelClient, subject: object) -> None:
    with model_scope(f"run-{next(_runs)}"):
        client.ask("headline", prompt(subject), Headline)


def medians_ms(ways: dict[str, Callable[[int], object]]) -> dict[str, float]:
    """The ways take turns, so that a busy machine slows them alike."""
    times: dict[str, list[float]] = {name: [] for name in ways}
    for number in range(CALLS):
        for name, call in ways.items():
            started = time.perf_counter()
            call(number)
            times[name].append((time.perf_counter() - started) * 1000)
    return {name: statistics.median(taken) for name, taken in times.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as home, ModelServer(lambda _: {"headline": "Rate up"}) as server:
        client = connect(Settings.model_validate({"llm": {"base_urls": [server.url]}}), open_store(Path(home)))
        assert client
        bare = ChatOpenAI(model="mock", base_url=server.url, api_key=SecretStr("none"))
        ways: dict[str, Callable[[int], object]] = {
            "ChatOpenAI alone": lambda number: bare.invoke(prompt(number)),
            "client, sent and stored": lambda number: ask(client, number),
            "client, from the cache": lambda number: ask(client, number),
        }
        for name, median in medians_ms(ways).items():
            print(f"{name:<28}{median:6.1f} ms")
        server.delay_s, started = SLOW_CALL_S, time.perf_counter()
        with ThreadPoolExecutor(THREADS) as pool:
            list(pool.map(lambda number: ask(client, -number), range(1, 10 * THREADS + 1)))
        rate = 10 * THREADS / (time.perf_counter() - started)
        print(f"{f'{THREADS} threads, {SLOW_CALL_S} s a call':<28}{rate:6.1f} calls/s of {THREADS / SLOW_CALL_S:g}")


if __name__ == "__main__":
    main()
