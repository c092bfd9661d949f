"""Settings, and a set's own rules. The examples in docs/reference/miryiad.md show each kind of change at work."""

import re

import pytest

URCHIN = "- {name: Urchin, kind: soul, attack: 400, life_cost: 1%s}"
PRICED = "{format: 1, name: Set, extends: miryiad, kinds: {soul: {fields: {sp_cost: integer}}}, deck: {rules: [%s]}}"
ANY_DECK = ", ".join(f"{{id: {rule}, remove: true}}" for rule in ("main-size", "life-size", "copies"))


def test_the_settings_reach_the_board_the_moves_and_the_replay(cli):
    settings = ["lanes=north,east,south,west", "opening_hand=7", "sp_a_turn=9", "sp_cap=5"]
    options = [word for setting in settings for word in ("--ruling", setting)]
    typed = "choose p1\nplay Kiln Salamander left\nplay Kiln Salamander west\n"
    output = cli("play", "miryiad", "--seed", 3, *options, input=typed).output
    assert re.search(r"\+-+ north -+\+-+ east -+\+-+ south -+\+-+ west -+\+\n", output)
    assert "p1 (you)  Life 14  SP 5  hand 7  deck 32" in output
    assert "those are north, east, south and west" in " ".join(output.split())
    assert "| 1500 ATTACK " in output and "| cost 2 " in output
    assert max(len(line) for line in output.splitlines() if line.startswith(("|", "+"))) <= 80
    again = cli("play", "--replay", "build/miryiad/game-3.yaml", input="end\n").output
    assert "p1 plays Kiln Salamander to the west lane" in again


@pytest.mark.parametrize(
    ("rules", "effects", "deck_rule", "warned"),
    [
        (None, "", "", True),
        ("card: {numbers: {sp_to_play: {is: card.sp_cost}}}", "", "", False),
        (None, ", effects: ['ON PLAY: Destroy an enemy Soul with an SP cost of 2 or less.']", "", False),
        (None, "", ", {id: cheap, sum: {field: sp_cost, max: 40}}", False),
    ],
)
def test_simulate_warns_of_a_number_that_nothing_reads(cli, write, rules, effects, deck_rule, warned):
    files = {"game.yaml": PRICED % (ANY_DECK + deck_rule), "cards/a.yaml": URCHIN % f", sp_cost: 2{effects}"}
    write(files | {"decks/a.yaml": "{name: A, main: {Urchin: 8}}"} | ({"rules.yaml": rules} if rules else {}))
    result = cli("simulate", "decks/a.yaml", "decks/a.yaml", "--games", 1, "--bot", "random", "--jobs", 1)
    assert result.exit_code == 0, result.output
    assert ("warning[playtest/unread-field]: no rule or card reads `sp_cost`" in result.output) == warned


def test_a_heading_with_a_when_fires_only_for_its_own_event(cli, write, own_set):
    own_set(URCHIN % ", effects: ['AT DAWN: Gain 2 SP.', 'ON READY: Draw 1 card.']")
    headings = """
        headings:
          at_dawn: {prints: AT DAWN, when: at the start of your turn}
          on_ready: {prints: ON READY, when: this Soul becomes READY}
    """
    scenarios = """
        scenarios:
          - name: One of three
            given: {p1: {left: {card: Urchin, position: used}, right: Urchin, deck: [5 Urchin]}, p2: {left: Urchin}}
            when: [p1 ready left, p1 end]
            then: {p1: {hand: 1, sp: 2}, p2: {sp: 5}}
    """
    write({"rules.yaml": headings, "scenarios/a.yaml": scenarios})
    assert cli("check", ".", "--strict").exit_code == 0
    assert cli.json("test", ".").summary["passed"] == 1


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("{prints: ON SNEEZE, when: this Soul sneezes}", "sneezes"),
        ("{prints: TOLL, sort: cost, when: this Soul attacks}", "only a heading of the sort `effect`"),
    ],
)
def test_a_when_that_cannot_work_is_an_error_at_its_line(cli, write, own_set, heading, words):
    own_set(URCHIN % "")
    write({"rules.yaml": f"headings:\n  odd: {heading}\n"})
    result = cli("check", ".")
    assert (result.exit_code, words in result.output, "rules.yaml:2:" in result.output) == (1, True, True)
