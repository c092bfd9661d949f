"""One player tries a few cards together, against others who do as little as they can."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from random import Random

from cardwright.content.model import Card, Deck, DeckEntry
from cardwright.diagnostics import Place
from cardwright.machine.bots.options import subject_of
from cardwright.machine.layout import starting_zones
from cardwright.machine.loops.watching import Loop, Watcher
from cardwright.machine.play.interpreter import MachineInterpreter
from cardwright.machine.runtime.choices import ACCEPT
from cardwright.machine.runtime.state import Option, State

#: The hunt ends after so many moves with the cards, or so many questions. A turn has only so many of those moves.
_MOVES, _QUESTIONS, _MOVES_A_TURN = 32, 250, 14
_DRAWN_SECTION, _OTHER_SECTION = 36, 3
_FILE = Path("deck.yaml")


def hunt(
    interpreter: MachineInterpreter, seed: int, players: int, decks: Sequence[Deck], cards: Collection[Card]
) -> Iterator[Loop]:
    """The loops that p1 comes upon in the game that has this seed."""
    watcher, random = Watcher(interpreter, seed, players, decks), Random(seed + 1)
    s, moves, turn, in_turn = watcher.state, 0, 0, 0
    for _ in range(_QUESTIONS):
        if not s.question or moves > _MOVES:
            break
        player, options, prompt = s.question
        turn, in_turn = s.turn, in_turn if s.turn == turn else 0
        if prompt.default and s.busy:
            index = options.index(prompt.default)
        elif player != 1:
            index = _idle(options, random)
        elif prompt.offer:
            copies = len(cards) == 1 or moves > _MOVES // 2
            weights = [_appeal(s, option, cards, copies) for option in options] if in_turn < _MOVES_A_TURN else []
            index = random.choices(range(len(options)), weights)[0] if any(weights) else _idle(options, random)
            moves, in_turn = moves + any(weights), in_turn + 1
        elif options[0] is ACCEPT:
            index = 0
        else:
            index = random.choices(range(len(options)), [0.3 + bool(_named(s, each, cards)) for each in options])[0]
        if loop := watcher.answer(index):
            yield loop
            if loop.result in ("wins", "chain"):
                break


def _idle(options: Sequence[Option], random: Random) -> int:
    """The last move that names nothing, as `end` does."""
    plain = [index for index, option in enumerate(options) if len(option) == 1]
    return plain[-1] if plain else int(random.random() * len(options))


def _named(s: State, option: Option, cards: Collection[Card]) -> int:
    """The card that a move is made with, if it is one of these."""
    card = subject_of(s, option)
    return card if card and s.printed[card].printing in cards else 0


def _appeal(s: State, option: Option, cards: Collection[Card], copies: bool) -> float:
    """Bring out one of each card first, and then use them. Without `copies`, room is kept for the others."""
    card = _named(s, option, cards)
    if not card or any(value is True for value in option[2:]):  # a card that is played face-down does nothing
        return 0
    place = s.places[s.place[card]]
    if place.in_play:
        return 3 if option[0].blanks[0].type == "effect" else 1
    if not place.player or not s.program.layout.home_of(s.face[card].kind):
        return 2
    own = (each for other in s.places if other.in_play and other.player == 1 for each in s.cards_at(other.index))
    return copies if any(s.printed[each] is s.printed[card] for each in own) else 20


def deck_of(interpreter: MachineInterpreter, cards: Sequence[Card]) -> Deck:
    """A deck of little but these cards, which need not be legal. A section that takes none has the plainest card."""
    game, entries = interpreter.game, []
    drawn = {
        source for zone, sources in starting_zones(interpreter.layout) if not zone.spec.in_play for source in sources
    }
    for section, kinds in game.sections.items():
        size = _DRAWN_SECTION if section in drawn or "all" in drawn else _OTHER_SECTION
        own = [card for card in cards if card.kind in kinds]
        fitting = (card for card in game.cards if card.kind in kinds and not card.token)
        if own or (own := sorted(fitting, key=lambda card: len(card.effects))[:1]):
            entries += [DeckEntry(card, max(1, size // len(own)), section, Place(_FILE)) for card in own]
    return Deck("", _FILE, tuple(entries), {})
