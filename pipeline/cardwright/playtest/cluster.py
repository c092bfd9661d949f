"""Workers on a dask.distributed cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from cardwright.diagnostics import UserError
from cardwright.playtest.batches import Batch, play_batch
from cardwright.playtest.workers import Workers, worker_lost

#: Seconds to wait for the scheduler, and for a worker when it has none.
_PATIENCE = 10


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Dask gives a dead worker's batches to another. If it cannot, the run is refused."""
    with _connect(address) as client:
        _check_versions(client)

        def submit(work: bytes, numbers: range) -> Any:
            future = client.submit(play_batch, work, numbers, pure=False)
            return lambda: _result(client, future)

        yield Workers(submit, max(1, sum(client.nthreads().values())))


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        hint = "install it with `pip install distributed`, which is all that the `cluster` extra adds"
        raise UserError("playtest/no-dask", "`--scheduler` needs dask.distributed", hint=hint) from None
    client: Any = distributed.Client
    try:
        return client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        hint = "give the address that `dask scheduler` prints, such as `tcp://HOST:8786`"
        raise UserError("playtest/no-scheduler", f"no scheduler answers at `{address}`: {error}", hint=hint) from None


def _check_versions(client: Any) -> None:
    """Other rules would give other results, in silence."""
    _await_worker(client)
    ours = version("cardwright")
    for worker, theirs in client.run(version, "cardwright", on_error="return").items():
        if theirs != ours:
            has = f"Cardwright {theirs}" if isinstance(theirs, str) else "no Cardwright"
            hint = f"install Cardwright {ours} on every worker"
            raise UserError("playtest/worker-version", f"the worker at `{worker}` has {has}", hint=hint)


def _await_worker(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=_PATIENCE)
    except TimeoutError:
        hint = "start one with `dask worker ADDRESS`"
        raise UserError("playtest/no-workers", "the cluster has no workers", hint=hint) from None


def _result(client: Any, future: Any) -> Batch[Any]:
    from distributed import KilledWorker

    try:
        while True:
            try:
                batch: Batch[Any] = future.result(timeout=_PATIENCE)
            except TimeoutError:  # a slow batch, or no one left to play it
                _await_worker(client)
            else:
                return batch
    except KilledWorker:
        raise worker_lost("every worker that took one of the batches died") from None
    except ImportError as error:
        hint = "install the package with this game's rules on every worker"
        raise UserError("playtest/worker-version", f"a worker cannot load the game: {error}", hint=hint) from None
    except (CancelledError, OSError):
        raise worker_lost("the cluster went away") from None
