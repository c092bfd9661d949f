"""What lines mean. Most are compared with a plainer line, whose own tree is spelled out here."""

from dataclasses import replace
from pathlib import Path

import pytest

from cardwright.content.values import Invalid
from cardwright.english import tree as t
from cardwright.english.parser import parse_line, parse_under
from cardwright.english.vocabulary import Keyword
from tests.english.vocabularies import vocabulary

LINES = Path(__file__).with_name("lines")
GAMES = {"soul": "miryiad", "wits": "miryiad", "life": "miryiad", "minion": "duel", "spell": "duel"}
IT, THIS, EACH = t.Candidate(), t.This(), t.Players("each")
NOT_THIS = t.Not(t.Related(IT, "is", THIS))
SOULS, MINIONS = t.Filter(("soul",)), t.Filter(("minion",))


def read(kind, text, heading=None):
    words = vocabulary(GAMES[kind])
    return parse_under(heading, text, words, kind, "Ash Imp") if heading else parse_line(text, words, kind, "Ash Imp")


def steps(text, kind="wits"):
    (effect,) = read(kind, text)
    return effect.steps


def rules(text, kind="soul"):
    (effect,) = read(kind, text)
    return effect.rules


def draw(amount, who=t.YOU):
    return t.Act("{player} draw {number} card", (("player", who), ("n", amount)))


def rows(name):
    return [line.split("\t")[:3] for line in (LINES / name).read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize("name", ["miryiad-lines.tsv", "miryiad-habits.tsv", "duel-habits.tsv"])
def test_designers_lines_are_read_as_typed(name):
    refused = []
    for kind, heading, text in rows(name):
        try:
            read(kind, text, heading)
        except Invalid as fault:
            refused.append((text, str(fault)))
    assert refused == []


def test_another_is_neither_this_card_nor_the_one_that_was_chosen():
    ready, modify = steps("Ready a Soul you control. Another Soul you control gains +5 ATTACK this turn.")
    yours = replace(SOULS, whose=t.YOU)
    assert ready == t.Act("ready {card}", (("soul", t.Select(yours, t.ONE, name=1)),))
    assert modify.cards == t.Select(replace(yours, where=(NOT_THIS, t.Not(t.Related(IT, "is", t.Them(1))))), t.ONE)


def test_the_abyss_is_either_players_and_the_deck_is_your_own():
    (move,) = steps("Return a Soul from the Abyss to your hand.")
    assert move == t.Move(t.Select(replace(SOULS, zones=("abyss",)), t.ONE), t.Place("hand", t.YOU))
    move, shuffle = steps("Add a Soul from the deck to your hand.")
    assert (move.cards.filter.whose, move.revealed, shuffle) == (t.YOU, True, t.Shuffle("deck"))


def test_an_item_is_looked_for_where_it_is_attached():
    (destroy,) = steps("Destroy an ITEM.")
    assert dict(destroy.arguments)["cards"].filter.zones == (t.ATTACHED,)


def test_a_game_has_the_nouns_that_it_declares():
    other = t.Select(replace(MINIONS, whose=t.YOU, where=(NOT_THIS,)), t.ONE)
    change = t.Modify(other, (t.Change("attack", t.Number(2)),), t.THIS_TURN)
    assert steps("Battlecry: Give another friendly minion +2 Attack this turn.", "minion") == (change,)


def test_twin_verbs_take_cards_and_players_together():
    (act,) = steps("Deal 3 damage to an enemy.", "spell")
    assert act.player_verb == "{card} deal {number} damage to {player}"
    assert dict(act.arguments)["minion"] == t.Select(replace(MINIONS, whose=t.OPPONENT), t.ONE, players=t.OPPONENT)


def test_drawing_a_card_triggers_once_for_each_card():
    (rule,) = rules("Whenever your opponent draws a card, draw a card.")
    assert rule.event == t.Event("{player} draw {number} card", (("player", t.OPPONENT),), names=(("n", 1),))
    assert rule.steps == (t.Repeat(t.ThatMany(1), (draw(t.ONE),)),)


def test_what_a_condition_points_to_is_picked_before_it_is_tested():
    choose, pay = steps("Destroy a Soul unless its controller draws a card.")
    who, destroy = t.Controller(t.Them(1)), t.Act("destroy {cards}", (("cards", t.Them(1)),))
    assert (choose.what.name, pay) == (1, t.Pay((draw(t.ONE, who),), (), (destroy,), who))


def test_each_player_has_a_number_of_their_own():
    (loop,) = steps("Each player discards their hand, then draws that many cards.")
    discard, again = loop.steps
    assert loop.of == EACH
    assert again == draw(t.Count(t.Them(dict(discard.arguments)["card"].name)), t.ThatPlayer(loop.name))


def test_the_attacker_of_a_passive_is_the_other_card():
    (rule,) = rules("Whenever this minion is attacked, deal 1 damage to the attacker.", "minion")
    assert (rule.event.arguments, rule.event.names) == ((("enemy_minion", THIS),), (("minion", 1),))
    assert dict(rule.steps[0].arguments)["minion"] == t.Them(1)


def test_a_price_is_changed_wherever_the_card_is():
    spells = t.Select(t.Filter(("spell",), (t.ANYWHERE,), t.YOU))
    assert rules("Your spells cost (1) less.", "minion") == (t.Boost(spells, (t.Change("cost", t.Number(-1)),)),)


def test_health_is_read_as_it_stands_and_changed_at_its_most():
    (destroy,) = steps("Destroy a minion with 2 or less Health.", "spell")
    assert dict(destroy.arguments)["minions"].filter.where[0].left == t.NumberOf(IT, "health_left")
    assert steps("Give a minion +2 Health.", "spell")[0].changes == (t.Change("health", t.Number(2)),)


@pytest.mark.parametrize(
    "text",
    [
        "At the start of your turn, if this card is in your Abyss, return it to your hand.",
        "Whenever you play a Wits, return this card from your Abyss to your hand.",
        "While this card is in your Abyss, you may discard 2 cards to return it to the battlefield.",
    ],
)
def test_a_line_works_from_the_zone_that_it_speaks_of(text):
    assert [effect.zone for effect in read("soul", text)] == ["abyss"]


def test_a_card_that_answers_can_be_played_only_then():
    only_then, effect = read("wits", "When an enemy Soul attacks, destroy it.")
    assert only_then.rules[0].then == (t.Cant(t.Event("{player} play {card}", (("card", THIS),))),)
    assert effect.steps[0].then[0].what.filter.where == (t.Described(IT, "attacking"),)


@pytest.mark.parametrize(
    ("kind", "text", "headings"),
    [
        ("minion", "Taunt, Rush. Battlecry: Draw a card.", ["static", "static", "battlecry"]),
        ("minion", "Spell Damage +1", ["spell_damage"]),
        ("minion", "Battlecry and Deathrattle: Gain 2 Armor.", ["battlecry", "deathrattle"]),
        ("minion", "Pay 2 mana: Draw a card.", ["ability"]),
        ("spell", "As an additional cost to play this, discard a card. Draw 3 cards.", ["extra_cost", "spell"]),
        ("soul", "[On Play] Draw a card.", ["on_play"]),
        ("soul", "REGENERATE 2", ["regenerate"]),
        ("wits", "Equipped Soul gets +700 ATTACK.", ["static"]),
        ("wits", "A Soul gets +700 ATTACK this turn.", ["do"]),
    ],
)
def test_a_whole_line_finds_its_headings(kind, text, headings):
    assert [effect.heading for effect in read(kind, text)] == headings


SAME = """
soul | When Ash Imp dies, draw a card. | Whenever this Soul is destroyed, draw 1 card.
soul | Cannot be destroyed by battle. | This Soul can't be destroyed in combat.
soul | This card can attack directly. | This Soul can't be blocked.
soul | [On Play] K.O. up to 1 of your opponent's Souls. | ON PLAY: Destroy up to 1 enemy Soul.
soul | ON PLAY: You can Tribute 1 other Soul; draw 2. | ON PLAY: You may sacrifice another Soul to draw 2 cards.
soul | This Soul can't attack unless you control a Beast. | While you control no Beasts, this Soul can't attack.
soul | Draw a card at the end of your turn. | At the beginning of your end step, draw a card.
soul | The first time you play a Wits each turn, gain 1 SP. | Once per turn, when you cast a Wits, +1 SP.
soul | Your opponent's attacks cost 1 additional SP. | Enemy Souls cost 1 more SP to attack.
soul | This Soul can only be blocked by Air Souls. | This Soul can't be blocked by non-Air Souls.
soul | When this destroys a Soul, ready this card. | When this Soul destroys a Soul in combat, ready this Soul.
wits | +2 Cards, +1 SP | Draw 2 cards, then gain 1 SP.
wits | Choose a Soul. It gains +5 ATTACK this turn. | Until end of turn, target Soul gets +5 ATTACK.
wits | Draw a card. If you control a Soul, draw 2 cards instead. | If you control a Soul, draw 2. Otherwise, draw 1.
wits | Choose one — • Draw a card. • Gain 1 SP. | Draw a card or gain 1 SP.
wits | Gain X Life, where X is the number of your Souls. | Heal Life equal to the number of Souls you control.
wits | Special Summon 1 Undead from your Abyss. | Return an Undead Soul from your graveyard to the battlefield.
spell | Deal 6 damage. | Ash Imp deals 6 damage to target creature or player.
spell | Deal 2 damage to the enemy hero. | Your opponent takes 2 damage.
spell | Target creature gets +2/+0. | Give a minion +2 Attack permanently.
spell | Summon two 1/1 Wolves with Rush. | Create 2 1/1 Wolf minion tokens with Rush.
spell | Mill 2. +1 Card and +1 Armor per card milled. | Mill 2. +1 Card per card milled. +1 Armor per card milled.
minion | When attacking, draw a card. | Whenever this minion attacks, draw a card.
minion | This gains +1/+1 whenever you cast a spell. | Whenever you cast a spell, give this +1/+1.
minion | Damage dealt to this is reduced by 1. | Reduce all damage dealt to this minion by 1.
soul | Whenever this destroys a Soul, ready it. | Whenever this Soul destroys a Soul in combat, ready this Soul.
soul | Can't be returned to the hand. | This Soul can't be returned to its owner's hand.
wits | Play a Soul from your Abyss. | Play a Soul from your Abyss without paying SP.
wits | Destroy all Souls in one lane. | Choose a lane. Destroy all Souls in that lane.
wits | You may draw a card by paying 2 Life. | You may pay 2 Life to draw a card.
wits | Mill 3. Put the Beasts into your hand. | Mill 3. Put all Beasts from among them into your hand.
minion | Battlecry: Gain +2 Health. | Battlecry: This minion gets +2 Health.
minion | Has +3 Attack while damaged. | As long as this creature is damaged, it gets +3/+0.
"""


@pytest.mark.parametrize(("kind", "text", "plainer"), [line.split(" | ") for line in SAME.strip().splitlines()])
def test_each_games_habits_mean_the_same(kind, text, plainer):
    assert read(kind, text) == read(kind, plainer)


def with_keywords(**texts):
    keywords = tuple(Keyword(name.replace("_n", " {n}"), text, False) for name, text in texts.items())
    return replace(vocabulary("miryiad"), keywords=keywords)


SCAVENGE = "Whenever another Soul is destroyed, draw {n} cards."


@pytest.mark.parametrize(
    "reminder", ["", " (Whenever another Soul is destroyed, draw 2 cards.)", " (When another Soul dies, draw two.)"]
)
def test_a_keyword_means_its_text_with_its_number(reminder):
    (effect,) = parse_line(f"Scavenge 2{reminder}", with_keywords(Scavenge_n=SCAVENGE), "soul", "")
    assert effect == replace(read("soul", SCAVENGE.format(n=2))[0], keyword="Scavenge {n}", number=2)


def test_a_keyword_can_be_something_to_do():
    words = with_keywords(Forage_n="Mill {n} cards. Return a Soul milled this way to your hand.")
    (effect,) = parse_line("ON PLAY: Forage 2, then draw a card.", words, "soul", "")
    assert effect.steps == steps("Mill 2. Return a Soul milled this way to your hand. Draw a card.")


def test_a_reminder_must_agree_with_its_keyword():
    with pytest.raises(Invalid, match="is not what `Scavenge") as refusal:
        parse_line("Scavenge 2 (When another Soul dies, draw 3.)", with_keywords(Scavenge_n=SCAVENGE), "soul", "")
    assert "draw 2 cards" in refusal.value.hint


def test_keywords_cannot_lead_back_to_themselves():
    with pytest.raises(Invalid, match="leads back to itself"):
        parse_line("Ebb", with_keywords(Ebb="Flow", Flow="Ebb"), "soul", "")


def test_an_undeclared_keyword_defines_itself():
    (effect,) = read("soul", "Flying (This Soul can only be blocked by Souls with Flying.)")
    assert effect.keyword == "Flying"
    assert t.Not(t.Has(IT, "keyword", "Flying")) in t.walk(effect.rules)
