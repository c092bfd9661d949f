"""What `check` passes is what prints and plays."""

import io
import shlex
from pathlib import Path

import PIL.Image
import pytest
from ruamel.yaml import YAML

from tests.render.toy_game import toy_game

PLAIN = "format: 1\nname: G\nkinds: {card: {}}\n"


def cut_short():
    file = io.BytesIO()
    PIL.Image.effect_noise((900, 900), 50).save(file, "PNG")
    return file.getvalue()[:9000]


@pytest.mark.parametrize("rest", [f"text: {'Far too many words. ' * 300}", "text: \U00013000", "art: cut.png"], ids=len)
def test_with_faces_check_refuses_what_print_refuses(cli, write, tmp_path, rest):
    write({"game.yaml": PLAIN, "cards/a.yaml": f"- {{name: A, kind: card, {rest}}}", "cut.png": cut_short()})
    checked = cli.json("check", "--faces")
    assert not (tmp_path / "build").exists()
    assert (checked.exit_code, checked.diagnostics) == (1, cli.json("print", ".").diagnostics)


def test_given_a_deck_only_its_faces_are_laid_out(cli, write):
    cards = f"- {{name: A, kind: card}}\n- {{name: B, kind: card, text: {'Far too many words. ' * 300}}}"
    write({"game.yaml": PLAIN, "cards/a.yaml": cards, "a.txt": "A"})
    assert "every face prints" in cli("check", "a.txt", "--faces").output
    hooks = YAML(typ="safe").load(Path(__file__).parents[2] / ".pre-commit-hooks.yaml")
    exits = {hook["id"]: cli(*shlex.split(hook["entry"])[1:]).exit_code for hook in hooks if "check" in hook["id"]}
    assert exits == {"cardwright-check": 0, "cardwright-check-faces": 1}


def test_a_translation_that_does_not_fit_is_found(cli, write):
    po = f'msgctxt "text"\nmsgid "Go."\nmsgstr "{"Beaucoup trop de mots. " * 300}"\n'
    write({"game.yaml": PLAIN, "cards/a.yaml": "- {name: A, kind: card, text: Go.}", "translations/fr.po": po})
    errors = [each for each in cli.json("check", "--faces").diagnostics if each["severity"] == "error"]
    assert [(each["code"], each["file"]) for each in errors] == [("print/overflow", "translations/fr.po")]


@pytest.mark.parametrize("command", ["check", "print"])
def test_a_misspelt_symbol_is_pointed_out(cli, write, command):
    template = "format: 1\nsymbols: {coin: coins}\nelements: {words: {text: '{text}', size: 8}}\n"
    write(toy_game([{"name": "A", "text": "[Rush] Pay [coin] and [cion]."}]) | {"toy/templates/front.yaml": template})
    [found] = [each for each in cli.json(command, "toy").diagnostics if each["code"] == "print/unknown-symbol"]
    assert (found["hint"], "[cion]" in found["message"]) == ("did you mean `coin`?", True)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("ON PLAY: Draw 3 cards.", ["card/rules-in-text"]),
        ("Shy. On attack: flee.", ["card/rules-in-text"]),
        ("Note: shy.", []),
    ],
)
def test_a_rule_under_text_is_pointed_out(cli, write, text, codes):
    card = f"- {{name: Moth, kind: soul, attack: 300, life_cost: 1, text: '{text}'}}"
    write({"game.yaml": "format: 1\nname: S\nextends: miryiad\n", "cards/a.yaml": card})
    assert cli.json("check").codes == codes


def test_rules_need_some_of_their_kinds(cli, write):
    write({"game.yaml": PLAIN + "rules: miryiad\n"})
    [found] = cli.json("check").diagnostics
    assert (found["code"], found["line"]) == ("game/needed-kind", 4)
