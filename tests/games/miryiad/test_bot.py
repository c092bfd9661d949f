"""The greedy bot: how well it plays, and that it copes with any cards."""

from dataclasses import replace
from random import Random

import pytest
from ruamel.yaml import YAML

from cardwright import load_game
from cardwright.content.model import Context
from cardwright.engine.dice import Dice
from cardwright.engine.interpreter import interpreter_of
from cardwright.engine.notation import find_move, write_move
from cardwright.engine.table import Table
from tests.games.miryiad import invariants

PLAIN = {"life": ["Pebble the Tortoise"], "deck": ["10 Boulder Ox"]}


@pytest.fixture(scope="module")
def miryiad():
    return load_game("miryiad")


@pytest.mark.parametrize("name", ["ember", "gloom", "starlight", "tide", "wildwood"])
def test_it_beats_random_in_nine_mirror_games_of_ten(cli, miryiad, name):
    deck = miryiad.folder / f"decks/{name}.yaml"
    result = cli.json("simulate", deck, deck, "--bot", "greedy", "--bot", "random", "--games", 10, "--jobs", 1)
    assert result.summary["wins"][0] >= 9


def play_on(game, given, opening):
    """The moves that bots make after `opening`, until the turn ends or the opponent's attack is over."""
    interpreter, given = interpreter_of(game), YAML(typ="safe").load(given)
    given = {seat: PLAIN | given.get(seat, {}) for seat in ("p1", "p2")}
    table = Table(interpreter.arrange(interpreter.given.model_validate(given, context=Context(game)), Dice(1)))
    if opening:
        table.answer(find_move(opening, table.decision, game))
    bot, moves = interpreter.greedy(Random(1)), []
    while (decision := table.decision) and not (opening and decision.at_rest):
        move = bot(table.match.view(decision.seat), decision)
        if move == ("end",):
            break
        table.answer(move)
        moves.append(write_move(decision.seat, move))
    return [move for move in moves if not move.endswith(" pass")]


@pytest.mark.parametrize(
    ("given", "moves"),
    [
        pytest.param("{p1: {sp: 1, left: Cinder Pup}, p2: {left: Boulder Ox}}", [], id="no lost fights"),
        pytest.param("{p1: {hand: [Scorch]}, p2: {left: Boulder Ox}}", [], id="no Wits without a target"),
        pytest.param("{p1: {hand: [The Hollow King]}}", [], id="no Soul whose COST cannot be paid"),
        pytest.param(
            "{p1: {sp: 1, left: {card: Drowned Bellringer, attached: [Barnacle Curse]}, abyss: [Cold Shoulder],"
            " hand: [Cold Shoulder]}, p2: {left: Boulder Ox}}",
            [],
            id="a card that it has seen only attached",
        ),
        pytest.param(
            "{p1: {sp: 1, left: Cinder Pup, life: [Blaze the Bearded Dragon]}, p2: {left: Boulder Ox}}",
            ["use Blaze the Bearded Dragon", "attack left"],
            id="an ability before the fight",
        ),
        pytest.param(
            "{p1: {sp: 1, left: Pepper Imp, hand: [Final Word]}, p2: {left: Boulder Ox, life_left: [0]}}",
            ["play Final Word", "attack left"],
            id="a way to the winning attack",
        ),
        pytest.param(
            "{p1: {sp: 0, left: Pepper Imp, hand: [Scorch]}, p2: {left: Pepper Imp, right: Mossback Sentry}}",
            ["play Scorch", "choose p2 right"],
            id="the best target",
        ),
        pytest.param(
            "{p1: {sp: 2, left: Glacier Calf, right: Halo Wisp}, p2: {left: Boulder Ox, right: Boulder Ox}}",
            ["use right", "attack left"],
            id="a graft",
        ),
    ],
)
def test_its_own_turn(miryiad, given, moves):
    assert play_on(miryiad, given, None) == [f"p1 {move}" for move in moves]


@pytest.mark.parametrize(
    ("defence", "moves"),
    [
        pytest.param("{left: {card: Tidepool Lurker, face: down}}", ["defend"], id="an ambush"),
        pytest.param("{left: {card: Glacier Calf, face: down}}", ["decline"], id="no hopeless defence"),
        pytest.param("{left: {card: Pepper Imp, face: down}, life_left: [0]}", ["defend"], id="a last defence"),
        pytest.param("{left: Glacier Calf, hand: [Flashpoint]}", ["respond Flashpoint"], id="a trick that wins"),
        pytest.param("{left: Pepper Imp, hand: [Flashpoint]}", [], id="no trick that falls short"),
        pytest.param("{hand: [Riptide], life_left: [0]}", ["respond Riptide"], id="a rescue"),
        pytest.param("{left: Rattlejack, hand: [Wish]}", ["accept"], id="REGENERATE"),
    ],
)
def test_its_answer_to_an_attack(miryiad, defence, moves):
    given = f"{{p1: {{left: Boulder Ox}}, p2: {defence}}}"
    assert play_on(miryiad, given, "p1 attack left") == [f"p2 {move}" for move in moves]


@pytest.mark.parametrize(("soul", "moves"), [("Ossuary Colossus", ["p2 respond Cold Shoulder"]), ("Boulder Ox", [])])
def test_it_negates_only_a_wits_that_would_hurt(miryiad, soul, moves):
    given = f"{{p1: {{hand: [Scorch]}}, p2: {{left: {soul}, hand: [Cold Shoulder]}}}}"
    assert play_on(miryiad, given, "p1 play Scorch") == moves


def test_it_stops_at_fewer_targets_when_only_its_own_are_left(corners):
    given = (
        "{p1: {sp: 0, life: [Alpha], deck: [9 Pawn], hand: [Pruning], left: Wisp, center: Pawn},"
        " p2: {life: [Alpha], deck: [9 Pawn], right: Giant}}"
    )
    assert play_on(corners, given, None) == ["p1 play Pruning", "p1 choose p2 right", "p1 decline"]


@pytest.mark.parametrize("seed", range(4))
def test_it_finishes_games_with_cards_from_the_corners_of_the_rules(corners, seed):
    if seed % 2:
        corners = replace(
            corners, rulings=corners.rulings.model_copy(update={"ready_step": True, "combat_tie": "both"})
        )
    interpreter, random = interpreter_of(corners), Random(seed)
    table = Table(interpreter.start(Dice(seed), *invariants.setup(corners, random)))
    bots = [interpreter.greedy(random) for _ in range(2)]
    while (decision := table.decision) and len(table.moves) < interpreter.decision_cap:
        table.answer(bots[decision.seat](table.match.view(decision.seat), decision))
    assert table.match.outcome
