"""Works through a list on several threads."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")

OnProgress = Callable[[int, int | None], None]


def each(work: Callable[[Item], Done], items: Sequence[Item], workers: int, report: OnProgress) -> list[Done]:
    """After an error or an interrupt, what is under way is finished and nothing more is begun."""
    pool = ThreadPoolExecutor(workers)
    try:
        futures = [pool.submit(work, item) for item in items]
        report(0, len(items))
        for count, future in enumerate(as_completed(futures), 1):
            future.result()
            report(count, len(items))
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
