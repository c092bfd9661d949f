import os
import pickle
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardwright.diagnostics import Problems
from cardwright.playtest.batches import Batch, play_batch
from cardwright.playtest.entry import legal_decks, playable_game
from cardwright.playtest.schedule import Schedule
from cardwright.playtest.simulation import SimulationJob
from cardwright.playtest.workers import Workers, play_batches

SPAWNING = "import multiprocessing as m; m.set_start_method('spawn'); from cardwright.cli.main import main; main()"


def report(cli, *args):
    result = cli.json("simulate", "--games", 30, "--bot", "random", "-o", "out.html", *args)
    assert result.exit_code == 0, result.diagnostics
    return result.summary, Path("out.html").read_bytes()


def local_cluster(workers, **scheduler):
    """On the loopback address alone. A scheduler opens a status port even with no dashboard, so that is bound too."""
    distributed = pytest.importorskip("distributed", reason="needs the `cluster` extra")
    return distributed.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0", **scheduler},
    )


@pytest.mark.parametrize("game", ["miryiad", "the-miri", "mysterion"])
def test_any_number_of_jobs_gives_the_same_report(cli, game):
    assert report(cli, game, "--jobs", 1) == report(cli, game, "--jobs", 3)


def test_spawned_workers_give_the_same_report(cli, duel):
    _, page = report(cli, *duel, "--jobs", 1)
    arguments = ["simulate", *duel, "--games", "30", "--bot", "random", "--jobs", "2", "-o", "spawned.html"]
    subprocess.run([sys.executable, "-c", SPAWNING, *arguments], check=True, capture_output=True)
    assert Path("spawned.html").read_bytes() == page


def test_a_cluster_gives_the_same_reports(cli, duel, toy):
    def balance(*args):
        return cli.json("balance", toy, "--games", 30, *args).summary

    with local_cluster(2) as cluster:
        assert balance("--scheduler", cluster.scheduler_address) == balance("--jobs", 1)
        assert report(cli, *duel, "--scheduler", cluster.scheduler_address) == report(cli, *duel, "--jobs", 1)


def test_a_batch_that_kills_every_worker_of_a_cluster_is_an_error(cli, toy):
    with local_cluster(1, allowed_failures=0) as doomed:
        result = cli.json("simulate", toy, "--ruling", "trouble=die", "--scheduler", doomed.scheduler_address)
    assert (result.exit_code, result.codes, result.summary["games"]) == (1, ["playtest/worker-lost"], 0)


def test_without_dask_the_extra_is_named(cli, toy, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    [fault] = cli.json("simulate", toy, "--scheduler", "unused").diagnostics
    assert "pip install distributed" in fault["hint"]


def test_a_dead_worker_is_an_error_and_leaves_the_last_report_whole(cli, toy):
    _, page = report(cli, toy, "--jobs", 1)
    result = cli.json("simulate", toy, "--ruling", "trouble=die", "--jobs", 2, "-o", "out.html")
    assert (result.exit_code, result.codes, result.summary["games"]) == (1, ["playtest/worker-lost"], 0)
    assert Path("out.html").read_bytes() == page


def test_the_work_needs_no_files_and_its_tally_stays_small(toy):
    game = playable_game(toy, Problems())
    decks = legal_decks(game, sorted((toy / "decks").iterdir()), Problems())
    work = pickle.dumps(SimulationJob(Schedule.of(game, decks, ["random"], [2], 1)))
    shutil.rmtree(toy)
    few, many = (play_batch(work, range(1, games + 1)) for games in (300, 3000))
    assert many.result.tally.totals["games"] == 3000
    assert len(pickle.dumps(many)) < 1.2 * len(pickle.dumps(few))


@pytest.mark.parametrize(("seconds_a_game", "largest"), [(0, 10_000), (0.002, 100), (5, 1)])
def test_every_game_is_sent_once_in_batches_that_suit_its_pace_and_few_are_out(seconds_a_game, largest):
    sent = []

    def submit(work, numbers):
        sent.append(numbers)
        return lambda: Batch(len(numbers), seconds_a_game * len(numbers), None)

    for done, _ in enumerate(play_batches(None, 10_000, Workers(submit, 2))):
        assert len(sent) - done <= 8
    assert [number for numbers in sent for number in numbers] == list(range(1, 10_001))
    assert largest / 20 < max(map(len, sent)) <= largest
    assert len(sent[-1]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
def test_ctrl_c_stops_the_workers_without_a_traceback(toy):
    command = [Path(sys.executable).with_name("cardwright"), "simulate", toy, "--games", str(10**12), "--jobs", "2"]
    screen, terminal = os.openpty()
    with subprocess.Popen(command, cwd=toy, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True) as run:
        os.close(terminal)
        shown = b""
        while b"d " not in shown:  # the days left are shown once batches come back
            shown += os.read(screen, 4096)
        os.killpg(run.pid, signal.SIGINT)
        assert run.stdout.read() == b""  # it ends only when every worker has let go of it
    assert run.returncode == 130
    assert b"Traceback" not in os.read(screen, 65536)
    os.close(screen)
