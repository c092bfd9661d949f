"""The manual's examples are run: a block with a title is a file, and each `$` line of a console block a call."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from cardwright.content.game.interpreters import ENTRY_POINTS, installed_rulesets

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)"| source="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def text(page):
    return page.read_text("utf-8")


@pytest.fixture
def install(cli, monkeypatch):
    """Registers the interpreters of a pyproject.toml in the working folder, as `pip install .` would."""

    def register(pyproject):
        entries = tomllib.loads(pyproject)["project"]["entry-points"][ENTRY_POINTS]
        record = Path("example-1.dist-info")
        record.mkdir()
        (record / "METADATA").write_text("Name: example\nVersion: 1\n")
        (record / "entry_points.txt").write_text(
            "\n".join([f"[{ENTRY_POINTS}]", *map(" = ".join, entries.items())]), "utf-8"
        )
        monkeypatch.syspath_prepend(Path.cwd())
        installed_rulesets.cache_clear()

    yield register
    installed_rulesets.cache_clear()


def run(line, cli, monkeypatch):
    command, _, expected = line.partition("# exit ")
    program, *args = shlex.split(command, comments=True)
    if program == "cd":
        monkeypatch.chdir(args[0])
        return
    assert program == "cardwright", f"only `cardwright` and `cd` are run; put `{line}` in an sh block"
    piped = None
    if "<" in args:
        *args, _, file = args
        piped = Path(file).read_bytes()
    result = cli(*args, input=piped)
    assert result.exit_code == int(expected or 0), f"{line}\n{result.output}"


@pytest.mark.parametrize(
    "page", [page for page in PAGES if re.search("```(console|python)", text(page))], ids=lambda page: page.name
)
def test_the_examples_run(page, cli, install, monkeypatch):
    for language, title, source, body in BLOCK.findall(text(page)):
        if source:
            assert body in text(ROOT / source)
        elif title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, "utf-8")
            if title == "pyproject.toml":
                install(body)
        elif language == "python":
            exec(body, {})
        elif language == "console":
            for line in re.findall(r"^\$ (.*)", body, re.MULTILINE):
                run(line, cli, monkeypatch)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "NOTICE.md"], ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text(page))):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(file), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page_in_its_group():
    tables = re.findall(r"^\| (\w+) \| Covers \|\n((?:\|.*\n)+)", text(PAGES[0]), re.MULTILINE)
    listed = {(group.lower(), page) for group, rows in tables for page in re.findall(r"\]\((docs/[^)#]+)", rows)}
    assert listed == {(page.parent.name, page.relative_to(ROOT).as_posix()) for page in PAGES[1:]}


def test_the_pages_that_the_source_names_exist():
    files = [file for folder in ("pipeline", "content", "templates") for file in (ROOT / folder).rglob("*.*")]
    sources = " ".join(text(file) for file in files if file.suffix in (".py", ".yaml", ".html", ".js"))
    assert [page for page in re.findall(r"docs/[\w/-]+\.md", sources) if not (ROOT / page).exists()] == []
