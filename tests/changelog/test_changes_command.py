import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.render.toy_game import BACK, commit_all, toy_game

KINDS = {"card": {"size": [25, 25], "fields": {"cost": "integer", "types": {"type": "list", "optional": True}}}}
CARDS = [
    {"name": "Ant", "cost": 1, "types": ["bug", "red"]},
    {"name": "Bee", "cost": 2, "types": ["bug"], "text": "Sting 1."},
    {"name": "Cat", "cost": 3, "text": "Purr."},
]
DECKS = {"toy/decks/bees.txt": "3 Bee", "toy/decks/ants.txt": "3 Ant", "toy/decks/cats.txt": "1 Cat"}


def toy(cards, copies=3):
    return toy_game(cards, KINDS, deck={"rules": [{"id": "copies", "copies": copies}]})


@pytest.fixture
def changes(cli, write):
    commit_all(write(toy(CARDS) | DECKS))

    def run(files, *options):
        write(files)
        result = cli.json("changes", "toy", *options)
        assert result.exit_code == 0, result.diagnostics
        return result.summary, Path("build/toy/changes.md").read_text("utf-8")

    return run


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tags = []
        self.feed(Path("build/toy/changes.html").read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    @property
    def pictures(self):
        return {keys["alt"]: keys["src"] for tag, keys in self.tags if tag == "img"}


def test_values_before_and_after_with_new_renamed_and_removed_cards(changes):
    cards = [CARDS[1] | {"cost": 4, "text": "Sting 2."}, CARDS[2] | {"name": "Lynx"}, {"name": "Dog", "cost": 9}]
    summary, markdown = changes(toy(cards))
    assert (summary["changed"], summary["added"], summary["removed"]) == (["bee", "lynx"], ["dog"], ["ant"])
    for row in ("| **Bee** (bee) | cost | 2 | 4 |", "|  | text | Sting 1. | Sting 2. |", "| name | Cat | Lynx |"):
        assert row in markdown
    assert summary["illegal_decks"] == ["decks/ants.txt", "decks/cats.txt"]
    pictures = Page().pictures
    assert list(pictures) == ["Bee: Looks the same", "Lynx: Before", "Lynx: After", "Dog: Front", "Ant: Front"]
    assert len(set(pictures.values())) == 5


def test_a_stricter_rule_names_the_decks_that_it_breaks_even_if_their_files_were_mended(changes):
    _, markdown = changes(toy(CARDS, copies=2) | {"toy/decks/ants.txt": "2 Ant\n1 Cat"})
    assert "| deck: rules: copies | copies: 3 | copies: 2 |" in markdown
    assert "- **bees** (decks/bees.txt), no longer legal\n  - Fault: " in markdown
    assert "- **ants** (decks/ants.txt), needs rebuilding: +1 Cat, −1 Ant\n" in markdown
    assert "cats" not in markdown


def test_a_new_template_is_a_new_look(changes):
    assert "Nothing has changed." in changes({})[1]
    summary, _ = changes({"toy/templates/back.yaml": BACK.replace("#a0c0ff", "#ff0000")}, "--only", "Ant")
    assert (summary["changed"], summary["redrawn"]) == ([], ["ant"])
    assert list(Page().pictures) == ["Ant: Before, back", "Ant: After, back"]


def test_a_designers_words_stay_words(changes):
    words = "<img src=x> | @someone #1 [a](https://example.org)\n# *b*"
    _, markdown = changes(toy([CARDS[0] | {"text": words}, *CARDS[1:]]))
    escaped = r"\<img src=x\> \| @~someone #~1 \[a\](https:~//example.org)<br># \*b\*"
    assert escaped.replace("~", "\u200b") in markdown
    assert all(keys["src"].startswith("data:image/") for tag, keys in Page().tags if tag == "img")


def test_a_translation_has_changes_and_reprints_of_its_own(cli, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "formats/2/translations", "game")
    commit_all(tmp_path)
    file = Path("game/translations/fr.po")
    file.write_text(file.read_text("utf-8").replace("Marée", "Flot"), "utf-8")
    assert cli.json("changes", "game", "-o", "en.md").summary["changed"] == []
    cli("changes", "game", "--language", "fr", "-o", "fr.md")
    assert "| name | Marée | Flot |" in Path("fr.md").read_text("utf-8")
    assert cli.json("print", "game", "--changed-since", "HEAD", "--language", "fr").summary["changed"] == ["tide"]


def test_wrong_calls_write_nothing(cli, changes):
    assert cli.json("changes", "toy", "--since", "nowhere").codes == ["git/unknown-ref"]
    for arguments in (["toy", "-o", "toy/game.yaml"], ["toy/decks/ants.txt"], ["toy", "--only", "Eel"]):
        assert cli("changes", *arguments).exit_code == 2
    assert not Path("build").exists()


@pytest.mark.parametrize(
    ("wanted", "count"), [("cost=2", 1), ("Cost = 2..", 2), ("cost=..3", 3), ("types=BUG", 2), ("types=", 1)]
)
def test_only_picks_by_a_field(cli, write, wanted, count):
    write(toy(CARDS))
    assert cli.json("export", "toy", "--to", "json", "--only", wanted).summary["cards"] == count


@pytest.mark.parametrize(("wanted", "hint"), [("cots=1", "did you mean `cost`"), ("cost=7", "`1`, `2` and `3`")])
def test_only_explains_a_field_that_picks_nothing(cli, write, wanted, hint):
    write(toy(CARDS))
    result = cli("print", "toy", "--only", wanted)
    assert result.exit_code == 2
    assert hint in result.output
