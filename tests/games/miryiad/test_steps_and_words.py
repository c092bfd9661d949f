"""Steps and words say the same things: the wordings of the first release, and its refusals."""

import json
import re

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from cardwright.content.values import Invalid
from cardwright.games.miryiad.steps.base import VERBS
from tests.games.miryiad.reading import TYPES, explained, language, read

BLAZE = (
    "A Soul on your battlefield gains +2000 ATTACK and +1 Life Cost until the end of the turn. "
    "You may discard 1 Fire Soul to draw 1 card."
)
BLAZE_STEPS = [
    {"modify": {"target": {"side": "yours"}, "attack": 2000, "life_cost": 1}},
    {"may": {"pay": [{"discard": {"count": 1, "kind": "soul", "type": "fire"}}], "do": [{"draw": 1}]}},
]


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("Draw 2 cards,\ndiscard 2 cards.", [{"draw": 2}, {"discard": 2}]),
        (BLAZE, BLAZE_STEPS),
        (
            "Each player discards 2 cards, then you draw 1 card.",
            [{"discard": {"count": 2, "who": "each"}}, {"draw": 1}],
        ),
    ],
)
def test_the_rulebooks_cards_read_as_printed(words, steps, case):
    assert read({"on_play": case(words)}) == read({"on_play": steps})


@pytest.mark.parametrize(
    ("words", "usual"),
    [
        ("Draw a card. Then, discard one.", "Draw 1 card, then discard 1 card."),
        ("Mill the top three cards of your deck", "Mill 3 cards."),
        (
            "Each player discards a card, then draws a card",
            "Each player discards 1 card, then each player draws 1 card.",
        ),
        ("Each player mills 1, then draw 1", "Each player mills 1 card, then you draw 1 card."),
        ("Destroy a Soul on your opponent’s battlefield", "Destroy an enemy Soul."),
        ("Destroy one of your opponent's Souls", "Destroy an enemy Soul."),
        ("Destroy every Undead", "Destroy all Undead Souls."),
        ("Destroy a Soul with less than 1,000 ATTACK", "Destroy a Soul with 999 or less ATTACK."),
        ("Destroy a Soul with Life Cost 2", "Destroy a Soul with a Life Cost of exactly 2."),
        ("Sacrifice 1 Fire Soul you control", "Sacrifice a Fire Soul."),
        ("Make this card READY", "Ready this Soul."),
        ("This Soul gets −500 ATTACK until end of turn", "This Soul loses 500 ATTACK until the end of the turn."),
        (
            "A Soul gains 5 ATTACK this turn and a Soul gets -1 Life Cost and +5 ATTACK permanently",
            "A Soul gains +5 ATTACK until the end of the turn. A Soul gets +5 ATTACK and -1 Life Cost permanently.",
        ),
        ("Draw (2) & mill the top card of the deck!", "Draw 2 cards, then mill 1 card."),
        ("Draw an additional card, then, take 1 damage", "Draw 1 card, then lose 1 Life."),
        ("Deal 2 damage to each opponent and gain a Soul Point", "Your opponent loses 2 Life, then you gain 1 SP."),
        ("The other player must sacrifice a Soul of their choice", "Your opponent sacrifices a Soul."),
        ("Your opponent discards their hand", "Your opponent discards all cards in their hand."),
        ("For each Soul they control, your opponent mills 1", "Your opponent mills 1 card for each enemy Soul."),
        ("Destroy an opposing Fire-type Soul whose ATK is 5", "Destroy an enemy Fire Soul with exactly 5 ATTACK."),
        ("Destroy an enemy Soul you don't control", "Destroy an enemy Soul."),
        ("Choose a Soul. It permanently gains + 5 ATTACK", "A Soul gains +5 ATTACK permanently."),
        (
            "This Soul gains 5 ATTACK and loses 1 Life Cost, till end of turn",
            "This Soul gets +5 ATTACK and -1 Life Cost until the end of the turn.",
        ),
        ("An enemy Soul becomes USED", "Make an enemy Soul USED."),
        ("Make a Soul with a Life Cost of exactly 0 USED", "Make a Soul with a Life Cost of exactly 0 USED."),
        ("Flip a face-down card you control face-up", "Flip a face-down Soul you control face-up."),
        ("Flip a faceup Soul", "Flip a face-up Soul face-down."),
        ("Put each Soul into its owner’s hand", "Return all Souls to their owners' hands."),
        ("Add a Wits from your deck to your hand", "Search your deck for a Wits and add it to your hand."),
        (
            "Put an Undead Soul from your Dust onto the field",
            "Return an Undead Soul from your Dust to the battlefield.",
        ),
        ("Attach this Soul to another enemy Soul", "Attach this Soul to an enemy Soul."),
        ("Graft this card onto a Soul", "Attach this Soul to another Soul."),
        ("If your opponent doesn't control a Soul: mill 1", "If your opponent controls no Souls, mill 1 card."),
        ("If your hand is empty, mill 1", "If there are no cards in your hand, mill 1 card."),
        ("If your Life is 5 or less, heal 1", "If you have 5 or less Life, heal 1 Life."),
        ("While in Final Stand, mill 1", "If you are in Final Stand, mill 1 card."),
        ("Discard two at random", "Discard 2 cards at random."),
        ("Destroy another Soul chosen at random", "Destroy another random Soul."),
        ("Return up to two target Souls to their owners' hands", "Return up to 2 Souls to their owners' hands."),
        ("Negate target Wits card", "Negate a Wits."),
        ("Add a Deep Sea card from your Abyss to your hand", "Return a Deep Sea card from your Abyss to your hand."),
        ("If you have no cards in your hand, draw 2", "If there are no cards in your hand, draw 2 cards."),
        ("If you control another Fire Soul, mill 1", "If you control another Fire Soul, mill 1 card."),
    ],
)
def test_ordinary_variation(words, usual):
    assert explained(read({"on_play": words})) == f"ON PLAY: {usual}"


@pytest.mark.parametrize(
    ("marked", "hint"),
    [
        ("[Drow] 2 cards.", "did you mean"),
        ("Destroy a [Fyre] Soul.", "did you mean `fire`?"),
        ("Draw 2 cards. [Dance].", "manual"),
        ("This Soul gains +500 ATTACK until the end of the [game].", "manual"),
        ("This Soul gains +500 ATTACK this turn [while] you control a Soul.", "`if`"),
        ("Draw [0] cards.", "from 1 up"),
        ("Draw [99999999999999999999999] cards.", "up to 1,000,000"),
        ("Destroy an enemy Soul [you control].", "take one of them out"),
        ("[Draws] 1 card.", "`each player`"),
        ("This Soul loses [-5 ATTACK] this turn.", "take the sign out"),
        ("[Familiar] gains +500 ATTACK this turn.", "manual"),
        ("[Familiar] becomes USED.", "manual"),
        ("Heal [up] to 2 Life.", "manual"),
        ("[When] this Soul attacks, draw 1 card.", "manual"),
    ],
)
def test_a_refusal_has_its_place_and_a_way_on(marked, hint):
    with pytest.raises(Invalid) as refusal:
        read({"on_play": marked.replace("[", "").replace("]", "")})
    start = marked.index("[")
    assert (refusal.value.offset, refusal.value.length) == (start, marked.index("]") - start - 1)
    assert hint in refusal.value.hint


@pytest.mark.parametrize(
    "words",
    [
        "Draw 2 cards unless it rains.",
        "Draw 2 cards if it rains.",
        "Draw 1 card (if you like).",
        "This Soul gains +500 ATTACK.",
        "Draw 1 card and mill 1 card if you control a Soul.",
        "If you control a Soul and draw 1 card.",
        "Destroy up to 2 random Souls.",
        "Destroy a random Soul of your choice.",
        "Draw 1 card for each random Soul.",
        "Attach this Soul to 2 Souls.",
        "Destroy a Soul in your Abyss.",
        "Sacrifice an enemy Soul.",
        "Your opponent mills 2 cards from your deck.",
        "Draw 1 card. Otherwise, mill 1.",
        "Destroy a Soul with between 9 and 3 ATTACK.",
        "Draw",
        "This Soul has 500 ATTACK this turn.",
        "Enemy Soul loses 5 ATTACK this turn.",
        "Destroy target Souls.",
        "Your opponent discards a card face-up.",
        "ON ATTACK: Draw 1 card.",
    ],
)
def test_what_makes_no_sense_is_refused(words):
    with pytest.raises(Invalid) as refusal:
        read({"on_play": words})
    assert refusal.value.code == "bad-words"
    assert 0 <= refusal.value.offset < len(words)


def test_words_that_no_card_could_hold_are_refused():
    with pytest.raises(Invalid, match="more than 2,000 characters"):
        read({"on_play": "Draw 1 card. " * 200})


def test_a_static_takes_no_duration():
    with pytest.raises(Invalid, match="until"):
        read({"static": "This Soul gains +5 ATTACK until the end of the turn."})


def test_the_column_is_that_of_the_file(cli, own_set):
    line = '  effects: [on_play: "Draw 2 cards unless it rains."]'
    own_set(f"- name: A\n  kind: soul\n  attack: 1\n  life_cost: 1\n{line}\n")
    (found,) = cli.json("check", ".").diagnostics
    assert (found["code"], found["line"], found["column"]) == ("card/bad-words", 5, line.index("rains") + 1)


def test_words_print_as_written_and_steps_in_generated_words(cli, own_set):
    effects = "[on_attack: 'draw TWO cards', on_block: [draw: 2], ability: {cost: discard a card, do: [mill: 1]}]"
    folder = own_set(f"- {{name: A, kind: soul, attack: 1, life_cost: 1, effects: {effects}}}")
    assert cli("export", ".", "--to", "json", "-o", "out.json").exit_code == 0
    assert json.loads((folder / "out.json").read_text("utf-8"))["cards"][0]["rules_text"].splitlines() == [
        "ON ATTACK: draw TWO cards",
        "ON BLOCK: Draw 2 cards.",
        "ABILITY: (Cost: discard a card) Mill 1 card.",
    ]


def some_of(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def one_of(*words):
    return st.sampled_from(words)


NUMBER, COUNT = st.integers(0, 3000), st.integers(1, 3)
RANGE = st.one_of(
    st.integers(0, 3),
    st.builds(dict, min=NUMBER),
    st.builds(dict, max=NUMBER),
    st.builds(lambda least, more: {"min": least, "max": least + more}, NUMBER, NUMBER),
)
FILTER = {"type": one_of(*TYPES), "attack": RANGE, "life_cost": RANGE}
CARDS = FILTER | {"kind": one_of("soul", "wits")}
SOULS = FILTER | {"face": one_of("up", "down"), "position": one_of("ready", "used"), "other": st.booleans()}
SIDE = one_of("yours", "enemy", "any")
TALLY = some_of(**SOULS, side=SIDE) | some_of(
    {"in": one_of("hand", "deck", "abyss", "dust")}, **CARDS, side=one_of("yours", "enemy")
)


def picked(required=None, **optional):
    how = one_of({}, {}, {"up_to": True}, {"random": True})
    return st.builds(dict.__or__, some_of(required, **{"count": COUNT, **optional}), how)


TARGET = one_of("this", "host") | some_of({"all": st.just(True)}, **SOULS, side=SIDE) | picked(**SOULS, side=SIDE)
PLAYER = {"count": COUNT, "who": one_of("you", "opponent", "each"), "for_each": TALLY}
CHANGE = st.integers(-3000, 3000).filter(bool)


def changes(target, **more):
    required = some_of({"attack": CHANGE}, life_cost=CHANGE) | some_of({"life_cost": CHANGE})
    return st.builds(dict.__or__, required, some_of({"target": target}, for_each=TALLY, **more))


def conditional(steps):
    condition = st.one_of(
        some_of({"there_are": TALLY}, count=RANGE),
        some_of({"life": RANGE}),
        some_of({"final_stand": one_of("you", "opponent")}),
    )
    return st.builds(dict.__or__, condition, some_of({"do": steps}, otherwise=steps))


ARGUMENTS = {
    **dict.fromkeys(("draw", "mill"), some_of(**PLAYER, up_to=st.booleans())),
    **dict.fromkeys(("lose_life", "heal", "gain_sp", "lose_sp"), some_of(**PLAYER)),
    **dict.fromkeys(("destroy", "send_to_dust", "return_to_hand", "ready", "make_used", "flip", "flip_down"), TARGET),
    "discard": picked(**PLAYER, **CARDS),
    "sacrifice": picked(**PLAYER, **SOULS) | st.just({"this": True}),
    "search": picked(**CARDS),
    "recover": picked(**CARDS, **{"from": one_of("abyss", "dust")})
    | picked({"kind": st.just("soul"), "to": st.just("battlefield")}, **FILTER),
    "attach": picked(**SOULS, side=SIDE, count=st.just(1)),
    "modify": changes(TARGET, lasting=st.booleans()),
    "negate": st.just("wits"),
}


def lists_of(step):
    return st.lists(step, min_size=1, max_size=3)


def keyed(**arguments):
    return st.one_of([some_of({key: argument}) for key, argument in arguments.items()])


def nested(step):
    return keyed(**{"may": some_of({"do": lists_of(step)}, pay=lists_of(step)), "if": conditional(lists_of(step))})


def evenly(*strategies):
    """`|` would flatten them, and so all but never nest."""
    return one_of(*strategies).flatmap(lambda strategy: strategy)


SIMPLE = keyed(**ARGUMENTS)
STEPS = lists_of(evenly(SIMPLE, nested(SIMPLE), nested(evenly(SIMPLE, nested(SIMPLE)))))
STANDS = keyed(modify=changes(one_of("this", "host") | some_of({"all": st.just(True)}, **SOULS, side=SIDE)))
STANDING = lists_of(STANDS | keyed(**{"if": conditional(lists_of(STANDS))}))


def test_the_property_covers_every_step_that_runs():
    assert {*ARGUMENTS, "may", "if", "manual"} == set(VERBS.models)


@settings(max_examples=40, phases=[Phase.generate])  # shrinking takes minutes
@given(keyed(on_play=STEPS, static=STANDING, ability=some_of({"do": STEPS}, cost=STEPS)), one_of(str, str.upper))
def test_generated_words_read_back_as_their_steps(data, case):
    entry = read(data)
    assert read(entry.data) == entry
    text = case(entry.line.text)
    # In words, `another` also leaves out a Soul that was named earlier, and a Wits cannot be said to have ATTACK.
    assume(len(text) <= 2000 and not re.search(r"(?i)souls?\b.*\b(an)?other\b|wits with [\w ]* attack", text))
    meant, said = (
        [language().explain_effect(effect, "soul") for effect in each.effects]
        for each in (entry, read({entry.key: text}))
    )
    assert said == meant


@settings(max_examples=40)
@given(STEPS, st.randoms())
def test_no_word_is_skipped(data, random):
    """Wherever a strange word is put, the text is refused, at that word or before it."""
    words = read({"on_play": data}).line.text.split()
    words.insert(random.randint(0, len(words)), "zebra")
    text = " ".join(words)
    with pytest.raises(Invalid) as refusal:
        read({"on_play": text})
    assert len(text) > 2000 or refusal.value.offset <= text.index("zebra")


@settings(max_examples=40)
@given(STEPS, st.randoms(), st.text(max_size=4))
def test_jumbled_words_are_read_or_refused(data, random, noise):
    words = read({"on_play": data}).line.text.split()
    words[random.randrange(len(words))] = random.choice([*words, "", "0", "-1", noise])
    try:
        assert explained(read({"ability": " ".join(words)})).startswith("ABILITY: ")
    except Invalid as refusal:
        assert refusal.code == "bad-words"
