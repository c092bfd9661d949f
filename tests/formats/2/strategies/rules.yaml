format: 1
players: 2
table: {zones: {market: {starts_with: all}}}
player: {zones: {bag: open}}
play:
  taking: |
    for player in players: offer taking to player
    players.most(it.bag.total(gem -> gem.worth)) win by "richest"
moves:
  taking:
    take {card}: |
      pick card from market
      move card to you.bag
strategies:
  modest gems:
    - take Blue Glass
    - take {card} highest card.worth if card.worth < 3
    - choose {card} lowest card.worth
    - accept
