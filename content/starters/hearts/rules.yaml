# One deal of Hearts. Each Heart that you take is a point, the Queen of Spades is 13, and the fewest points win.
format: 1
players: 4

table:
  zones:
    deck: hidden
    trick: {order: as added}
  counters: {broken: false}

player:
  zones: {hand: private, passing: private, won: open}
  counters: {points: 0}
  formulas:
    taken: player.won.total(it.points)

setup: |
  shuffle deck
  for player in players: move deck.top(13) to player.hand

play:
  passing: |
    for player in players:
      repeat 3: offer passing to player
    for player in players: move player.passing to player.next.hand
    active = players.where(it.hand.any(it.name == '2 of Clubs')).first or p1
  tricks: |
    while active.hand:
      active starts a turn
      for player in active.onwards: offer trick to player
      led = trick.first.suit
      active = trick.where(it.suit == led).most(it.rank).first.controller
      say "{active} takes the trick"
      move trick to active.won
  scoring: |
    moon = players.any(it.taken == 26)
    for player in players: player.points = 26 - player.taken if moon else player.taken
    players.least(it.points) win by "fewest points"

moves:
  passing:
    give {card}: |
      pick card from you.hand, else "{card} is not in {you}'s hand"
      move card to you.passing
      say "{you} gives {card}"
  trick:
    play {card}: |
      pick card from you.hand, else "{card} is not in {you}'s hand"
      need card.name == '2 of Clubs' if possible when turn == 1 and not trick, else "the 2 of Clubs opens"
      need card.suit == trick.first.suit if possible when trick, else "{you} must follow suit"
      need card.points == 0 if possible when turn == 1, else "no points may fall on the first trick"
      need card.suit != 'hearts' if possible when not trick and not broken, else "Hearts are not broken"
      move card to trick
      say "{you} plays {card}"
      if card.points > 0: broken = true

score: -player.points - player.taken
