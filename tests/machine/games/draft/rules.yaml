format: 1
players: 2 to 5

settings:
  rounds: 3

table:
  zones: {deck: hidden, discards: open}
  counters: {round: 0}

player:
  zones:
    hand: private
    passing: private
    tray: {order: as added, in_play: true}
    desserts: open
  counters:
    points: 0
    first_pick: {starts: no card, seen: private}
    second_pick: {starts: no card, seen: private}
  formulas:
    buns: player.tray.count(it.dish == 'bun')
    lanterns: {is: player.tray.where(it.dish == 'lantern').total(it.value), called: lanterns}
    tray_points:
      called: on the tray
      is: >
        5 * (player.tray.count(it.dish == 'skewer') / 2)
        + 10 * (player.tray.count(it.dish == 'noodles') / 3)
        + [0, 1, 3, 6, 10, 15].at(min(player.buns, 5) + 1)
        + player.tray.where(it.dish == 'pancake').total(it.value * (3 if it.attached else 1))

play:
  deal: |
    round += 1
    shuffle deck
    for player in players: move deck.top(12 - player_count) to player.hand
  drafting: |
    while p1.hand:
      p1 starts a turn
      for player in players: offer draft to player
      for player in players:
        if player.second_pick: move player.tray.where(it.dish == 'tongs').first to player.hand
        player serves player.first_pick
        if player.second_pick: player serves player.second_pick
        player.first_pick = nothing
        player.second_pick = nothing
        move player.hand to player.passing
      for player in players: move player.passing to player.next.hand
  scoring: |
    for player in players: player.points += player.tray_points
    lit = players.where(it.lanterns > 0)
    first = lit.most(it.lanterns)
    for player in first: player.points += 6 / first.size
    if first.size == 1:
      second = (lit - first).most(it.lanterns)
      for player in second: player.points += 3 / second.size
    for player in players: move player.tray to discards
    if round < rounds: go to deal
  dessert: |
    if not players.all_same(it.desserts.size):
      most = players.most(it.desserts.size)
      least = players.least(it.desserts.size)
      for player in most: player.points += 6 / most.size
      if player_count > 2:
        for player in least: player.points -= 6 / least.size
    players.most(it.points).most(it.desserts.size) win by "points"

moves:
  draft:
    keep {card}: |
      pick card from you.hand
      you.first_pick = card
      say "{you} has chosen"
    keep {card} and {second_card}: |
      need you.tray.any(it.dish == 'tongs'), else "you need Tongs on your tray to keep two"
      pick card from you.hand
      pick second_card from you.hand - card
      you.first_pick = card
      say "{you} has chosen"
      you.second_pick = second_card

rules:
  "{player} serve(s) {card}": |
    if card.dish == 'mochi':
      move card to player.desserts
    else:
      move card to player.tray
      if card.dish == 'pancake':
        attach player.tray.where(it.dish == 'chilli').first to card

score: player.points + player.tray_points
