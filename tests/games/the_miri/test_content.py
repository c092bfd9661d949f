from collections import Counter
from dataclasses import replace

import pytest

from cardwright.diagnostics import UserError
from cardwright.engine.dice import Dice

TILES = "cards/fortune-area.yaml"


def test_the_sample_game_checks_clean_and_its_scenarios_pass(cli):
    assert cli.json("check", "the-miri", "--strict").codes == []
    tested = cli.json("test", "the-miri")
    assert tested.codes == []
    assert tested.summary["passed"] >= 25


def test_the_deck_is_a_third_of_each_colour_and_no_card_repeats_another(miri):
    deck = [card for card in miri.cards if card.kind in ("aspect", "story")]
    assert Counter((card.kind, card.fields["color"]) for card in deck) == {
        (kind, colour): count for kind, count in (("aspect", 6), ("story", 20)) for colour in ("mind", "body", "spirit")
    }
    for key in ("name", "icon", "ordered", "ordered_prompt", "mirrored", "mirrored_prompt"):
        assert len({card.value(key) for card in deck} - {None}) == 78, key


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("cards/aspects.yaml", "kind: aspect", "kind: story", "components/aspects"),
        (TILES, "number: 4", "number: 3", "components/tiles"),
        (TILES, "  back: {side: ichor}\n", "", "components/tile-faces"),
        (TILES, "back: {side: ichor}", "back: {hand: 2}", "card/tile-sides"),
        (TILES, "quantity: 3", "quantity: 2", "components/tokens"),
    ],
)
def test_a_wrong_box_is_reported(cli, changed, file, old, new, code):
    result = cli.json("check", changed(file, old, new))
    assert (result.exit_code, set(result.codes)) == (1, {code})


def test_the_limits_are_read_from_the_tiles(cli, changed, write):
    changed(TILES, "influences: 1", "influences: 2")
    folder = changed(TILES, "hand: 4\n  back: {side: ichor}", "hand: 4\n  back: {side: ichor, hand: 7}")
    write({
        "limits.yaml": """
            scenarios:
              - name: tile 2 allows two Influences, and tile 3 a hand of seven
                given: {spread: [5 The Key], current: 5, rolled: [p2], deck: [20 The Tide]}
                when: [p1 take The Key, p1 take The Key]
                then: {p1: {influences: 2, hand: 7}}
                cannot: [p1 take The Key]
            """
    })  # fmt: skip
    assert cli.json("test", "limits.yaml", "--game", folder).summary["passed"] == 1
    assert cli.json("test", "limits.yaml", "--game", "the-miri").summary["failed"] == 1


@pytest.mark.parametrize(("kind", "kept", "words"), [("tile", 2, "Conflict Tiles"), ("aspect", 3, "an Aspect each")])
def test_a_game_without_the_pieces_to_play_is_refused(miri, kind, kept, words):
    dropped = [card for card in miri.cards if card.kind == kind][kept:]
    game = replace(miri, cards=tuple(card for card in miri.cards if card not in dropped))
    with pytest.raises(UserError, match=words):
        game.ruleset.interpreter(game, game.rulings).start(Dice(1), 4, [])


def test_an_absurd_deck_is_refused_before_it_is_dealt(cli, changed):
    folder = changed("cards/mind.yaml", "icon: key", "icon: key\n  quantity: 1000000000")
    assert cli.json("simulate", folder, "--games", "1").codes == ["game/unplayable"]
