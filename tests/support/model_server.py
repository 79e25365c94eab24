"""A mock OpenAI-compatible server on loopback.

with ModelServer(lambda request: {"headline": "…"}) as server:
    monkeypatch.setenv("LLM_BASE_URL", server.url)
"""

import contextlib
import json
import re
import threading
import time
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@dataclass
class Received:
    path: str
    headers: dict[str, str]
    body: dict[str, Any]
    port: int
    at: float = field(default_factory=time.monotonic)

    @property
    def step(self) -> str:
        return self.headers.get("x-refract-step", "")

    @property
    def model(self) -> str:
        return str(self.body["model"])

    @property
    def messages(self) -> list[tuple[str, str]]:
        return [(message["role"], message["content"]) for message in self.body["messages"]]

    @property
    def prompt(self) -> str:
        return "\n".join(text for _, text in self.messages)

    @property
    def output(self) -> str | None:
        """`json_schema`, `json_object` or None."""
        return dict(self.body.get("response_format", {})).get("type")


@dataclass
class Completion:
    content: str | None
    finish_reason: str = "stop"
    reasoning: str | None = None
    tokens_in: int | None = None
    tokens_out: int | None = None
    usage: dict[str, Any] = field(default_factory=dict)


@dataclass
class Failure:
    """An error reply. `body` replaces the usual JSON; status 0 drops the connection."""

    status: int
    message: str = "failed"
    headers: dict[str, str] = field(default_factory=dict)
    body: str | None = None


def in_turn(*replies: Any) -> Any:
    """A reply function that gives these in order, and then keeps giving the last."""
    left = list(replies)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def count_tokens(text: str) -> int:
    return max(len(text) // 4, len(re.findall(r"\w+|[^\w\s]+", text)))


def word_vector(text: str) -> list[float]:
    vector = [0.0] * 64
    for word in re.findall(r"\w+", text.lower()):
        vector[zlib.crc32(word.encode()) % 64] += 1
    return vector


class ModelServer:
    """`reply(request)` returns a text, a dict to send as JSON text, a Completion or a Failure.

    `embed(text)` returns a vector or a Failure. Requests beyond `slots` wait their turn.
    """

    def __init__(
        self,
        reply: Any = lambda request: "ok",
        *,
        delay_s: float = 0,
        token_delay_s: float = 0,
        slots: int = 16,
        embed: Any = word_vector,
        models: tuple[str, ...] = ("mock",),
    ) -> None:
        self.reply, self.embed, self.models = reply, embed, models
        self.delay_s, self.token_delay_s = delay_s, token_delay_s
        self.requests: list[Received] = []
        self.most_at_once = 0
        self._at_once = 0
        self._slots, self._lock = threading.Semaphore(slots), threading.Lock()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.mock = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    @property
    def steps(self) -> list[str]:
        return [request.step for request in self.requests]

    def __enter__(self) -> "ModelServer":
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._http.shutdown()
        self._http.server_close()

    def answer(self, request: Received) -> Failure | dict[str, Any]:
        self.requests.append(request)
        with self._slots:
            with self._lock:
                self._at_once += 1
                self.most_at_once = max(self.most_at_once, self._at_once)
            try:
                return self._embeddings(request) if "/embeddings" in request.path else self._completion(request)
            finally:
                with self._lock:
                    self._at_once -= 1

    def _completion(self, request: Received) -> Failure | dict[str, Any]:
        reply = self.reply(request)
        if isinstance(reply, Failure):
            return reply
        if not isinstance(reply, Completion):
            reply = Completion(reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False))
        read = count_tokens(request.prompt) if reply.tokens_in is None else reply.tokens_in
        written = count_tokens(reply.content or "") if reply.tokens_out is None else reply.tokens_out
        threading.Event().wait(self.delay_s + written * self.token_delay_s)
        message = {"role": "assistant", "content": reply.content, "reasoning_content": reply.reasoning}
        return {
            "id": "mock",
            "object": "chat.completion",
            "model": request.model,
            "choices": [{"index": 0, "message": message, "finish_reason": reply.finish_reason}],
            "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
            | reply.usage,
        }

    def _embeddings(self, request: Received) -> Failure | dict[str, Any]:
        vectors = [self.embed(text) for text in request.body["input"]]
        failure = next((vector for vector in vectors if isinstance(vector, Failure)), None)
        return failure or {"data": [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]}


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    mock: ModelServer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        self._send(200, json.dumps({"data": [{"id": name} for name in self.server.mock.models]}), {})

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.mock.answer(Received(self.path, headers, body, self.client_address[1]))
        if not isinstance(answer, Failure):
            self._send(200, json.dumps(answer), {})
        elif answer.status:
            error = json.dumps({"error": {"message": answer.message, "code": answer.status}})
            self._send(answer.status, answer.body or error, answer.headers)
        else:
            self.close_connection = True

    def _send(self, status: int, text: str, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (
            {"Content-Type": "application/json", "Content-Length": len(text.encode())} | headers
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
