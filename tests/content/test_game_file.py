"""game.yaml, and `extends`."""

import pytest

from cardwright import load_game

BASE = """
format: 1
name: Base
notice: By the first designer
terms: {moods: [calm]}
kinds:
  tea:
    size: tarot
    fields: {cost: {type: integer, min: 0, also: [X]}, steep: integer}
  cake:
deck:
  sections: {main: [tea]}
  rules: [{id: size, count: 10}, {id: copies, copies: 2}, {id: few, where: {cost: 0}, count: {max: 3}}]
"""


def test_extends_merges_everything_but_the_cards(write):
    child = """
    format: 1
    name: Child
    extends: ../base
    terms: {moods: [wild, CALM]}
    kinds:
      tea: {fields: {cost: {also: [Y]}, steep: null, hot: boolean}}
      cake: null
    deck:
      rules: [{id: size, count: 20}, {id: copies, remove: true}, {id: new, copies: 4}]
    """
    root = write({"base/game.yaml": BASE, "base/cards/a.yaml": "- {name: A, kind: cake}", "child/game.yaml": child})
    game = load_game(root / "child")
    tea = game.kinds["tea"]
    assert (game.name, game.spec.notice, game.cards, list(game.kinds)) == ("Child", None, (), ["tea"])
    assert game.spec.terms == {"moods": ("calm", "wild")}
    assert (tea.size, list(tea.fields)) == ((69.85, 120.65), ["cost", "hot"])
    assert (tea.fields["cost"].min, tea.fields["cost"].also) == (0, ("Y",))
    assert [rule.id for rule in game.spec.deck.rules] == ["size", "few", "new"]


def extending(lines):
    return {"base/game.yaml": BASE, "child/game.yaml": f"format: 1\nname: C\nextends: ../base\n{lines}\n"}


def test_a_field_in_short_form_merges_too(write):
    steep = (
        load_game(write(extending("kinds: {tea: {fields: {steep: {max: 5}}}}")) / "child").kinds["tea"].fields["steep"]
    )
    assert (steep.type, steep.max) == ("integer", 5)


@pytest.mark.parametrize(
    ("lines", "hints"),
    [
        ("deck:\n  rules:\n    # - {id: size, count: 20}", ["write `rules: null`"]),
        ("deck:\n  rules: null", []),
        ("kinds:\n  pie:", []),
        ("kinds: {tea: {fields: {stepe: null}}}", ["did you mean `steep`?"]),
    ],
)
def test_a_null_that_may_not_be_meant_is_a_warning(cli, write, lines, hints):
    result = cli.json("check", write(extending(lines)) / "child")
    assert (result.exit_code, result.codes) == (0, ["game/empty-key"] * len(hints))
    assert all(hint in problem["hint"] for hint, problem in zip(hints, result.diagnostics, strict=True))


@pytest.mark.parametrize(
    "lines", ["kinds: {tea: {fields: {cost: {type: text, also: null}}}}", "kinds: {tea: {fields: {cost: null}}}"]
)
def test_a_change_that_breaks_an_inherited_line_says_so(cli, write, lines):
    [problem] = cli.json("check", write(extending(lines)) / "child").diagnostics
    assert (problem["file"], "this line is inherited" in problem["hint"]) == ("base/game.yaml", True)


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [
        ("{shape: hexagon, size: [50, 50]}", ["[50, 57.7]"]),
        ("{shape: hexagon, size: [58, 50]}", []),
        ("{shape: circle}", ["[63, 63]"]),
        ("{shape: circle, size: square}", []),
    ],
)
def test_a_shape_that_its_size_would_stretch_is_a_warning(cli, write, kind, sizes):
    result = cli.json("check", write({"game.yaml": f"format: 1\nname: T\nkinds: {{tile: {kind}}}\n"}))
    assert result.codes == ["game/stretched-shape"] * len(sizes)
    assert all(size in problem["hint"] for size, problem in zip(sizes, result.diagnostics, strict=True))


def test_an_inherited_mistake_is_shown_in_the_file_that_has_it(cli, write):
    child = "format: 1\nname: C\nextends: ../base\nkinds: {tea: {shape: oval}}\n"
    write({"base/game.yaml": BASE.replace("tarot", "taro"), "child/game.yaml": child})
    places = {(each["file"], each["line"]) for each in cli.json("check", "child").diagnostics}
    assert places == {("base/game.yaml", 7), ("child/game.yaml", 4)}


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("extends: miriad", "game/extends", "did you mean `miryiad`?"),
        ("extends: ./nowhere", "game/extends", "no game.yaml"),
        ("extends: .", "game/extends", "cannot extend itself"),
        ("rules: chess", "game/no-interpreter", "miryiad"),
        ("rulings: {a: b}", "game/no-interpreter", "has none"),
        ("knds: {}", "game/unknown-key", "did you mean `kinds`?"),
        ("kinds: {a: {fields: {b: intger}}}", "game/bad-value", "did you mean `integer`?"),
        ("kinds: {a: {fields: {flavor: text}}}", "game/reserved-field", "every card already has"),
        ("kinds: {a: {fields: {b: {type: list, of: moods}}}}", "game/unknown-term", "under `terms`"),
        ("kinds: {a: {fields: {b: {type: text, min: 1}}}}", "game/bad-value", "means nothing"),
        ("kinds: {a: {fields: {b: {type: integer, default: x}}}}", "game/bad-value", "whole number"),
        ("kinds: {a: {size: [63]}}", "game/bad-value", "too few"),
        ("extends: miryiad\nrulings: {combat_tie: bot}", "game/bad-value", "did you mean `both`?"),
        ("extends: miryiad\nkinds: {soul: {fields: {attack: null}}}", "game/needed-field", "`attack`"),
        ("extends: miryiad\ndeck: {rules: [{id: copy, remove: true}]}", "game/unknown-rule", "`copies`"),
    ],
)
def test_mistakes(cli, write, text, code, words):
    result = cli.json("check", write({"game.yaml": f"format: 1\nname: A\n{text}\n"}))
    [problem] = result.diagnostics
    assert (result.exit_code, problem["code"], problem["file"]) == (1, code, "game.yaml")
    assert words in f"{problem['message']} {problem['hint']}"


def test_a_later_format_asks_for_an_upgrade_and_nothing_else(cli, write):
    [problem] = cli.json("check", write({"game.yaml": "format: 2\nname: A\nnovelty: 1\n"})).diagnostics
    assert (problem["line"], problem["hint"]) == (1, "upgrade Cardwright")


@pytest.mark.parametrize("text", ["", "- a", "name: A"])
def test_a_file_that_is_no_game(cli, write, text):
    assert cli.json("check", write({"game.yaml": text})).exit_code == 1


def test_a_formats_rules_merge_by_id_too(write):
    base = BASE + "  formats: {quick: {rules: [{id: size, count: 5}, {id: few, remove: true}]}}\n"
    child = "format: 1\nextends: ../base\ndeck: {formats: {quick: {rules: [{id: size, count: 6}]}}}\n"
    game = load_game(write({"base/game.yaml": base, "child/game.yaml": child}) / "child")
    assert [(rule.id, rule.remove) for rule in game.spec.deck.formats["quick"].rules] == [
        ("few", True),
        ("size", False),
    ]
