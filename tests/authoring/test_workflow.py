import json

import pytest
from ruamel.yaml import YAML

from cardwright.authoring.workflow import workflow


def steps(text):
    return YAML(typ="safe").load(text)["jobs"]["check"]["steps"]


@pytest.mark.parametrize("call", [["new"], ["import", "a.csv", "--into"]])
def test_in_a_repository_the_workflow_goes_to_the_top_and_its_blank_is_told_of(cli, write, tmp_path, call):
    write({".git/HEAD": "", "a.csv": "name\nAnt\n"})
    output = cli(*call, "games/my game").output
    [file] = tmp_path.rglob(".github/workflows/*")
    assert file == tmp_path / ".github/workflows/cards-games-my-game.yml"
    checkout, _, _, build, upload = steps(file.read_text("utf-8"))
    assert checkout == {"uses": "actions/checkout@v6", "with": {"lfs": True}}
    assert (build["working-directory"], upload["with"]["path"]) == ("games/my game", "./games/my game/build/")
    assert ".github/workflows/cards-games-my-game.yml does not know where to install" in output


def test_a_wheel_from_a_public_address_is_installed_from_there():
    text = workflow(json.dumps({"url": "https://example.org/cardwright-1-py3-none-any.whl", "archive_info": {}}))
    assert {"run": 'pip install "cardwright @ https://example.org/cardwright-1-py3-none-any.whl"'} in steps(text)


def test_a_folders_name_stays_text():
    assert steps(workflow(None, 'a": ${{ b }}\n'))[3]["working-directory"] == "a\": ${{ '${{' }} b }}\n"
