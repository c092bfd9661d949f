"""Why a move is not legal, in the rulebook's terms."""

from cardwright.content.model import Card
from cardwright.engine.choices import PASS
from cardwright.engine.decisions import Decision, Move, seat_name
from cardwright.games.the_miri.rules.actions import inspiration
from cardwright.games.the_miri.state import Player, State, Story


def why_not(story: Story, decision: Decision, move: Move) -> str | None:
    """None where there is no more to say than what the decision asks."""
    verb, cards, player = move[0], inspiration(move), story.seats[decision.seat]
    if move == PASS:
        return "only a Narrative Action or a new Influence may be passed up"
    if all(legal[0] != verb for legal in decision.moves):
        return _no_ordered_card(story) if verb == "take" and decision.default == PASS else None
    if not cards:
        return None
    if verb == "act":
        return _no_inspiration(player, decision.seat, cards)
    if verb == "choose":
        return f"{cards[0].name} is {'already taken' if cards[0].kind == 'aspect' else 'not an Aspect'}"
    if verb == "take":
        return _not_for_taking(story, cards[0])
    if verb == "discard" or (verb == "contribute" and story.hand_limit is None):
        return _no_influence(player, decision.seat, cards[0])
    if verb in ("accept", "decline"):
        return f"the Teller is not being asked about {cards[0].name}"
    return _not_from_hand(player, decision.seat, move, cards[0])


def _no_ordered_card(story: Story) -> str:
    return f"spread {story.turn} has no Ordered card left to take"


def _no_inspiration(player: Player, seat: int, cards: list[Card]) -> str:
    for card in cards:
        if card is not player.aspect and card not in player.influences:
            return f"{card.name} is neither the Aspect nor an Influence of {seat_name(seat)}"
    if len(cards) > 2:
        return "an action uses at most two cards"
    if len(set(cards)) < len(cards):
        return "a card counts only once in an action"
    return "write `act with CARD`, or `act with CARD and CARD`"


def _not_for_taking(story: Story, wanted: Card) -> str:
    for card, state in story.spread.face_up:
        if card is wanted and state is not State.ORDERED:
            return f"{card.name} is {state.title()}, and only an Ordered card may be taken"
    return f"{wanted.name} is not face-up in the spread"


def _no_influence(player: Player, seat: int, card: Card) -> str:
    if card is player.aspect:
        return "a player never gives up their Aspect"
    return f"{card.name} is not an Influence of {seat_name(seat)}"


def _not_from_hand(player: Player, seat: int, move: Move, card: Card) -> str | None:
    if all(held.card is not card for held in player.hand):
        return f"{card.name} is not in the hand of {seat_name(seat)}"
    if move[-1] == "mirrored":
        return "`mirrored` is written only to pick between copies of a card that may both be played"
    if move == ("influence", card):
        return "with one in hand, it must be an Ordered card that starts as an Influence"
    return None
