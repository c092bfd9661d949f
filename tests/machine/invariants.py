"""What must hold in any game that runs on the machine."""

from collections import Counter, defaultdict
from contextlib import contextmanager
from copy import copy

from cardwright.content.decks.reader import read_deck
from cardwright.content.discovery import content_files
from cardwright.diagnostics import Problems
from cardwright.engine.dice import Dice
from cardwright.engine.events import tell
from cardwright.machine.layout import ATTACHED, BOX, NOWHERE
from cardwright.machine.runtime import hooks
from cardwright.machine.runtime.choices import CHOOSE

MOST_MOVES = 600
#: Each copy is followed this far, and one in so many to the end.
COPY_MOVES, WHOLE_COPIES = 4, 40


def setup(game, random):
    fewest, most = game.ruleset.declared.players
    players = random.randint(fewest, most)
    decks = [read_deck(game, path, Problems()) for path in content_files(game.folder, "decks")]
    return players, random.choices(decks, k=players) if decks else []


def _cards(s):
    """Those that are somewhere. One that has left play is kept only as a memory of itself."""
    return [card for card in range(1, len(s.place)) if s.place[card] != NOWHERE]


def pieces(match):
    s = match.state
    return Counter(s.printed[card].card for card in _cards(s) if not s.printed[card].token)


def check(match):
    s = match.state
    listed = [(card, place.index) for place in s.places for card in s.cards_at(place.index)]
    assert sorted(listed) == [(card, s.place[card]) for card in _cards(s)], "a card is in two places, or in none"
    assert sorted(s.piles[ATTACHED]) == sorted(s.host)
    assert s.host == {card: host for host, cards in s.attached.items() for card in cards}
    assert all(s.place[host] != NOWHERE for host in s.attached) or s.outcome
    for place in s.places[BOX:]:
        cards, zone = s.cards_at(place.index), place.zone
        assert place.is_slot or len(cards) <= (zone.spec.limit or len(cards))
        assert not zone.spec.holds or all(zone.takes(s.printed[card].kind) for card in cards)
    assert not (s.question and s.outcome)


def hidden_from(s, seat):
    """Worked out from what the zones declare, and not by the code that draws a view."""
    player, hidden = seat + 1, set()
    for place in s.places:
        seen, cards = place.zone.spec.seen, s.cards_at(place.index)
        if seen == "hidden" or (seen == "private" and place.player != player):
            hidden.update(cards)
        else:
            hidden.update(card for card in cards if s.face_down[card] and s.controller[card] != player)
    if s.question and s.question.player == player:  # whoever searches a pile sees what they may take
        hidden -= {each[1] for each in s.question.options if each[0] is CHOOSE["card"] and not s.face_down[each[1]]}
    return hidden - {card for card, shown_to in s.known.items() if shown_to >> player & 1}


def _dealt_afresh(s, cards, random):
    """A copy in which these cards have changed places with others from the same deck, and of a kind that fits."""
    other, groups = s.copy(), defaultdict(list)
    picky = any(s.places[s.place[card]].zone.spec.holds for card in cards)
    for card in sorted(cards):
        groups[s.pool.get(card) or -s.owner[card], picky and s.printed[card].kind].append(card)
    for group in groups.values():
        for card, source in zip(group, random.sample(group, len(group)), strict=True):
            hooks.unregister(other, card)
            other.face[card] = other.printed[card] = s.printed[source]
            hooks.register(other, card)
            hooks.rebuild(other, card)
    return other


@contextmanager
def scramble_hidden(match, seat, random):
    """Deals afresh all that a seat does not see: as the bots do it, or by this file's own means."""
    real = match.state
    if random.random() < 0.5:
        match.state = match.determinize(seat, Dice(random.getrandbits(32))).state
    else:
        match.state = _dealt_afresh(real, hidden_from(real, seat), random)
    try:
        yield
    finally:
        match.state = real


class CopiedDice(Dice):
    """Dice whose copy goes on to roll the same."""

    def __init__(self, seed):
        self.seed = seed * 1_000_000

    def _next(self):
        self.seed += 1
        return Dice(self.seed)

    def roll(self, sides):
        return self._next().roll(sides)

    def coin(self):
        return self._next().coin()

    def shuffle(self, pile):
        self._next().shuffle(pile)


def _fork(match, state=None):
    other = match.copy()
    other.state = state or other.state
    other.state.dice = copy(match.state.dice)
    return other


def _start(game, interpreter, seed, random):
    match = interpreter.start(CopiedDice(seed), *setup(game, random))
    match.run()
    return match


def _snapshot(s):
    asked = s.question and (s.question.player, list(s.question.options))
    faces = [(face.card, face.keywords, face.lines) for face in s.face[1:]]
    lists = (*s.piles, *s.counters, s.occupant, s.values, faces, s.controller, s.face_down)
    return asked, s.turn, s.active, s.outcome, s.known, s.marks, [len(each) for each in s.hooks], [*map(list, lists)]


def check_copies(game, interpreter, seed, random):
    """A copy taken at any decision plays on as the original did, long after the original has moved on."""
    match, copies, answers, snapshots = _start(game, interpreter, seed, random), [], [], []
    while match.state.question and len(answers) < MOST_MOVES:
        copies.append(_fork(match))
        answers.append(random.choice(match.state.question.options))
        match.run(answers[-1])
        snapshots.append(_snapshot(match.state))
    for start, other in enumerate(copies):
        for index in range(start, len(answers))[: COPY_MOVES if start % WHOLE_COPIES else None]:
            other.run(answers[index])
            assert _snapshot(other.state) == snapshots[index], f"the copy of decision {start} strays at {index}"


class _WatchedLog(list):
    """Notes the cards that a seat sees at any line, however soon they are hidden again."""

    def __init__(self, state, seat):
        self.state, self.seat, self.hidden = state, seat, hidden_from(state, seat)

    def append(self, event):
        super().append(event)
        self.hidden &= hidden_from(self.state, self.seat)


def check_logs(game, interpreter, seed, random):
    """A move tells a seat the same, whichever cards stay hidden from it. Gives how many moves could be compared."""
    match, compared = _start(game, interpreter, seed, random), 0
    for _ in range(MOST_MOVES):
        s = match.state
        if not s.question:
            break
        seat, option, before = random.randrange(match.players), random.choice(s.question.options), _fork(match)
        s.log = log = _WatchedLog(s, seat)
        match.run(option)
        other = _fork(before, _dealt_afresh(before.state, log.hidden & hidden_from(s, seat), random))
        other.state.log = []
        other.run(option)
        # Hidden cards may rightly change what happens, as when a guess is right. Then the seat sees another table.
        if _public(other, seat) == _public(match, seat):
            compared += 1
            told, otherwise = ([tell(event, seat) for event in each] for each in (log, other.log))
            assert told == otherwise, "a seat's log shows a hidden card"
    return compared


def _public(match, seat):
    question = match.state.question
    return match.view(seat), question and question.player, match.outcome
