"""Lets any number of listeners follow a job. One task reads the store for all of them, and none holds a thread."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import aclosing, suppress
from typing import Any, NamedTuple

from anyio import CapacityLimiter, to_thread

from refract_graph.services.clientele import Clientele
from refract_graph.services.showing import job_of
from refract_graph.state.errors import RefractError
from refract_graph.state.showing import Job
from refract_graph.tools.context import Services

POLL_S = 0.5
"""For a job that another process works on. This process's own jobs say when they change."""
GATHER_S = 0.05
KEEP_ALIVE_S = 15.0
READERS = 4


class Sight(NamedTuple):
    """A job, and how it is worded."""

    run_id: str
    language: str | None
    drafts: bool


class Event(NamedTuple):
    id: int
    name: str
    data: dict[str, Any]


class _Watch:
    def __init__(self) -> None:
        self.listeners: set[asyncio.Queue[Job | Exception]] = set()
        self.latest: Job | None = None
        self.changed = asyncio.Event()
        self.task: asyncio.Task[None] | None = None


class Followers:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._watches: dict[Sight, _Watch] = {}
        self._readers = CapacityLimiter(READERS)

    def wake(self, run_id: str) -> None:
        """Safe from any thread."""
        for sight, watch in self._watches.copy().items():
            if sight.run_id == run_id and watch.task:
                with suppress(RuntimeError):  # the loop has closed
                    watch.task.get_loop().call_soon_threadsafe(watch.changed.set)

    async def read(self, sight: Sight) -> Job:
        def read() -> Job:
            record = Clientele(self._services).record(sight.run_id)
            return job_of(self._services, record, sight.language, drafts=sight.drafts)

        return await to_thread.run_sync(read, limiter=self._readers)

    async def follow(self, sight: Sight) -> AsyncGenerator[Job | None, None]:
        """The job whenever it changes, until it stops. None when it has long been quiet."""
        inbox: asyncio.Queue[Job | Exception] = asyncio.Queue()
        watch = self._watches.setdefault(sight, _Watch())
        watch.listeners.add(inbox)
        watch.task = watch.task or asyncio.create_task(self._watch(sight, watch))
        if watch.latest:
            inbox.put_nowait(watch.latest)
        try:
            while True:
                try:
                    job = await asyncio.wait_for(inbox.get(), KEEP_ALIVE_S)
                except TimeoutError:
                    yield None
                    continue
                if isinstance(job, Exception):
                    raise job
                yield job
                if not job.is_at_work:
                    return
        finally:
            watch.listeners.discard(inbox)

    async def outcome(self, sight: Sight) -> Job:
        """The job once it has stopped."""
        async with aclosing(self.follow(sight)) as changes:
            return [job async for job in changes if job][-1]

    async def _watch(self, sight: Sight, watch: _Watch) -> None:
        try:
            while watch.listeners:
                watch.changed.clear()
                job = await self.read(sight)
                if job != watch.latest:
                    watch.latest = job
                    _tell(watch, job)
                if not job.is_at_work:
                    return
                await asyncio.sleep(GATHER_S)
                with suppress(TimeoutError):
                    await asyncio.wait_for(watch.changed.wait(), POLL_S)
        except Exception as error:
            _tell(watch, error)
        finally:
            del self._watches[sight]


def _tell(watch: _Watch, news: Job | Exception) -> None:
    for inbox in watch.listeners:
        inbox.put_nowait(news)


def events_of(job: Job) -> Iterator[Event]:
    """An id follows from the step's place in the stored trace, so it means the same after a restart.

    Each step has four. The first two are for a pause before it, as for sign-off, after which the run may go on.
    """
    for step in job.steps:
        begun = step.model_copy(update={"status": "running", "details": [], "verdict": None})
        yield Event(4 * step.index + 3, "started", _about("started", begun.model_dump()))
        if step.status != "running":
            yield Event(4 * step.index + 4, "done", _about("done", step.model_dump()))
    if not job.is_at_work:
        last = 4 * len(job.steps) + (0 if job.run_status == "awaiting_approval" else 4)
        yield Event(last + 1, "finished", _about("finished", None) | {"run_status": job.run_status})
        yield Event(last + 2, "closed", job.model_dump(include={"insight_id", "error", "run_status"}))


def _about(status: str, step: dict[str, Any] | None) -> dict[str, Any]:
    return {
        "status": status,
        "name": step["name"] if step else "",
        "label": step["label"] if step else "",
        "step": step,
    }


async def event_stream(followers: Followers, sight: Sight, after: int) -> AsyncIterator[str]:
    """If the store fails or the run is erased, the stream just ends. A listener's reconnection gets the cause."""
    yield "retry: 1000\n\n"
    with suppress(RefractError):
        async with aclosing(followers.follow(sight)) as changes:
            async for job in changes:
                if job is None:
                    yield ": keep-alive\n\n"
                elif new := [event for event in events_of(job) if event.id > after]:
                    after = new[-1].id
                    yield "".join(f"id: {one.id}\nevent: {one.name}\ndata: {json.dumps(one.data)}\n\n" for one in new)
