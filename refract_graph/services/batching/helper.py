"""A second process that writes built-in insights, told over its standard input which.

Not `multiprocessing`: its spawned children run the caller's script again, and outlive a parent that is killed.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any

from refract_graph.services.batching.orders import Order
from refract_graph.state.errors import RefractError, StoreError
from refract_graph.tools.context import Services
from refract_graph.tools.garbage import collect_seldom
from refract_graph.tools.settings import Settings


@contextmanager
def helper_process(settings: Settings, order: Order) -> Iterator[Callable[[Sequence[str]], None]]:
    """Yields, once the process is ready, a function that has it write some clients."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        # Ctrl-C is for the parent, which lets the work under way end.
        start_new_session=True,
    )

    def ask(message: object) -> None:
        assert process.stdin and process.stdout
        try:
            _send(process.stdin, message)
            failure = pickle.load(process.stdout)
        except (EOFError, OSError) as error:
            raise RefractError(
                f"A process of the batch ended with code {process.wait()}. Run the command again to go on."
            ) from error
        if failure:
            raise StoreError(failure)

    # Leaving closes its input, on which it ends. So does the death of this process.
    with suppress(BrokenPipeError), process:
        ask((settings, order))
        yield ask


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve(questions: IO[bytes], answers: IO[bytes]) -> None:
    from refract_graph.services.batching.desk import Desk

    desk = None
    while True:
        message: Any = pickle.load(questions)
        try:
            if desk is None:
                desk = Desk(Services(message[0]), message[1])
            else:
                desk.write(message)
        except StoreError as error:
            _send(answers, str(error))
        else:
            _send(answers, None)


if __name__ == "__main__":
    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What is wrong with the data folder, the parent says already.
    logging.getLogger("refract_graph").setLevel(logging.ERROR)
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        _serve(sys.stdin.buffer, pipe)
    # Everything is committed, and unloading the libraries would keep the parent waiting.
    os._exit(0)
