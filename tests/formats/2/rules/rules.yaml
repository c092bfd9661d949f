format: 1
players: 2 to 4
teams: 2

settings:
  goal: {default: 9, min: 1, max: 30, about: The cargo that wins.}
  locks: [upper, lower]

table:
  zones:
    yard: {seen: hidden, starts_with: all, called: [yard, deck]}
  counters:
    river: {one_of: waters}
player:
  zones:
    hand: private
    quay: {order: as added, holds: boat, limit: 9}
  slots:
    locks: {named: locks, holds: boat, called: lock}
  counters:
    tolls: {starts: 1, seen: private, called: toll}
  formulas:
    landed: {is: player.quay.total(it.cargo), called: landed cargo}
card:
  counters: {waited: 0}
  formulas:
    floats: card.water == river or card.sturdy
  numbers:
    cargo: {called: Cargo}

setup: |
  shuffle yard
  for player in players: player draws 2 cards

turn:
  drift: |
    river = waters.at(roll(2))
    for boat in active.locks.cards:
      boat.waited += 1
      if boat.floats: boat lands
    active draws 1 card
  main: |
    offer main to active
    if not yard: players.most(it.team.total(it.landed)) win by "an empty yard"

always: |
  done = players.where(it.team.total(it.landed) >= goal)
  if done: done win by "a full quay"

moves:
  main:
    launch {boat} {lock} [at once]: |
      you hold boat
      pick lock from you.locks
      need not lock.card, else "that lock is taken"
      need you.tolls > 0 when at_once, else "you have no toll to pay"
      move boat to lock
      trigger boat.launch
      if at_once:
        you.tolls -= 1
        boat lands
    wait: default

checks:
  "{player} hold(s) {boat}": pick boat from player.hand

rules:
  "{boat} land(s)": move boat to boat.controller.quay

verbs:
  "{player} draw(s) {n} card(s)":
    out_of: yard
    do: move yard.top(n) to player.hand

headings: {launch: Launch}
keywords: {Sturdy: This floats on any water.}
adjectives: {afloat: card.floats}
conditions: {"{player} is/are broke": not player.tolls}
durations: {this tide: [until the tide turns]}
names: {in_play: [river]}

score: player.landed
figures: {Boats left: yard.size}
