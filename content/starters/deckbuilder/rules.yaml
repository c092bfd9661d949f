# Everyone starts with the same ten cards, and buys better ones from the supply. The most points win.
format: 1
players: 2 to 4

settings:
  hand_size: 5
  empty_piles_to_end: {default: 3, min: 1, about: How many of the supply's piles must be empty to end the game.}

table:
  zones:
    supply: {starts_with: all}
    trash: open
  counters:
    piles: 0  # how many piles the supply started with
  formulas:
    piles_left: supply.distinct(it.name).size

player:
  zones:
    played: {in_play: true, order: as added, called: play area}
    hand: private
    deck: hidden
    discards: {called: discard pile}
  counters:
    actions: {starts: 1, called: [Actions, Action]}
    buys: {starts: 1, called: [Buys, Buy]}
    coins: {starts: 0, called: [Coins, Coin]}
  formulas:
    cards: player.deck + player.hand + player.played + player.discards
    points: {is: player.cards.total(it.points), called: points}

card:
  numbers:
    cost: {cost_to: buy, paid_in: coins}

setup: |
  for player in players:
    move supply.where(it.name == 'Penny').top(7) to player.deck
    move supply.where(it.name == 'Cottage').top(3) to player.deck
    shuffle player.deck
    player draws hand_size cards
  for pile in supply.where(it.kind == 'victory').groups(it.name):
    move pile.top(pile.size - 4 - 2 * player_count) to box
  piles = piles_left

turn:
  action: |
    while active.actions > 0 and active.hand.any(it.kind == 'action'): offer action to active
  buy: |
    for treasure in active.hand.where(it.kind == 'treasure'): active plays treasure
    while active.buys > 0: offer buy to active
  cleanup: |
    move active.played + active.hand to active.discards
    active.actions = 1
    active.buys = 1
    active.coins = 0
    active draws hand_size cards
    if not supply.any(it.name == 'Lighthouse') or piles - piles_left >= empty_piles_to_end:
      for player in players: say "{player} has {player.points} points"
      players.most(it.points) win by "most points"

moves:
  action:
    play {card}: |
      pick card from you.hand, else "{card} is not in {you}'s hand"
      need card.kind == 'action', else "{card} is not an Action"
      say "{you} uses an Action"
      you.actions -= 1
      you play card
    pass: end the phase

  buy:
    buy {card}: |
      pick card from supply, else "there is no {card} in the supply"
      need you.coins >= card.cost, else "{card} costs {card.cost}, and {you} has {you.coins}"
      you buy card
    pass: end the phase

  reaction:
    reveal {card}: |
      pick card from you.hand, else "{card} is not in {you}'s hand"
      need card.reaction, else "{card} is not a Reaction"
      reveal card
      do card.reaction
    pass: default

rules:
  "{player} buy(s) {card}": |
    player.buys -= 1
    player.coins -= card.cost
    say "{player} pays {card.cost}"
    player gains card

verbs:
  "{player} play(s) {card}":
    from: hand
    do: |
      move card to player.played
      say "{player} plays {card}"
      if 'attack' in card.types:
        for other in player.others: offer reaction to other
      do card.effect
      everyone is back in

  "{player} ignore(s) the attack": |
    say "{player} ignores the attack"
    player is out  # until the attack is over, so that "each other player" passes them by

  "{player} draw(s) {n} card(s)":
    also: ["+{n} card(s)"]
    adds_to: player.hand
    do: |
      repeat n:
        if not player.deck and player.discards:
          move player.discards to player.deck
          shuffle player.deck
          say "{player} shuffles their discard pile into a new deck"
        card = player.deck.top
        if not card: stop
        move card to player.hand
        say "{player} draws {card}"

  "{player} discard(s) {card}":
    from: [hand, deck]
    do: |
      move card to player.discards
      say "{player} discards {card}"

  "{player} gain(s) {card}":
    from: [supply, trash]
    do: |
      move card to player.discards
      say "{player} gains {card}"

  "{player} trash(es) {card}":
    from: [hand, played]
    do: |
      move card to trash
      say "{player} trashes {card}"

headings:
  effect: {kinds: [action, treasure]}
  reaction: {prints: Reaction, kinds: action}
  static: {sort: standing}

names:
  kinds: {action: Action, treasure: Treasure, victory: Victory card}

score: player.points * 10 + player.cards.total(it.cost) * 2 - player.cards.size * 4

# Bots to try with `--bot NAME`. Each takes the first of its lines that fits a legal move.
strategies:
  big money:
    - buy Lighthouse
    - buy Orchard if supply.count(it.name == 'Lighthouse') <= 4
    - buy Guinea
    - buy Shilling
    - pass
  maps:
    - play {card}
    - buy Lighthouse
    - buy Orchard if supply.count(it.name == 'Lighthouse') <= 4
    - buy Guinea
    - buy Map Room if you.cards.count(it.name == 'Map Room') * 12 < you.cards.size
    - buy Shilling
    - choose {card} lowest (0 if card.kind == 'victory' else 1 + card.cost)
    - pass
