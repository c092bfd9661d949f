"""The GitHub workflow that a new game gets."""

import json
import os
import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cardwright.content.names import slug
from cardwright.files import relative_name

_BLANK = "GIT-URL@REV"
_FILL_IN = "put the address of Cardwright's git repository in place of GIT-URL, and a tag or commit for REV."
_WORKFLOW = """\
# Checks every card and deck, runs the scenarios, and keeps the PDFs with the run.
name: Cards
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          lfs: true
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # {note}
      - run: pip install "cardwright @ {address}"
      - run: cardwright build --format github{working_folder}
      - uses: actions/upload-artifact@v6
        with:
          name: print-and-play
          path: {output}
"""


def workflow_file(folder: Path) -> dict[str, str]:
    """The workflow of the game in `folder`, by its path from there."""
    direct_url = distribution("cardwright").read_text("direct_url.json")
    return {_workflow_name(folder): workflow(direct_url, "/".join(_way_from_repository(folder)))}


def unfinished_workflow(folder: Path) -> str | None:
    """What the designer must be told, if the workflow cannot run as it was written."""
    path = Path(os.path.normpath(folder.resolve() / _workflow_name(folder)))
    if not path.is_file() or _BLANK.encode() not in path.read_bytes():
        return None
    return f"{relative_name(path)} does not know where to install Cardwright from. Before GitHub runs it, {_FILL_IN}"


def workflow(direct_url: str | None, game: str = "") -> str:
    """`direct_url` is pip's record of where this Cardwright came from, and `game` a path in the repository."""
    address = _public_address(json.loads(direct_url or "{}"))
    return _WORKFLOW.format(
        address=address or f"git+{_BLANK}",
        note="The version of Cardwright that started this game." if address else f"TO DO: {_FILL_IN}",
        working_folder=game and f"\n        working-directory: {_as_text(game)}",
        output=_as_text(re.sub(r"[*?\[]", r"[\g<0>]", f"./{game}/build/")) if game else "build/",
    )


def _as_text(path: str) -> str:
    """Neither YAML nor an expression of GitHub's."""
    return json.dumps(path.replace("${{", "${{ '${{' }}"), ensure_ascii=False)


def _workflow_name(folder: Path) -> str:
    """GitHub reads workflows only at the top of a repository, where each game needs a name of its own."""
    way = _way_from_repository(folder)
    return "../" * len(way) + f".github/workflows/{slug('-'.join(('cards', *way)))}.yml"


def _way_from_repository(folder: Path) -> tuple[str, ...]:
    folder = folder.resolve()
    top = next((above for above in (folder, *folder.parents) if (above / ".git").exists()), folder)
    return folder.relative_to(top).parts


def _public_address(record: dict[str, Any]) -> str | None:
    """A repository or a wheel that a CI machine can reach, and whose address gives no secret away."""
    url, source = str(record.get("url", "")), record.get("vcs_info", {})
    if not re.fullmatch(r"https://[\w.:/~+-]+", url) or urlsplit(url).hostname == "localhost":
        return None
    if source.get("vcs") == "git" and str(source.get("commit_id")).isalnum():
        return f"git+{url}@{source.get('commit_id')}"
    return url if "archive_info" in record else None
