format: 1
players: 4
teams: 2

settings:
  target: {default: 500, min: 50, about: The score that wins.}
  floor: {default: -200, min: -1000, about: A side that sinks to this loses.}
  nil_bonus: 100
  bag_limit: 10

table:
  zones:
    deck: hidden
    trick: {order: as added}
  counters:
    dealer: no player
    broken: {starts: false, called: spades broken}
    deals: 0

player:
  zones:
    hand: private
    won: hidden
  counters:
    bid: 0
    nil: false
    tricks: 0
    bags: 0
    score: 0
  formulas:
    contract: {is: player.team.total(it.bid), called: contract}
    taken: player.team.where(not it.nil).total(it.tricks)

card:
  formulas:
    strength: card.rank + (200 if card.suit == 'spades' else 100 if card.suit == trick.first.suit else 0)

play:
  deal: |
    deals += 1
    dealer = dealer.next or p4
    broken = false
    move players.each(it.won) to deck
    shuffle deck
    for player in players:
      player.bid = 0
      player.nil = false
      player.tricks = 0
      move deck.top(13).sorted(suits.position_of(it.suit) * 20 + it.rank) to player.hand
  bidding: |
    for player in dealer.next.onwards: offer bids to player
    active = dealer.next
  tricks: |
    while active.hand:
      active starts a turn
      for player in active.onwards: offer cards to player
      winner = trick.most(it.strength).first.controller
      say "{winner} takes the trick with {trick.most(it.strength).first}"
      winner.tricks += 1
      move trick to winner.won
      active = winner
  scoring: |
    for player in [p1, p2]: score the side of player
    if players.any(it.score >= target or it.score <= floor) and p1.score != p2.score:
      players.most(it.score) win by "points"
    go to deal

moves:
  bids:
    bid {n}: |
      pick n from 1 to 13
      need n + you.partner.bid <= 13, else "your side cannot bid more than 13"
      you.bid = n
    bid nil: you.nil = true
  cards:
    play {card}: |
      pick card from you.hand, else "{card} is not in your hand"
      need card.suit == trick.first.suit if possible when trick, else "you must follow {trick.first.suit}"
      need card.suit != 'spades' if possible when not trick and not broken, else "spades are not broken"
      move card to trick
      if card.suit == 'spades': broken = true

rules:
  score the side of {player}: |
    points = 0
    new_bags = player.team.where(it.nil).total(it.tricks)
    if player.taken >= player.contract:
      points += 10 * player.contract
      new_bags += player.taken - player.contract
    else:
      points -= 10 * player.contract
    points += new_bags
    for member in player.team.where(it.nil):
      points += nil_bonus if member.tricks == 0 else -nil_bonus
    all_bags = player.bags + new_bags
    points -= 100 * (all_bags / bag_limit)
    for member in player.team:
      member.bags = all_bags mod bag_limit
      member.score += points
    say "{player.team} score {points}, and have {player.score} with {player.bags} bags"

score: player.score
figures: {Deals: deals}
