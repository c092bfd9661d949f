"""Installed outside the checkout, from a wheel or from a git URL, Cardwright builds a bundled game."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = ("pyproject.toml", "README.md", "NOTICE.md", "pipeline", "content", "templates", "schemas")


def run(*command, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    copy.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy)
    return copy


def wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", source)  # by way of the sdist
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    run("git", "init", "-q", cwd=source)
    run("git", "add", ".", cwd=source)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    run("git", *identity, "commit", "-qm", "Test", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_builds_miryiad_in_an_empty_folder(package, source, tmp_path):
    site, empty = tmp_path / "site", tmp_path / "empty"
    # The dependencies are this environment's, so that the test needs no network.
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, package(source))
    empty.mkdir()
    installed = {"cwd": empty, "env": os.environ | {"PYTHONPATH": str(site)}}
    data = run(sys.executable, "-c", "from cardwright.files import bundled; print(bundled('schemas'))", **installed)
    assert Path(data.strip()).is_relative_to(site.resolve())
    assert (Path(data.strip()) / "miryiad/cards.schema.json").is_file()
    run(sys.executable, "-m", "cardwright", "build", "miryiad", **installed)
    printed = list((empty / "build/miryiad").rglob("*.pdf"))
    assert len(printed) >= 4
    assert all(file.read_bytes().startswith(b"%PDF") for file in printed)
    run(sys.executable, "-m", "cardwright", "new", "mine", "--like", "hearts", **installed)
    assert "0 failed" in run(sys.executable, "-m", "cardwright", "test", "mine", **installed)


def test_every_dependency_has_a_lower_bound_and_its_licence_listed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    notice = (ROOT / "NOTICE.md").read_text("utf-8")
    for requirement in project["dependencies"] + project["optional-dependencies"]["cluster"]:
        assert re.search("[>=]=", requirement)
        assert f"`{re.split(r'[>=[]', requirement)[0]}`" in notice
