"""What a whole process costs. This one stays small, since a child's peak memory starts at its parent's."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple

_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    cpu: float  # user and system seconds, with those of its workers
    wall: float
    mib: float
    output: str

    def __str__(self):
        return f"{self.cpu:.2f} s, {self.mib:.0f} MiB"


def run(*command, cwd=None):
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], cwd=cwd, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        said = output.read().decode()
        if process.returncode:
            sys.exit(f"`{' '.join(process.args)[:200]}` failed:\n{said}{errors.read().decode()}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 2**20, said)


def in_turn(rounds, *jobs):
    """Every cost of each job. They take turns, so that a busy moment of the machine falls on all alike."""
    return list(zip(*([job() for job in jobs] for _ in range(rounds)), strict=True))


def typical(costs):
    """The median times, and the most memory."""
    cpu, wall, mib, output = zip(*costs, strict=True)
    return Cost(median(cpu), median(wall), max(mib), output[0])


def side_by_side(rounds, *jobs):
    return [typical(costs) for costs in in_turn(rounds, *jobs)]
