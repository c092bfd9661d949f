BATTLE = """
scenarios:
  - name: a Script may still be used
    given: {p1: {at: Rookhaven, hand: [Word of Ascent]}, p2: {at: Rookhaven, spaces: [Rookhaven]}}
    dice: [4, 1]
    waiting: p1
"""


def run(cli, write, rest):
    write({"battle.yaml": BATTLE + rest})
    return cli.json("test", "battle.yaml", "--game", "mysterion").codes


def test_a_move_is_not_legal_because_passing_instead_runs_out_of_dice(cli, write):
    start = "    when: [p1 duel]\n    cannot: "
    assert run(cli, write, start + "[p1 fly to the moon]") == ["scenario/no-such-move"]
    assert run(cli, write, start + "[p1 roll]") == []
    assert run(cli, write, start + "[p1 use Word of Ascent]") == ["scenario/legal-move"]


def test_nonsense_among_the_moves_is_not_blamed_on_the_dice(cli, write):
    assert run(cli, write, "    when: [p1 duel, p1 fly to the moon]\n") == ["scenario/illegal-move"]
