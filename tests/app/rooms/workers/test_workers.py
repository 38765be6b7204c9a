"""Worker processes, and the queues in front of them."""

import asyncio
import os
import sys
import time

import pytest

from app.rooms.errors import Busy, Stale, WorkerFailed
from app.rooms.pictures import stored
from app.rooms.workers import processes
from app.rooms.workers.processes import Worker
from app.rooms.workers.queues import Queue
from engine.core.base.errors import Malformed, Refusal
from tests.servers import until


@pytest.fixture
def worker():
    worker = Worker(longest=60)
    yield worker
    worker.stop()


def pid_of(worker):
    return asyncio.run(worker.run(os.getpid))


def test_jobs_share_another_process_whatever_they_print_or_refuse(worker):
    first = pid_of(worker)
    asyncio.run(worker.run(print, flush=True))
    with pytest.raises(Malformed, match="not a JPEG"):
        asyncio.run(worker.run(stored.redrawn, b"words", is_portrait=True))
    assert pid_of(worker) == first != os.getpid()


@pytest.mark.parametrize("job", [(os._exit, 1), (bytes, 2**62)], ids=["killed", "out of memory"])
def test_a_worker_that_dies_says_so_and_is_replaced(worker, job):
    first = pid_of(worker)
    with pytest.raises(WorkerFailed, match="stopped halfway"):
        asyncio.run(worker.run(*job))
    assert pid_of(worker) != first


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has classes of priority instead")
def test_a_worker_gives_way_to_the_server(worker):
    assert os.getpriority(os.PRIO_PROCESS, pid_of(worker)) == min(19, os.nice(0) + processes.NICENESS)


def test_a_new_process_takes_the_place_of_another_workers_idle_one(worker):
    idle, other = pid_of(worker), Worker(longest=60, makes_room=worker.stop_if_idle)
    pid_of(other)
    other.stop()
    assert pid_of(worker) != idle


def test_an_endless_job_is_stopped(worker):
    worker.longest = 1
    with pytest.raises(Refusal, match="over 1 seconds"):
        asyncio.run(worker.run(time.sleep, 1000))
    worker.longest = 60
    assert asyncio.run(worker.run(abs, -2)) == 2


def test_an_idle_worker_ends(worker, monkeypatch):
    monkeypatch.setattr(processes, "LONGEST_IDLE", 0)
    first = pid_of(worker)
    until(lambda: worker._process is None)
    assert pid_of(worker) != first


def test_a_worker_that_has_read_much_gives_its_memory_back(worker):
    first = pid_of(worker)
    asyncio.run(worker.run(len, bytes(processes.LARGE_INPUT + 1)))
    assert pid_of(worker) != first


async def take_turns(queue, askers, giving_up=()):
    """What came of each, when all arrive during the first one's turn."""
    served, opened = [], asyncio.Event()

    async def ask(number, asker):
        async with queue.turn(asker):
            await opened.wait()
            served.append(number)

    tasks = [asyncio.create_task(ask(*each)) for each in enumerate(askers)]
    await asyncio.sleep(0)
    for number in giving_up:
        tasks[number].cancel()
    opened.set()
    ends = await asyncio.gather(*tasks, return_exceptions=True)
    return served, [type(each) for each in ends if each]


def test_a_full_queue_refuses_and_the_rest_are_served_in_order():
    assert asyncio.run(take_turns(Queue(3), [None] * 4)) == ([0, 1, 2], [Busy])


def test_a_newer_question_cancels_only_its_askers_waiting_one():
    assert asyncio.run(take_turns(Queue(3), ["ada", "ada", "bo", "ada"])) == ([0, 2, 3], [Stale])


def test_those_who_give_up_hold_nobody_up():
    assert asyncio.run(take_turns(Queue(4), [None] * 4, giving_up=[0, 1]))[0] == [2, 3]
