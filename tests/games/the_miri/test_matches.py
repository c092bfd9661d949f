"""Whole matches from the setup: the shuffle, what each seat is shown, saved positions and the bots."""

import pytest

from cardwright.content.model import Card, Context
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.engine.table import Table
from cardwright.games.the_miri.state import State
from cardwright.playtest.bots import seated_bot

PLAYERS = range(2, 7)


@pytest.fixture(scope="module")
def interpreter(miri):
    return miri.ruleset.interpreter(miri, miri.rulings)


def moments(interpreter, players, seed, bot="random"):
    """The table at each decision of one match, and at its end."""
    table = Table(interpreter.start(Dice(seed), players, []))
    bots = [seated_bot(bot, interpreter, table.match, seat, seed) for seat in range(players)]
    while decision := table.decision:
        yield table
        table.answer(bots[decision.seat](decision))
    yield table


def first_spread(interpreter, players, seed):
    return next(table for table in moments(interpreter, players, seed) if table.decision.at_rest).match


def test_setup_leaves_each_player_an_aspect_an_influence_and_four_cards(interpreter):
    story = first_spread(interpreter, 4, seed=1)
    assert [(seat.aspect.kind, len(seat.influences), len(seat.hand)) for seat in story.seats] == [("aspect", 1, 4)] * 4
    assert (len(story.deck), story.miri_tiles, story.teller) == (78 - 4 * 6, 2, 0)
    assert any(card.kind == "aspect" for card, _ in story.deck)


def test_the_shuffle_mirrors_half_of_the_cards(interpreter):
    states = [state for seed in range(200) for _, state in first_spread(interpreter, 2, seed).deck]
    # 13,200 cards: the tolerance is four standard errors.
    assert states.count(State.MIRRORED) / len(states) == pytest.approx(0.5, abs=0.0175)


def test_the_first_influence_is_an_ordered_card_if_one_is_held(interpreter):
    held_one = set()
    for seed in range(60):
        for table in moments(interpreter, 6, seed):
            decision = table.decision
            if decision.at_rest:
                break
            if decision.moves[0][0] == "influence":
                hand = table.match.view(decision.seat).hand
                ordered = [card for card, state in hand if state is State.ORDERED]
                assert [card for _, card in decision.moves] == (ordered or [card for card, _ in hand])
                for card in {card for card, _ in hand} - {card for _, card in decision.moves}:
                    assert "must be an Ordered card" in table.match.why_not(decision, ("influence", card))
                held_one.add(bool(ordered))
    assert held_one == {True, False}


def test_the_log_names_no_card_that_a_seat_has_not_seen(interpreter):
    for table in moments(interpreter, 3, seed=2):
        story, spread = table.match, table.match.spread
        face_down = [
            spread.cards[at] for at in range(spread.revealed, len(spread.cards)) if spread.givers[at:][:1] != [0]
        ]
        told = [tell(event, viewer=0) for event in story.log]
        for card, _ in (*story.deck, *story.seats[1].hand, *story.seats[2].hand, *face_down):
            assert not any(f"{card.name}," in line for line in told)


def test_the_board_fits_the_terminal_and_gives_the_teller_the_prompt(interpreter):
    for table in moments(interpreter, 6, seed=3):
        board, view = table.match.board(0), table.match.view(0)
        assert max(map(len, board.splitlines())) <= 80
        if view.face_up:
            card, state = view.face_up[-1]
            assert card.fields["ordered_prompt" if state is State.ORDERED else "mirrored_prompt"] in " ".join(
                board.split()
            )


def as_written(data):
    if isinstance(data, dict):
        return {key: as_written(value) for key, value in data.items()}
    if isinstance(data, list):
        return [as_written(value) for value in data]
    return data.id if isinstance(data, Card) else str(data)


@pytest.mark.parametrize("players", PLAYERS)
def test_every_position_at_rest_reads_back_as_the_same_moment(miri, interpreter, players):
    for table in moments(interpreter, players, seed=players):
        if table.decision and table.decision.at_rest:
            given = interpreter.given.model_validate(as_written(table.match.position()), context=Context(miri))
            again = Table(interpreter.arrange(given, Dice(0)))
            assert again.decision == table.decision
            assert again.match.observe() == table.match.observe()
            assert all(again.match.view(seat) == table.match.view(seat) for seat in range(players))


@pytest.mark.parametrize("players", PLAYERS)
def test_greedy_wins_far_more_often_than_random(interpreter, players):
    def wins(bot):
        ends = ([*moments(interpreter, players, seed, bot)][-1] for seed in range(100))
        return sum(bool(table.match.outcome.winners) for table in ends)

    assert wins("greedy") >= wins("random") + 60
