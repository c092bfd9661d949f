import pytest


@pytest.mark.parametrize(
    ("rule", "code", "word", "hint"),
    [
        ("{id: r, in: [crew, chrats], count: 9}", "unknown-section", "chrats", "did you mean `charts`?"),
        ("{id: r, where: {kind: crow}, count: 9}", "unknown-kind", "crow", "did you mean `crew`?"),
        ("{id: r, require: {flag: red}}", "unknown-field", "flag", "did you mean `flags`?"),
        ("{id: r, exclusive: [{flags: red}, {flags: bleu}]}", "unknown-term", "bleu", "did you mean `blue`?"),
        ("{id: r, ban: {flags: {not: [red, gren]}}}", "unknown-term", "gren", "did you mean `green`?"),
        ("{id: r, ban: {name: [Rat, Guner]}}", "unknown-card", "Guner", "did you mean `Gunner`?"),
        ("{id: r, ban: {name: cook-2}}", "unknown-card", "cook-2", "that card's name is `Cook`"),
        ("{id: r, copies: {field: limt}}", "unknown-field", "limt", "did you mean `limit`?"),
        ("{id: r, count: 9, each: flgs}", "unknown-field", "flgs", "did you mean `flags`?"),
        ("{id: r, count: 9, if: {in: captian}}", "unknown-section", "captian", "did you mean `captain`?"),
        ("{id: r, count: {min: {field: prse, in: captain}}}", "unknown-field", "prse", "did you mean `purse`?"),
        ("{id: r, count: {field: purse}}", "bad-rule", "{field", "add `of`, as in `of: {kind: leader}`, or `in`"),
        ("{id: r, sum: {field: flags, min: 3}}", "bad-rule", "flags", "name a field of type integer or number"),
        ("{id: r, connected: wage}", "bad-rule", "wage", "name a field of type references"),
        ("{id: r, ban: {rare: maybe}}", "bad-rule", "maybe", "use `true` or `false`"),
        ("{id: wrong-section, count: 9}", "reserved-rule", "wrong-section", "give the rule another id"),
        ("{id: r, count: 9, wehre: {kind: crew}}", "unknown-key", "wehre", "did you mean `where`?"),
        ("{id: r, count: 2.5}", "bad-value", "2.5", "use a whole number, 0 or more"),
        ("{id: r, count: many}", "bad-value", "many", "write a number"),
        ("{id: r, count: {min: 4, max: 3}}", "bad-value", "4", "swap them"),
    ],
)
def test_a_faulty_rule_is_reported_at_its_word_and_not_applied(harbour, rule, code, word, hint):
    [found] = harbour(rule).diagnostics
    assert (found["code"], found["hint"]) == (f"game/{code}", hint)
    assert (found["file"], found["line"], found["column"]) == ("game.yaml", 18, rule.index(word) + 7)


def test_a_rule_must_check_something(harbour):
    assert [found["message"] for found in harbour("{id: r, in: crew}").diagnostics] == ["the rule `r` checks nothing"]


def test_ids_are_unique(harbour):
    [found] = harbour(["{id: r, count: 1}", "{id: r, copies: 1}"]).diagnostics
    assert (found["code"], found["line"]) == ("game/duplicate-rule", 19)


def test_a_format_can_only_remove_a_rule_that_exists(harbour):
    [found] = harbour("{id: size, count: 1}", formats="casual: {rules: [{id: sise, remove: true}]}").diagnostics
    assert (found["code"], found["hint"]) == ("game/unknown-rule", "did you mean `size`?")


def test_sections_are_checked(cli, write):
    game = "format: 1\nname: G\nkinds: {unit: {}}\ndeck: {sections: {main: [uint], name: [unit]}}"
    write({"game.yaml": game, "cards/a.yaml": "- {name: A, kind: unit}", "decks/a.txt": "Main:\nA"})
    assert cli.json("check").codes == ["game/unknown-kind", "game/reserved-section"]


def test_an_inherited_rule_may_name_a_card_that_is_not_inherited(harbour, cli, write):
    harbour("{id: r, ban: {name: [Rat, Cook]}}")
    write(
        {
            "child/game.yaml": "format: 1\nname: Child\nextends: ..",
            "child/cards/a.yaml": "- {name: Cook, kind: crew, wage: 1}",
            "child/decks/a.txt": "Cook",
        }
    )
    assert cli.json("check", "child").codes == ["deck/r"]
