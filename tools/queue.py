"""Celery on Redis. A message names work; the clients' data and the results stay in the store."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from refract_graph.state.errors import InputError, MissingExtraError, StoreError

QUEUE_NAME = "refract"
RUN_TASK = "refract.run"
ORDER_TASK = "refract.order"
REDELIVER_AFTER_S = 300
CONNECT_TIMEOUT_S = 5


class QueueError(StoreError):
    """The queue cannot be reached."""


class Queue:
    def __init__(self, url: str, redeliver_after_s: float = REDELIVER_AFTER_S) -> None:
        self.place = _shown(url)
        try:
            import redis  # noqa: F401
            from celery import Celery
        except ImportError as error:
            raise MissingExtraError("A queue", "queue") from error
        self.app = Celery("refract", set_as_current=False, fixups=[])
        self.app.conf.update(
            # Named for reading and writing, since a host's CELERY_BROKER_URL would outrank broker_url.
            broker_read_url=url,
            broker_write_url=url,
            broker_connection_retry_on_startup=True,
            broker_connection_max_retries=None,
            broker_transport_options={
                "visibility_timeout": redeliver_after_s,
                "unacked_restore_interval": min(10, redeliver_after_s / 2),
                "unacked_restore_throttle": 1,
                "unacked_mutex_expire": 30,
                "socket_connect_timeout": CONNECT_TIMEOUT_S,
                "socket_timeout": 30,
                "max_retries": 1,
            },
            accept_content=["json"],
            task_default_queue=QUEUE_NAME,
            task_ignore_result=True,
            task_acks_late=True,
            task_reject_on_worker_lost=True,
            worker_prefetch_multiplier=1,
            worker_cancel_long_running_tasks_on_connection_loss=False,
            worker_enable_remote_control=False,
            worker_send_task_events=False,
            worker_redirect_stdouts=False,
        )

    def require_up(self) -> None:
        with self._explained(), self.app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)

    def send(self, task: str, argument: object) -> None:
        with self._explained():
            self.app.send_task(task, args=[argument], ignore_result=True)

    def close(self) -> None:
        self.app.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        from kombu.exceptions import KombuError
        from redis import RedisError

        try:
            yield
        except (KombuError, RedisError, OSError) as error:
            cause = " ".join(str(error).split()).rstrip(".")
            raise QueueError(f"The queue at {self.place} cannot be used: {cause}. Is Redis running there?") from error


def _shown(url: str) -> str:
    """Without its password."""
    try:
        parts = urlsplit(url)
        database = parts.path.strip("/") or "0"
        is_valid = parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0 and database.isdecimal()
    except ValueError:
        is_valid = False
    if not is_valid:
        raise InputError("The queue is not a Redis address. Write it like redis://127.0.0.1:6379/0.")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}/{database}"
