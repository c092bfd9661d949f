"""Where the batches are played: in this process, on this machine's cores, or on a dask cluster."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from cardwright.diagnostics import UserError
from cardwright.playtest.batches import Batch, Job, play_batch

#: Short enough that progress moves; long enough that handing it over costs next to nothing.
_BATCH_SECONDS = 0.2
_BATCHES_PER_WORKER = 4
_MOST_PROCESSES = 61  # Windows can wait on no more

T = TypeVar("T")


class Workers(NamedTuple):
    """Takes a pickled job and the numbers of some games, and gives a way to wait for their batch."""

    submit: Callable[[bytes, range], Callable[[], Batch[Any]]]
    size: int


def play_batches(job: Job[T], games: int, workers: Workers, *, block: int = 1) -> Iterator[Batch[T]]:
    """Every game once, in order. Only a few batches are out at a time, so memory stays flat.

    One bot takes a hundred times as long as another, so the size of a batch follows the pace of those before it.
    A `block` of games that share a costly setup is never split.
    """
    work = pickle.dumps(job)
    most_out, sent, size = workers.size * _BATCHES_PER_WORKER, 0, 1
    out: deque[Callable[[], Batch[T]]] = deque()
    while out or sent < games:
        while sent < games and len(out) < most_out:
            size = max(1, min(size, (games - sent) // most_out))  # smaller at the end, so that all finish together
            size = min(max(block, size - size % block), games - sent)
            out.append(workers.submit(work, range(sent + 1, sent + size + 1)))
            sent += size
        batch = out.popleft()()
        size = min(2 * size, int(batch.games * _BATCH_SECONDS / max(batch.seconds, 1e-6)))
        yield batch


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_lost(cause: str) -> UserError:
    hint = "run it again; if memory ran out, use fewer workers"
    return UserError("playtest/worker-lost", f"{cause}, so the run is not whole and nothing is reported", hint=hint)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(lambda work, numbers: lambda: play_batch(work, numbers), 1)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context, get_start_method

    # A fork starts with everything loaded. It is safe on Linux alone, and only with no other thread running.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = get_context(get_start_method(allow_none=True) or ("fork" if can_fork else "spawn"))
    jobs = min(jobs, _MOST_PROCESSES)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, gc.get_threshold())
    try:
        yield Workers(lambda work, numbers: pool.submit(play_batch, work, numbers).result, jobs)
    except BrokenExecutor:
        raise worker_lost("a worker process died") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(*gc_thresholds: int) -> None:
    """Collect garbage as seldom as the parent, and end without a word on Ctrl-C or if the parent is killed."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(*gc_thresholds)
    gc.freeze()
    for stop in signal.SIGINT, signal.SIGTERM:
        if signal.getsignal(stop) != signal.SIG_IGN:  # a job in a script's background is not for Ctrl-C to stop
            signal.signal(stop, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
