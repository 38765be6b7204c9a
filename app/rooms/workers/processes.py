"""Processes for work that would hold up every table. Each starts when it is needed, and ends when idle."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from subprocess import PIPE
from threading import RLock, Timer
from typing import ParamSpec, TypeVar, cast

from anyio import to_thread

from app.rooms.errors import WorkerFailed
from app.rooms.workers import worker_loop
from app.rooms.workers.worker_loop import JobResult
from engine.core.base.errors import Refusal
from engine.core.base.text import _

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_IDLE = 60  # seconds
NICENESS = 2  # more would starve a preview on a busy machine
# Python keeps much of the memory that it took to read this many bytes, so the next job gets a new process.
LARGE_INPUT = 2**20


class Worker:
    """One job at a time, of at most `longest` seconds. Callers wait their turn in a `Queue`.

    Not multiprocessing's pools: their processes import the whole server, and outlive one that is killed.
    """

    def __init__(self, longest: float, makes_room: Callable[[], None] = lambda: None) -> None:
        self.longest = longest
        self._make_room = makes_room
        self._lock = RLock()
        self._process: subprocess.Popen[bytes] | None = None
        self._idling: Timer | None = None

    async def run(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """The job is a module's function. The worker imports that module, and the rest is pickled."""
        size = sum(len(each) for each in arguments if isinstance(each, bytes | str))
        ask = partial(self._ask, partial(job, *arguments, **named), is_last=size > LARGE_INPUT)
        result, rejection = await to_thread.run_sync(ask)  # not on asyncio's threads, which commit
        if rejection:
            kind, text = rejection
            raise kind(text)
        return cast(T, result)

    async def run_afresh(self, job: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """A new process loads only what the job needs, which leaves it the most memory."""
        await to_thread.run_sync(self.stop)
        return await self.run(job, *arguments, **named)

    def stop(self) -> None:
        with self._lock:
            if process := self._process:
                self._process = None
                with suppress(OSError), process:  # leaving it closes its pipes, and waits for it
                    process.kill()

    def stop_if_idle(self) -> None:
        if self._lock.acquire(blocking=False):
            try:
                self.stop()
            finally:
                self._lock.release()

    def _ask(self, job: Callable[[], object], is_last: bool) -> JobResult:
        with self._lock:
            if self._idling:
                self._idling.cancel()
            try:
                return self._exchange(self._running(), job)
            except (OSError, EOFError, pickle.UnpicklingError):
                self.stop()
                raise WorkerFailed(
                    _("That work stopped halfway, and nothing has changed. The server may lack memory.")
                ) from None
            finally:
                if is_last:
                    self.stop()
                self._idling = _after(LONGEST_IDLE, self.stop)

    def _running(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._make_room()
            self._process = _start_in_the_background([sys.executable, "-P", "-m", worker_loop.__name__])
        return self._process

    def _exchange(self, process: "subprocess.Popen[bytes]", job: Callable[[], object]) -> JobResult:
        assert process.stdin and process.stdout
        is_overdue = False

        def give_up() -> None:
            nonlocal is_overdue
            is_overdue = True
            process.kill()

        deadline = _after(self.longest, give_up)
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return cast(JobResult, pickle.load(process.stdout))
        finally:
            deadline.cancel()
            if is_overdue:
                self.stop()
                raise Refusal(
                    _("That took over {limit} seconds, so it was stopped.", limit=int(self.longest))
                )


def _start_in_the_background(program: list[str]) -> "subprocess.Popen[bytes]":
    """Where they want the same core, a table's command goes first."""
    if sys.platform == "win32":
        return subprocess.Popen(
            program, stdin=PIPE, stdout=PIPE, creationflags=subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    process = subprocess.Popen(program, stdin=PIPE, stdout=PIPE)
    os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
    return process


def _after(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


# Two, so that no odds wait for an import. They keep nothing between jobs, so a process's apps share them.
DICE_WORKER = Worker(longest=20)
FILE_WORKER = Worker(longest=120, makes_room=DICE_WORKER.stop_if_idle)  # a file may need all the memory
