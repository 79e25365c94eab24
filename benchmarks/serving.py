"""`refract serve` on the demo, over loopback: the time of common requests, and jobs a second from many clients."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

REQUESTS = 30
JOBS = 200
CLIENTS = 50
ASK = {"profile_id": "demo_london_studio", "event_id": "ev_rate_rise_en"}


@contextmanager
def server() -> Iterator[httpx.Client]:
    command = [sys.executable, "-c", "from refract_graph.cli import main; main()", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        env = {name: value for name, value in os.environ.items() if not name.startswith(("REFRACT_", "LLM_"))}
        env["REFRACT_HOME"] = home
        with subprocess.Popen(command, cwd=home, env=env, stderr=subprocess.PIPE, text=True) as process:
            try:
                assert process.stderr
                url = process.stderr.readline().split()[1]
                with httpx.Client(base_url=url, timeout=600, limits=httpx.Limits(), trust_env=False) as client:
                    yield client
            finally:
                process.terminate()


def median_ms(send: Callable[[], httpx.Response]) -> float:
    return statistics.median(send().raise_for_status().elapsed.total_seconds() * 1000 for _ in range(REQUESTS))


def main() -> None:
    with server() as http:

        def write() -> httpx.Response:
            return http.post("/insights?wait=true", json=ASK).raise_for_status()

        insight_id = write().json()["insight_id"]
        requests = {
            "GET /profiles": lambda: http.get("/profiles"),
            "GET /profiles/{id}/feed": lambda: http.get(f"/profiles/{ASK['profile_id']}/feed"),
            "GET /impacted": lambda: http.get(f"/impacted?event_id={ASK['event_id']}"),
            "GET /insights/{id}": lambda: http.get(f"/insights/{insight_id}"),
            "POST /insights?wait=true": write,
        }
        for name, send in requests.items():
            print(f"{name:<40}{median_ms(send):8.1f} ms (median of {REQUESTS})")
        started = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as clients:
            list(clients.map(lambda _: write(), range(JOBS)))
        print(
            f"{f'{JOBS} jobs from {CLIENTS} waiting clients':<40}{JOBS / (time.perf_counter() - started):8.1f} jobs/s"
        )


if __name__ == "__main__":
    main()
