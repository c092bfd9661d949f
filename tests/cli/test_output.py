"""What a command prints stays text, and a failure to print it is no traceback."""

import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("order", ["\n::error::x", "\n  ::error::x", "\u2028::error::x", " ##[error]x"])
@pytest.mark.parametrize("report_format", ["text", "json", "sarif"])
def test_a_name_gives_no_order_to_a_ci_runner(cli, write, order, report_format):
    name = json.dumps(f"T{order}")
    write({"game.yaml": f"format: 1\nname: {name}\nkinds: {{card: {{}}}}\n", "decks/d.yaml": f"main: [{name}, Nix]\n"})
    output = cli("check", "--format", report_format).output
    assert not any(line.lstrip().startswith("::") or "##[" in line for line in output.splitlines())
    assert "deck/unknown-card" in output


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_a_full_disk_under_standard_output_is_told_on_standard_error(write):
    folder = write({"game.yaml": "format: 1\nname: T\nkinds: {card: {}}\n"})
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "cardwright", "check"]
        run = subprocess.run(command, cwd=folder, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 2)
    assert run.stderr.startswith("error[file/failed]: the report cannot be written: No space")
