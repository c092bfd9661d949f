import pytest

FIELDS = {
    "soul": "kind: soul, attack: 1, life_cost: 1",
    "life": "kind: life, life: 1",
    "wits": "kind: wits, life_cost: 1",
    "quick": "kind: wits, life_cost: 1, types: [quick]",
    "item": "kind: wits, life_cost: 1, types: [item]",
}
OTHERS = """
- {name: Ember, kind: soul, attack: 1, life_cost: 1, types: [fire]}
- {name: Rain, kind: wits, life_cost: 1, types: [water], effects: [do: Draw 1.]}
- {name: Hound, kind: life, life: 1, types: [beast]}
"""
HOST = "[modify: {target: host, attack: 1}]"


@pytest.mark.parametrize(
    ("sort", "marked", "code", "hint"),
    [
        ("wits", "^on_attack: Draw 1.", "never-fires", "use `do`"),
        ("life", "^on_play: Draw 1.", "never-fires", "`ability` or `when_destroyed`"),
        ("life", "^cost: Mill 1.", "never-fires", "a Soul or a Wits"),
        ("wits", "^regenerate: 1", "never-fires", "it is for a Soul"),
        ("soul", "^do: Draw 1.", "never-fires", "`on_play`"),
        ("wits", f"^static: {HOST}", "never-fires", "add `item`"),
        ("wits", "do: [draw: 1, negate: ^wits]", "never-fires", "add `quick`"),
        ("soul", "ability: ^Negate a Wits.", "never-fires", "quick: true"),
        ("soul", "on_block: ^Negate a Wits.", "never-fires", "a QUICK Wits"),
        ("quick", "cost: ^Negate a Wits.", "never-fires", "a QUICK Wits"),
        ("soul", "static: [modify: ^{target: host, attack: 1}]", "no-such-target", "`graft`"),
        ("soul", "on_play: [ready: ^host, attach: {side: yours}]", "no-such-target", "`graft`"),
        ("wits", "do: [may: {do: [destroy: ^host]}]", "no-such-target", "an ITEM's `static`"),
        ("item", "cost: [destroy: ^host], do: Draw 1.", "no-such-target", "an ITEM's `static`"),
        ("item", "static: ^This Soul gains +5 ATTACK.", "no-such-target", "aim it at `host`"),
        ("life", "ability: ^Sacrifice this Soul to draw 1.", "no-such-target", "a choice of Soul"),
        ("wits", "do: ^Attach this Soul to a Soul.", "no-such-target", "take it out"),
        ("soul", "when_destroyed: [return_to_hand: ^this]", "no-such-target", "a choice of Soul"),
        ("soul", "cost: ^Sacrifice this Soul.", "no-such-target", "a choice of Soul"),
        ("soul", "cost: [destroy: ^this]", "no-such-target", "a choice of Soul"),
        ("soul", "^cost: Discard up to 2 cards.", "bad-value", "how many"),
        ("soul", "^ability: Make up to 2 Souls USED to draw 1.", "bad-value", "how many"),
        ("wits", "^do: You may mill up to 2 to draw 1.", "bad-value", "how many"),
    ],
)
def test_what_can_never_work_is_an_error(cli, own_set, sort, marked, code, hint):
    assert hint in found(cli, own_set, sort, marked, "error", code)["hint"]


@pytest.mark.parametrize(
    ("sort", "marked", "code", "message"),
    [
        ("soul", f"^graft: {HOST}", "never-attaches", "`A` never attaches"),
        ("wits", "do: [destroy: {type: ^undead}]", "matches-nothing", "no Soul has the type `undead`"),
        ("wits", "do: ^Destroy a Water Soul.", "matches-nothing", "no Soul has the type `water`"),
        ("wits", "do: [sacrifice: {type: ^beast}]", "matches-nothing", "no Soul has"),
        ("wits", "do: [search: {kind: wits, type: ^fire}]", "matches-nothing", "no Wits has"),
        ("wits", "do: [discard: {type: ^beast}]", "matches-nothing", "no Soul or Wits has"),
        ("wits", "do: [draw: {for_each: {type: ^water}}]", "matches-nothing", "no Soul has"),
        ("wits", "do: [if: {there_are: {in: abyss, type: ^air}, do: [draw: 1]}]", "matches-nothing", "`air`"),
        ("soul", "ability: ^Discard a Dark card to draw 1.", "matches-nothing", "`dark`"),
    ],
)
def test_what_looks_like_a_slip_is_a_warning(cli, own_set, sort, marked, code, message):
    assert message in found(cli, own_set, sort, marked, "warning", code)["message"]


def found(cli, own_set, sort, marked, severity, code):
    """The one diagnostic of a card, which stands where its effects have a `^`."""
    line = f"- {{name: A, {FIELDS[sort]}, effects: [{marked}]}}"
    own_set(line.replace("^", "") + OTHERS)
    result = cli.json("check", ".")
    (fault,) = result.diagnostics
    assert (fault["severity"], fault["code"], result.exit_code) == (severity, f"card/{code}", severity == "error")
    assert (fault["line"], fault["column"]) == (1, line.index("^") + 1)
    return fault


@pytest.mark.parametrize("effects", ["", ", effects: [cost: Mill 1.]"])
def test_an_item_with_no_effect_is_a_warning(cli, own_set, effects):
    own_set(f"- {{name: A, {FIELDS['item']}{effects}}}")
    assert cli.json("check", ".").codes == ["card/no-effect"]


def test_what_can_work_passes(cli, own_set):
    cards = [
        ("soul", f"graft: {HOST}, on_play: You may attach this Soul to a Soul."),
        ("soul", f"graft: {HOST}, manual: It attaches in some other way."),
        ("soul", "on_play: [attach: {side: yours}, ready: host]"),
        ("soul", "cost: Make this Soul USED., ability: Sacrifice this Soul to draw 1."),
        ("item", f"static: {HOST}, do: Ready the equipped Soul."),
        ("item", "manual: It flies."),
        ("life", "ability: {quick: true, do: Negate a Wits.}, static: Your Fire Souls gain +5 ATTACK."),
        ("quick", "do: You may mill 1 to negate a Wits."),
        ("wits", "do: Discard a Water card for each Fire card in your Abyss."),
    ]
    lines = [f"- {{name: A{n}, {FIELDS[sort]}, effects: [{effects}]}}" for n, (sort, effects) in enumerate(cards)]
    own_set("\n".join(lines) + OTHERS)
    assert cli.json("check", ".").diagnostics == []


def test_a_fault_is_found_on_each_card_that_it_is_one_for(cli, own_set):
    sorts = ("wits", "quick", "wits")
    own_set(
        "\n".join(f"- {{name: A{n}, {FIELDS[sort]}, effects: [do: Negate a Wits.]}}" for n, sort in enumerate(sorts))
    )
    assert [fault["line"] for fault in cli.json("check", ".").diagnostics] == [1, 3]


def test_a_type_is_not_missed_when_the_card_that_has_it_cannot_be_read(cli, own_set):
    unreadable = "- {name: B, kind: soul, types: [undead]}"
    own_set(f"- {{name: A, {FIELDS['wits']}, effects: [do: Destroy an Undead.]}}\n{unreadable}")
    assert "card/matches-nothing" not in cli.json("check", ".").codes
