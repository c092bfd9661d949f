"""What a worker does: play some of a job's numbered games, and hand back what came of them."""

import pickle
from functools import lru_cache
from time import perf_counter
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    """Games that follow from their numbers alone. It is pickled, cards and all: a worker needs no files.

    Each worker keeps its copy from one batch to the next, so a job can cache its interpreter.
    """

    def play(self, numbers: range) -> T_co: ...


class Batch(NamedTuple, Generic[T_co]):
    games: int
    seconds: float
    result: T_co


@lru_cache(maxsize=1)
def _unpack(work: bytes) -> Job[Any]:
    job: Job[Any] = pickle.loads(work)
    return job


def play_batch(work: bytes, numbers: range) -> Batch[Any]:
    """`work` is a pickled Job."""
    job, started = _unpack(work), perf_counter()
    result = job.play(numbers)
    return Batch(len(numbers), perf_counter() - started, result)
