"""Cards against their kinds' fields."""

import pytest

from cardwright import load_game

GAME = """
format: 1
name: Tea
terms: {moods: [calm, wild]}
kinds:
  tea:
    fields:
      cost: {type: integer, min: 0, max: 9, also: [X]}
      moods: {type: list, of: moods, optional: true}
      leaf: {type: choice, of: [green, black], default: green}
      hot: {type: boolean, optional: true}
      grams: {type: number, optional: true}
      picked: {type: date, optional: true}
      goes_with: {type: references, of: cake, optional: true}
  cake:
"""


@pytest.fixture
def check(cli, write):
    return lambda cards, game=GAME: cli.json("check", write({"game.yaml": game, "cards/a.yaml": cards}))


def test_values_are_normalised(write):
    cards = """
    - {name: "Earl Grey’s № 2!", kind: TEA, cost: x, moods: "Calm, WILD", hot: Yes, grams: 2.0, picked: 2024-02-29,
       goes_with: SCONE, text: }
    - {name: Scone, id: C-1, kind: cake, back: {name: Crumbs}}
    """
    tea, cake = load_game(write({"game.yaml": GAME, "cards/a.yaml": cards})).cards
    assert (tea.id, tea.kind, tea.text) == ("earl-grey-s-no-2-", "tea", None)
    assert tea.fields == {
        "cost": "X",
        "moods": ("calm", "wild"),
        "leaf": "green",
        "hot": True,
        "grams": 2,
        "picked": "2024-02-29",
        "goes_with": ("C-1",),
    }
    assert (cake.back.id, cake.back.name) == ("C-1", "Crumbs")


def test_a_field_may_have_any_name(write):
    names = ["copy", "json", "model_config", "Coût", "_x", "field_0", "effects", "two words"]
    game = f"format: 1\nname: T\nkinds:\n  k:\n    fields: {{{', '.join(f'{name}: text' for name in names)}}}\n"
    cards = f"- {{name: A, kind: k, {', '.join(f'{name}: {name}' for name in names)}}}"
    [card] = load_game(write({"game.yaml": game, "cards/a.yaml": cards})).cards
    assert card.fields == {name: name for name in names}


@pytest.mark.parametrize(
    ("card", "code", "marked", "words"),
    [
        ("kind: tea, cots: 1", "card/unknown-key", "cots", "did you mean `cost`?"),
        ("kind: tea, Cost: 1", "card/unknown-key", "Cost", "did you mean `cost`?"),
        ("kind: tea, gold_cost: 1", "card/unknown-key", "gold", "did you mean `cost`?"),
        ("knid: tea, cost: 1", "card/unknown-key", "knid", "did you mean `kind`?"),
        ("kind: teas, cost: 1", "card/unknown-kind", "teas", "did you mean `tea`?"),
        ("kind: tea", "card/missing-key", "{", "`cost` is missing"),
        ("kind: tea, cost: -1", "card/bad-value", "-1", "at least 0"),
        ("kind: tea, cost: 1.5", "card/bad-value", "1.5", "a whole number"),
        ("kind: tea, cost: 1, moods: [calm, wlid]", "card/unknown-term", "wlid", "did you mean `wild`?"),
        ("kind: tea, cost: 1, leaf: white", "card/unknown-term", "white", "`green` or `black`"),
        ("kind: tea, cost: 1, hot: very", "card/bad-value", "very", "true or false"),
        ("kind: tea, cost: 1, grams: nan", "card/bad-value", "nan", "`grams` must be"),
        ("kind: tea, cost: 1, picked: 2024-13-45", "card/bad-value", "2024", "not a date"),
        ("kind: tea, cost: 1, goes_with: [Bun]", "card/unknown-reference", "Bun", "no card is called `Bun`"),
        ("kind: tea, cost: 1, goes_with: [Z]", "card/unknown-reference", "Z]", "of the kind cake"),
        ("kind: tea, cost: 1, back: {cost: 10}", "card/bad-value", "10", "at most 9"),
        ("kind: tea, cost: 1, back: {id: b}", "card/unknown-key", "id", "same for both faces"),
        ("kind: cake, flavor: Sweet, sticky", "card/unknown-key", "sticky", "comma ends a value"),
    ],
)
def test_one_mistake_is_one_diagnostic_at_its_column(check, card, code, marked, words):
    line = f"- {{name: Z, {card}}}"
    result = check(line)
    [problem] = result.diagnostics
    assert (result.exit_code, problem["code"], problem["file"], problem["line"]) == (1, code, "cards/a.yaml", 1)
    assert line[problem["column"] - 1 :].startswith(marked)
    assert words in f"{problem['message']} {problem['hint']}"


def test_one_run_reports_every_problem(check):
    result = check(
        "- {name: A, kind: tea, cost: a, leaf: b}\n- {name: B, kind: pie}\n- {name: C, kind: cake}\n- oops\n"
    )
    assert result.codes == ["card/bad-value", "card/unknown-term", "card/unknown-kind", "card/not-a-card"]
    assert result.summary["cards"] == 1


def test_names_may_repeat_and_ids_may_not(check):
    assert check("- {name: Bun, kind: cake}\n- {name: Bun+, kind: cake}\n").codes == []
    assert check("- {name: A, kind: cake}\n- {name: A, id: a2, kind: cake}\n").codes == []
    [problem] = check("- {name: A, kind: cake}\n- {name: B, id: A, kind: cake}\n").diagnostics
    assert (problem["code"], problem["line"], problem["related"][0]["line"]) == ("card/duplicate-id", 2, 1)


def test_naming_a_broken_card_is_no_second_problem(check):
    cards = "- {name: Bun, kind: cake, quantity: x}\n- {name: A, kind: tea, cost: 1, goes_with: [Bun]}\n"
    assert check(cards).codes == ["card/bad-value"]


def test_no_reference_is_unknown_while_a_card_file_cannot_be_read(check, write):
    write({"cards/b.yaml": "name: Bun"})
    assert check("- {name: A, kind: tea, cost: 1, goes_with: [Bun]}\n").codes == ["card/not-a-list"]


@pytest.mark.parametrize(
    "stray", ["cards/b.yaml.txt", "cards/b.csv", "card/b.yaml", "cards.yaml", "decks/a.json", "game.yml"]
)
def test_a_file_that_would_be_ignored_is_a_warning(cli, write, stray):
    write({"game.yaml": GAME, stray: "- {name: A, kind: cake}", "cards/README.md": "Notes", "notes.txt": "Notes"})
    result = cli.json("check")
    assert (result.exit_code, result.codes, result.diagnostics[0]["file"]) == (0, ["game/stray-file"], stray)
    assert cli("check", "--strict").exit_code == 1
