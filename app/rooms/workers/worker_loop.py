"""What a worker process runs: pickled jobs in, and pickled replies out, until the server is gone."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from engine.core.base.errors import Rejection
from engine.core.base.text import Text

Job = Callable[[], object]
# A result, or else the parts of a Rejection, which cannot be pickled whole.
JobResult = tuple[object, tuple[type[Rejection], Text] | None]


def main() -> None:
    """Any failure but a Rejection ends the process, with its traceback in the server's log."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    requests, replies = _take_pipes()
    jobs: SimpleQueue[Job] = SimpleQueue()
    Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        pickle.dump(_reply(jobs.get()), replies)
        replies.flush()


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Off the standard streams, where a library that prints would garble a reply."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(requests: BinaryIO, jobs: SimpleQueue[Job]) -> None:
    """The pipe closes however the server ends, and this thread sees that even in the middle of a job."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    except EOFError:
        pass
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        os._exit(0)


def _reply(job: Job) -> JobResult:
    try:
        return job(), None
    except Rejection as rejection:
        return None, (type(rejection), rejection.text)


if __name__ == "__main__":
    main()
