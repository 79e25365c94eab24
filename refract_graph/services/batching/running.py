"""One batch command, from the choice of clients to the count."""

import logging
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from refract_graph.services.batching import lanes
from refract_graph.services.batching.dispatch import Dispatcher
from refract_graph.services.batching.estimate import estimate
from refract_graph.services.batching.orders import Order, open_order, run_id_of
from refract_graph.services.batching.score import Progress, Score
from refract_graph.services.batching.tally import count_outdated, outdated, pages, tally
from refract_graph.state.batch import Batch, BatchTerms
from refract_graph.state.news import NewsEvent
from refract_graph.state.record import FINISHED
from refract_graph.tools.context import Services
from refract_graph.tools.llm import Limits
from refract_graph.tools.queue import Queue
from refract_graph.tools.store import batches, checkpoints, runs
from refract_graph.tools.store.locks import holding

logger = logging.getLogger(__name__)

CALLS_IN_FLIGHT = 8
TASKS_IN_QUEUE = 16


class Bounds(NamedTuple):
    workers: int | None
    budget: float | None
    requests_per_minute: float | None


@dataclass
class _Backlog:
    missing: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    @property
    def clients(self) -> list[str]:
        """Those that have failed go last, so that a few hopeless ones cannot stop every command."""
        return self.missing + self.failed


def rehearse(services: Services, terms: BatchTerms, event: NewsEvent, clients: list[str]) -> Batch:
    batch = tally(services, terms, clients)
    batch.outdated = count_outdated(services, terms.batch_id, clients)
    batch.estimate = estimate(services, terms, event, _backlog(services, terms.batch_id, clients).clients)
    return batch


def run(
    services: Services,
    terms: BatchTerms,
    event: NewsEvent,
    clients: list[str],
    *,
    whole_book: bool,
    bounds: Bounds,
    queue_url: str | None,
    on_progress: Progress | None,
) -> Batch:
    store, batch_id = services.store, terms.batch_id
    queue = None if queue_url is None else Queue(queue_url)
    if queue:
        queue.require_up()
    with holding(store, batch_id, lambda: logger.warning("Waiting: another command is writing %s.", batch_id)):
        order, backlog = open_order(services, terms, event), _backlog(services, batch_id, clients)
        changed = count_outdated(services, batch_id, clients)
        _make_ready_again(services, batch_id, backlog.failed)
        batches.enrol(store, batch_id, ((run_id_of(batch_id, key), key) for key in clients), reorder=whole_book)
        todo, gives_up = backlog.clients, bool(queue) or terms.writer == "model"
        score = Score(store, batch_id, len(clients), len(clients) - len(todo), on_progress, gives_up=gives_up)
        if todo:
            _write(services, order, todo, score, bounds, queue)
        sweep(services, batch_id, clients)
    batch = tally(services, terms, [key for key in clients if key not in score.forgotten])
    stopped = score.stopped if batch.missing or batch.failed else None
    return batch.model_copy(update={"written": score.written, "stopped": stopped, "outdated": changed})


def sweep(services: Services, batch_id: str, clients: list[str]) -> None:
    """Delete the checkpoints that finished runs still have, after a crash or a sign-off."""
    saved = checkpoints.threads(services.checkpointer)
    for page in pages(batch_id, clients) if saved else ():
        for run_id, row in batches.standing(services.store, page.keys() & saved).items():
            if row.status in FINISHED:
                services.checkpointer.delete_thread(run_id)


def _write(
    services: Services, order: Order, todo: list[str], score: Score, bounds: Bounds, queue: Queue | None
) -> None:
    workers, budget, rate = bounds
    if queue:
        with closing(queue):
            Dispatcher(services, order, queue, workers or TASKS_IN_QUEUE, budget, rate).write(todo, score)
    elif order.terms.writer == "builtin":
        lanes.write_builtin(services, order, todo, score, workers)
    else:
        in_flight = workers or services.settings.llm.max_in_flight or CALLS_IN_FLIGHT
        spent = batches.spent(services.store, order.terms.batch_id)
        limits = Limits(budget=budget, requests_per_minute=rate, in_flight=in_flight, spent=spent)
        lanes.write_by_model(services, order, todo, score, in_flight, limits)


def _backlog(services: Services, batch_id: str, clients: list[str]) -> _Backlog:
    backlog = _Backlog()
    for page in pages(batch_id, clients):
        status = {run_id: row.status for run_id, row in batches.standing(services.store, page).items()}
        backlog.missing += [key for run_id, key in page.items() if status.get(run_id) in (None, "queued", "running")]
        backlog.failed += [key for run_id, key in page.items() if status.get(run_id) == "failed"]
    return backlog


def _make_ready_again(services: Services, batch_id: str, failed: list[str]) -> None:
    """A run with answers that were paid for goes on from there. Any other starts anew, on today's profile."""
    store = services.store
    for page in pages(batch_id, failed):
        worth_resuming = batches.usage(store, page).keys() - outdated(services, page)
        for run_id in page:
            if run_id in worth_resuming:
                runs.move(store, run_id, ["failed"], "queued")
            else:
                services.checkpointer.delete_thread(run_id)
                runs.erase(store, run_id)
