"""What `pip install` brings."""

import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
NEEDED = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"]


def test_what_one_person_repackages_is_pinned():
    repackaged = [name for name in NEEDED if name.startswith(("fontawesome", "fontpkg", "icu4py", "noto", "resvg"))]
    assert repackaged
    assert [name for name in repackaged if "==" not in name] == []


def test_no_parser_without_wheels_for_new_pythons_is_needed():
    assert not any("clib" in name for name in NEEDED)
