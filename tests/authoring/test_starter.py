import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from cardwright.authoring.workflow import workflow


@pytest.mark.parametrize("parent", [None, "miryiad", "the-miri", "mysterion"])
def test_a_new_game_is_clean_and_prints(cli, parent):
    assert cli("new", "my-game", *(["--extends", parent] if parent else [])).exit_code == 0
    checked = cli.json("check", "my-game")
    assert (checked.codes, checked.summary["cards"] > 0) == ([], True)
    assert cli.json("print", "my-game").codes == []
    assert cli("schema", "my-game", "--check").exit_code == 0


def test_the_example_rejects_the_illegal_deck_that_it_suggests(cli, tmp_path):
    cli("new", "my-game")
    deck = tmp_path / "my-game/decks/embers.yaml"
    deck.write_text(deck.read_text("utf-8").replace("Wildfire: 3", "Wildfire: 4\n  Millpond Otter: 1"), "utf-8")
    assert cli.json("check", "my-game").codes == ["deck/copies", "deck/fire-and-water"]


def test_every_file_meets_the_schema_that_it_and_the_editor_settings_name(cli, tmp_path):
    cli("new", ".")
    settings = json.loads((tmp_path / ".vscode/settings.json").read_text("utf-8"))["yaml.schemas"]
    files = list(tmp_path.rglob("*.yaml"))
    assert len(files) == 3
    for file in files:
        schema = (file.parent / file.read_text("utf-8").splitlines()[0].partition("$schema=")[2]).resolve()
        Draft7Validator(json.loads(schema.read_text(encoding="utf-8"))).validate(YAML(typ="safe").load(file))
        patterns = settings[f"./schemas/{schema.name}"]
        assert any(file in tmp_path.glob(pattern.lstrip("/")) for pattern in patterns)


def test_nothing_is_overwritten(cli, write, snapshot):
    folder = write({"game/.gitignore": "mine"})
    assert cli.json("new", "game").codes == ["new/kept"]
    assert (folder / "game/.gitignore").read_text("utf-8") == "mine"
    before = snapshot()
    assert (cli.json("new", "game").codes, snapshot()) == (["new/exists"], before)


def test_a_game_of_ones_own_can_be_extended(cli):
    cli("new", "base")
    cli("new", "sets/more", "--extends", "base")
    checked = cli.json("check", "sets/more")
    assert (checked.codes, checked.summary["decks"]) == ([], 1)


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://example.com/cardwright.git", "https://example.com/cardwright.git@abc123"),
        ("https://me:secret@example.com/cardwright.git", "GIT-URL@REV"),
        ("https://example.com/cardwright.git?token=secret", "GIT-URL@REV"),
        ("ssh://git@example.com/cardwright.git", "GIT-URL@REV"),
        ("http://localhost/cardwright.git", "GIT-URL@REV"),
        ("file:///home/me/cardwright", "GIT-URL@REV"),
    ],
)
def test_the_workflow_installs_from_a_public_address_or_says_what_to_fill_in(url, address):
    text = workflow(json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc123"}}))
    steps = YAML(typ="safe").load(text)["jobs"]["check"]["steps"]
    assert {"run": f'pip install "cardwright @ git+{address}"'} in steps
    assert ("TO DO" in text) == ("GIT-URL" in address)


def test_an_imported_game_is_ready_for_decks_in_the_editor(imported, tmp_path):
    imported("name,cost\nAnt,1\n")
    settings = json.loads((tmp_path / "game/.vscode/settings.json").read_text("utf-8"))["yaml.schemas"]
    schema = next(path for path, patterns in settings.items() if "/decks/**/*.yaml" in patterns)
    validator = Draft7Validator(json.loads((tmp_path / "game" / schema).read_text("utf-8")))
    assert [validator.is_valid({section: {"Ant": 3}}) for section in ("main", "mian")] == [True, False]


def test_a_game_can_extend_a_bundled_one_on_another_drive(cli, monkeypatch):
    def no_way(*paths):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    monkeypatch.setattr("os.path.relpath", no_way)
    assert cli("new", "mine", "--extends", "miryiad").exit_code == 0
    assert cli("check", "mine").exit_code == 0
