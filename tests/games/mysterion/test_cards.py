"""What a designer sees: the words that effects print, and the faults that `check` finds."""

import json
from collections import Counter

import pytest
from pydantic import TypeAdapter

from cardwright import load_game
from cardwright.games.mysterion.effects.entries import ENTRIES, Effect
from cardwright.games.mysterion.effects.step import VERBS


def add_card(folder, kind, *effects):
    lines = "".join(f"\n    - {effect}" for effect in effects) or " []"
    (folder / "cards/new.yaml").write_text(f"- name: New\n  kind: {kind}\n  effects:{lines}\n", encoding="utf-8")


def replace(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_sample_game_checks_and_its_scenarios_pass(cli):
    assert cli.json("check", "mysterion", "--strict").diagnostics == []
    result = cli.json("test", "mysterion")
    assert result.diagnostics == []
    assert result.summary["passed"] >= 25


def test_the_sample_cards_use_every_entry_and_verb(mysterion):
    entries = [entry for card in mysterion.cards for entry in card.effects]
    assert {entry.key for entry in entries} == set(ENTRIES.models)
    assert {step.key for entry in entries if isinstance(entry, Effect) for step in entry.do} == set(VERBS.models)
    kinds = Counter(card.kind for card in mysterion.cards)
    assert sum(kinds[kind] for kind in ("script", "creature", "quest", "enforcer", "event")) >= 90


def test_effects_read_back_from_their_dump(mysterion):
    adapter = TypeAdapter(mysterion.ruleset.effect)
    for entry in (entry for card in mysterion.cards for entry in card.effects):
        assert adapter.validate_python(json.loads(adapter.dump_json(entry))) == entry


@pytest.mark.parametrize(
    ("kind", "effects", "words"),
    [
        ("script", ["use: {raise: 2}"], "AFTER A ROLL: Raise your roll by 2."),
        ("script", ["use: [raise: {amount: 1, who: FOE}]"], "AFTER A ROLL: Raise your foe’s roll by 1."),
        ("script", ["use: [might: 2]"], "AFTER A ROLL: Deal 2 more damage with each hit for the rest of the battle."),
        (
            "script",
            ["use: [draw: 1]", "use: {against: enforcer, do: [damage: 7, heal: 1]}"],
            "AFTER A ROLL: Draw 1 card. Against an Enforcer, your foe loses 7 WP; gain 1 WP.",
        ),
        ("creature", ["in_battle: [might: 2]"], "IN BATTLE: Deal 2 more damage with each hit."),
        ("creature", ["in_battle: [heal: 2]"], "AS BATTLE BEGINS: Gain 2 WP."),
        ("creature", ["reward: [draw: 2]"], "EXTRA REWARD: Draw 2 cards."),
        ("quest", [], "REWARD: Draw 1 card."),
        ("quest", ["penalty: [discard: 1]"], "REWARD: Draw 1 card. | IF YOU LOSE: Discard 1 card."),
        ("quest", ["reward: [seize: 2]"], "REWARD: Take 2 spaces next to yours from rivals."),
        (
            "enforcer",
            ["on_roll: {who: foe, shows: [6, 5], do: [lower: 1]}"],
            "WHEN IT ROLLS A 5 OR 6: Lower its roll by 1. | REWARD: Draw 1 card.",
        ),
        ("event", ["stride: -1"], "WHEN YOU MOVE: Your roll takes you 1 fewer space."),
        ("event", ["at_once: [cleanse: 2]"], "EACH PLAYER: Remove 2 black dots."),
    ],
)
def test_wording(own_copy, kind, effects, words):
    add_card(own_copy, kind, *effects)
    game = load_game(own_copy)
    assert " | ".join(map(str, game.rules_lines(game.card("New")))) == words


@pytest.mark.parametrize(
    ("kind", "effect", "code", "culprit", "advice"),
    [
        ("script", "ability: [raise: 1]", "never-fires", "ability", "`creature`"),
        ("dot", "use: [raise: 1]", "never-fires", "use", "`script`"),
        ("creature", "in_battle: [heal: 1, raise: 1]", "never-fires", "raise", "`ability` or `on_roll`"),
        ("quest", "reward: {do: [draw: 1, damage: 2]}", "never-fires", "damage", "`in_battle`"),
        ("script", "use: {claim: 1}", "never-fires", "claim", "cannot do this"),
        ("quest", "in_battle: [silence: foe]", "never-fires", "silence", "`silence: you`"),
        ("quest", "reward: {against: quest, do: [draw: 1]}", "never-fires", "quest,", "`against`"),
        ("creature", "reward: {against: mystic, do: [draw: 1]}", "never-fires", "mystic", "`against`"),
        ("event", "stride: 0", "never-fires", "0", "another number"),
        ("script", "use: [rase: 1]", "unknown-key", "rase", "`raise`"),
        ("script", "use: {rase: 1}", "unknown-key", "rase", "`raise`"),
        ("script", "use: [turn: 7]", "bad-value", "7", "at most 6"),
        ("creature", "on_roll: [heal: 1]", "missing-key", "[heal", "shows"),
    ],
)
def test_a_faulty_effect_is_one_error_at_its_own_word(cli, own_copy, kind, effect, code, culprit, advice):
    add_card(own_copy, kind, effect)
    [problem] = [found for found in cli.json("check", own_copy).diagnostics if found["severity"] == "error"]
    assert problem["code"] == f"card/{code}"
    assert f"    - {effect}"[problem["column"] - 1 :].startswith(culprit)
    assert advice in problem["hint"]


def test_a_card_that_does_nothing_is_a_warning(cli, own_copy):
    add_card(own_copy, "script")
    result = cli.json("check", own_copy)
    assert (result.exit_code, result.codes) == (0, ["card/no-effect"])


@pytest.mark.parametrize(
    ("file", "old", "new", "codes"),
    [
        ("board", "Starfall, kind: sanctuary", "Starfall, kind: community", ["communities", "sanctuaries"]),
        ("board", "Dunecross, kind", "Dunecross, quantity: 2, kind", ["communities", "spaces"]),
        ("board", ", routes: [Rookhaven, Frostmere]", "", ["connected"]),
        ("board", "kind: board", "kind: board, quantity: 2", ["board"]),
        ("tokens", "icon: leaf, quantity: 15", "icon: leaf, quantity: 14", ["tokens"]),
        ("tokens", "icon: skull, quantity: 15", "icon: skull, quantity: 7", ["dots"]),
    ],
)
def test_component_rules(cli, own_copy, file, old, new, codes):
    replace(own_copy / f"cards/{file}.yaml", old, new)
    assert sorted(cli.json("check", own_copy).codes) == [f"components/{code}" for code in codes]


@pytest.mark.parametrize("pile", ["quests", "enforcers"])
def test_a_pile_that_the_rules_draw_on_is_required(cli, own_copy, pile):
    (own_copy / f"cards/{pile}.yaml").unlink()
    assert cli.json("check", own_copy).codes == [f"components/{pile}"]


@pytest.mark.parametrize(
    ("old", "new", "code", "culprit"),
    [
        ("routes: [Saltmarrow]", "routes: [Saltmarrow, cinderford]", "route-to-itself", "cinderford"),
        ("x: 424, y: 278", "x: 424, y: 200", "spaces-overlap", "424"),
    ],
)
def test_a_slip_on_the_map_is_reported_at_its_own_word(cli, own_copy, old, new, code, culprit):
    board = own_copy / "cards/board.yaml"
    replace(board, old, new)
    [problem] = cli.json("check", own_copy).diagnostics
    line = board.read_text(encoding="utf-8").splitlines()[problem["line"] - 1]
    assert problem["code"] == f"card/{code}"
    assert line[problem["column"] - 1 :].startswith(culprit)


def test_a_route_to_nowhere_is_an_error(cli, own_copy):
    replace(own_copy / "cards/board.yaml", "routes: [Millrace]", "routes: [Milrace]")
    [problem] = cli.json("check", own_copy).diagnostics
    assert "`Milrace`" in problem["message"]
    assert "Millrace" in problem["hint"]


@pytest.mark.parametrize("who", ["you", "foe"])
def test_an_event_that_takes_both_duellists_to_0_leaves_the_defender_with_1(cli, write, own_copy, who):
    add_card(own_copy, "event", f"in_battle: [damage: {{amount: 3, who: {who}}}]")
    scenario = """
        scenarios:
          - name: both fall
            given: {event: [New], p1: {at: Rookhaven, wp: 3}, p2: {at: Rookhaven, spaces: [Rookhaven], wp: 3}}
            when: [p1 duel]
            then: {p1: {at: Dawnspire}, p2: {wp: 1, spaces: 1}}
    """
    write({"game/scenarios/s.yaml": scenario})
    result = cli.json("test", own_copy)
    assert (result.diagnostics, result.summary["passed"]) == ([], 1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_takes_four_pages(cli, paper):
    assert cli.json("print", "mysterion", "--only", "board", "--paper", paper).summary["pages"] == 4
