format: 1
players: 2 to 4

settings:
  target: 100
  turnovers: {default: 1, about: How often the discards become a new stock in a deal.}

table:
  zones:
    stock: {seen: hidden, starts_with: all}
    discards: {order: top first}
    melds: open
  counters:
    dealer: no player
    meld_count: 0
    taken: no card
    turned: 0
    deals: 0

player:
  zones:
    hand: private
  counters:
    points: 0
    has_melded: false
    opened: false
  formulas:
    sets: player.hand.sets(it.rank, 3)
    runs: player.hand.groups(it.suit).each(it.runs(it.rank, 3))
    deadwood: {is: "player.hand.total(min(it.rank, 10))", called: deadwood}

card:
  counters: {meld: 0}

setup: deal a hand

turn:
  draw: |
    taken = nothing
    active.opened = active.has_melded
    if not stock:
      if turned >= turnovers: go to scoring
      turned += 1
      move discards.reversed to stock
      move stock.top to discards
    offer drawing to active
  main: |
    while active.hand: offer main to active
  scoring: |
    if active.hand and stock: end the turn
    winners = players.least(it.deadwood)
    for player in players: announce "{player} is left with {player.hand.sorted(it.rank)}: {player.deadwood}"
    for winner in winners:
      gain = winner.others.total(it.deadwood - winner.deadwood)
      if not winner.hand and not winner.opened: gain = gain * 2
      winner.points += gain
      say "{winner} scores {gain}"
    if players.any(it.points >= target): players.most(it.points) win by "points"
    deal a hand
    next_player = dealer.next

moves:
  drawing:
    draw: move stock.top to you.hand
    take: |
      need discards
      taken = discards.top
      move taken to you.hand
  main:
    meld {cards}: |
      pick cards from you.sets + you.runs, else "those are not a set or a run in your hand"
      meld_count += 1
      for card in cards: card.meld = meld_count
      move cards to melds
      you.has_melded = true
    lay off {card} on {target_card}: |
      pick card from you.hand
      pick target_card from melds, else "{target_card} is not in a meld"
      longer = melds.where(it.meld == target_card.meld) + card
      need longer.all_same(it.rank) or (longer.all_same(it.suit) and longer.is_run(it.rank)), else "{card} does not fit {longer - card}"
      card.meld = target_card.meld
      move card to melds
      you.has_melded = true
    discard {card}: |
      pick card from you.hand
      need card != taken or you.hand.size == 1, else "you have just taken {card}"
      move card to discards
      if you.hand: end the turn

rules:
  deal a hand: |
    deals += 1
    dealer = dealer.next or players.last
    for card in melds: card.meld = 0
    move melds + discards + players.each(it.hand) to stock
    meld_count = 0
    turned = 0
    shuffle stock
    for player in players:
      player.has_melded = false
      move stock.top(10 if player_count == 2 else 7) to player.hand
    move stock.top to discards

score: player.points * 10 - player.deadwood
figures: {Deals: deals}
