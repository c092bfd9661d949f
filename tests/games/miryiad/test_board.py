"""What a person reads at the terminal."""

import pytest

from cardwright import load_game
from cardwright.content.model import Context
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.notation import find_move, why_illegal
from cardwright.engine.table import Table

GIVEN = {
    "p1": {"left": "Cinder Pup", "life": ["Blaze the Bearded Dragon", "Fuse the Firefly"], "life_left": [0, 3]}
    | {"hand": ["Wildfire Courser", "Brand of Fury"], "deck": ["Scorch"], "abyss": ["Wish"]},
    "p2": {"left": {"card": "Boulder Ox", "face": "down"}, "life": ["Pebble the Tortoise"], "life_left": [0]},
}


@pytest.fixture(scope="module")
def game():
    return load_game("miryiad")


def after(game, *moves):
    interpreter = interpreter_of(game)
    table = Table(interpreter.arrange(interpreter.given.model_validate(GIVEN, context=Context(game)), Dice(1)))
    for move in moves:
        table.answer(find_move(move, table.decision, game))
    return table


def test_the_board_is_in_the_rulebooks_terms(game):
    heart, _, rest = after(game, "attack left").match.board(0).partition("\n\n")
    assert "p2 (opponent)  FINAL STAND" in heart
    assert "Blaze the Bearded Dragon 0/6 > Fuse the Firefly 3/4" in heart
    assert "| 700 ATTACK, cost 2 " in heart
    assert heart.endswith("Now:\n  p1's Cinder Pup (left) attacks")
    assert "p1's Abyss: Wish" in rest
    assert "Wildfire Courser (Fire Beast Soul" in rest
    assert "Blaze" not in rest
    assert "Boulder Ox" not in heart + rest


def test_a_choice_names_the_kind_of_card(game):
    assert after(game, "play Brand of Fury").decision.prompt == "choose a Soul to equip"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("attack", "write `attack LANE`"),
        ("attack right", "p1 has no Soul in the right lane"),
        ("accept", "nothing is on offer"),
        ("use Blaze the Bearded Dragon", "Blaze the Bearded Dragon is destroyed"),
    ],
)
def test_a_refusal_says_why(game, typed, reason):
    table = after(game)
    assert reason in why_illegal(typed, table.decision, table.match, interpreter_of(game), game)
