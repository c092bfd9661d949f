"""A game's own keywords and its `manual` lines, in print."""

from itertools import groupby
from pathlib import Path

import pytest

from tests.render.faces.proof import unspaced

GAME = {"keywords": {"Guard": "It goes first.", "Loot {n}": "Draw {n} cards.", "Guard Dog": "It barks."}}
WRECKS = Path(__file__).parents[2] / "formats/2/keywords"


def marked(printed):
    """The words on the card, with `*` around bold ones and `/` around italic ones."""

    def mark(letter):
        return "*" if "Bold" in letter.font else "/" if "Italic" in letter.font else ""

    return "".join(sign + "".join(each.letter for each in run) + sign for sign, run in groupby(printed.letters, mark))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Guard, Loot 1", "*Guard* /(It goes first.)/, *Loot 1* /(Draw 1 card.)/"),
        ("Guard. It guards.", "*Guard*. /(It goes first.)/ It guards."),
        ("Give LOOT 2 to a guard.", "Give *LOOT 2* to a guard. /(Draw 2 cards.)/"),
        ("Guard Dog", "*Guard Dog* /(It barks.)/"),
        ("Guard (It goes first.)\nGive Guard.", "*Guard* /(It goes first.)/ Give *Guard*."),
        ("Sink a ship with Loot. Guardians stay.", "Sink a ship with *Loot*. Guardians stay."),
    ],
)
def test_keywords_are_bold_and_say_what_they_mean(proof, text, printed):
    elements = 'words: {text: "{text|reminders}", box: [3, 3, 57, 80], size: 8}'
    assert marked(proof(elements, {"text": text}, game=GAME)) == unspaced(printed)


def test_a_template_that_does_not_ask_for_reminders_gets_none(proof):
    assert marked(proof('words: {text: "{text}", box: [3, 3, 57, 80]}', {"text": "Loot 2."}, game=GAME)) == "*Loot2*."


def test_a_reminder_that_differs_from_the_keywords_is_a_warning(proof):
    fault = proof(None, {"text": "Loot 2 (Draw 3 cards.)"}, game=GAME).fault
    assert (fault["code"], fault["severity"]) == ("card/wrong-reminder", "warning")
    assert "(Draw 2 cards.)" in fault["hint"]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"Loot": "Draw {n} cards."}, "`{n}` is not a number of `Loot`"),
        ({"{n}": "Draw."}, "cannot be a keyword"),
        ({"Loot {n": "Draw."}, "cannot be a keyword"),
        ({"Loot {n}/{n}": "Draw."}, "cannot be told apart"),
        ({"Loot {a}": "Draw.", "LOOT {b}": "Mill."}, "the same keyword"),
        ({"Loot": " "}, "does not say what it means"),
    ],
)
def test_a_keyword_that_makes_no_sense_is_refused(proof, keywords, message):
    fault = proof(None, game={"keywords": keywords}).fault
    assert (fault["code"], Path(fault["file"]).name) == ("game/bad-value", "game.yaml")
    assert message in fault["message"]


def test_a_stored_game_with_keywords_opens(cli):
    assert cli.json("check", WRECKS).diagnostics == []


def test_the_mark_of_a_manual_line_can_be_left_off(run, write):
    card = "- {name: A, kind: wits, life_cost: 1, effects: [manual: Hop.]}"
    write({"game/game.yaml": "format: 1\nname: Set\nextends: miryiad\n", "game/cards/a.yaml": card})
    with_mark, without = (run(*options).letter("H").origin[0] for options in ((), ("--no-manual-mark",)))
    assert with_mark - without > 2
