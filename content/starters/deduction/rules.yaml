# Everyone on the night train travels in disguise. Hold one card; on your turn draw another, and play one of the two.
# Catch all of the others, or hold the highest rank when the deck runs out.
format: 1
players: 2 to 4

settings:
  shown_with_two: {default: 3, about: "How many cards are set aside face-up when only two play."}

table:
  zones:
    deck: hidden
    spare: hidden  # one card that no one sees, so that counting cards never quite tells all
    shown: open
  counters:
    last_guess: 0

player:
  zones:
    hand: private
    discards: {order: as added, called: [discard pile]}
  formulas:
    rank: player.hand.highest(it.rank)

setup: |
  shuffle deck
  move deck.top to spare
  if player_count == 2: move deck.top(shown_with_two) to shown
  for player in players: player draws 1 card

turn:
  draw: active draws 1 card
  play: offer turn to active
  arrival: |
    if deck: stop
    say "the train arrives"
    for player in players:
      reveal player.hand
      say "{player} holds {player.hand.cards}"
    players.most(it.rank).most(it.discards.total(it.rank)) win by "highest rank"

moves:
  turn:
    play {card}: |
      pick card from you.hand, else "{card} is not in {you}'s hand"
      you play card

rules:
  "{player} play(s) {card}": |
    move card to player.discards
    say "{player} plays {card}"
    do card.effect

verbs:
  "{player} draw(s) {n} card(s)":
    adds_to: player.hand
    do: |
      repeat n:
        card = deck.top or spare.top
        if not card: stop
        move card to player.hand
        say "{player} draws {card}"

  "{player} discard(s) {card}":
    from: hand
    do: |
      move card to player.discards
      say "{player} discards {card}"

  "{player} guess(es) the rank of {other_player}": |
    player chooses guess from 2 to 8 to "guess"
    last_guess = guess
    say "{player} guesses that {other_player} holds a {guess}"

  "{player} compare(s) ranks with {other_player}": |
    say "{player} and {other_player} compare their cards in secret"
    show player.hand to other_player
    show other_player.hand to player

  "{player} swap(s) hands with {other_player}": |
    theirs = other_player.hand
    move player.hand to other_player.hand
    move theirs to player.hand
    show player.hand to other_player  # each remembers what they gave
    show other_player.hand to player
    say "{player} and {other_player} swap hands"

  "{player} is/are caught":
    also: ["catch {player}"]
    do: |
      announce "{player} is caught, holding {player.hand.cards}"
      move player.hand to player.discards
      player loses the game by "last one free"

conditions:
  "{player} have/has that rank": player.rank == last_guess
  "{player} outrank(s) {other_player}": player.rank > other_player.rank

headings:
  effect: {}
  static: {sort: standing}

score: 100 + player.rank if player.is_in else 0
