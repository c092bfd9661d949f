import json
import signal
from dataclasses import dataclass
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from cardwright.cli.main import cardwright

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A run in a script's background ignores Ctrl-C, and would hand that on to the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@dataclass
class JsonResult:
    exit_code: int
    diagnostics: list
    summary: dict

    @property
    def codes(self):
        return [diagnostic["code"] for diagnostic in self.diagnostics]


class Cli:
    """Runs the command line in this process. An exception that escapes it fails the test."""

    def __call__(self, *args, input=None):
        return CliRunner().invoke(cardwright, [str(arg) for arg in args], input=input, catch_exceptions=False)

    def json(self, *args, input=None):
        result = self(*args, "--format", "json", input=input)
        assert result.exit_code != 2, result.output
        return JsonResult(result.exit_code, **json.loads(result.stdout))


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """Keeps the tests, and the commands that they start, out of the user's cache and record of consent."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("CARDWRIGHT_STATE", str(tmp_path_factory.mktemp("state")))
        for name in ("LINES", "COLUMNS"):  # pytest's workers inherit these, and the terminal's layout follows them
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Cli()


@pytest.fixture
def write(tmp_path):
    def write_files(files):
        for name, content in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return tmp_path

    return write_files
