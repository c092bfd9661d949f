# The rules of Miryiad, as the machine plays them. Where the rulebook is silent, docs/reference/miryiad.md gives our ruling.
format: 1
players: 2

settings:
  lanes: {default: [left, center, right], about: "The lanes, from left to right."}
  opening_hand: {default: 6, about: How many cards each player starts with.}
  cards_a_turn: {default: 2, about: How many cards are drawn as a turn starts.}
  sp_a_turn: {default: 3, about: "The SP of a turn, before 1 is added for each destroyed Life card."}
  sp_cap: {default: no limit, about: The most SP that a player can have.}
  hand_limit: {default: no limit, about: The most cards that a player may keep as their turn ends.}
  ready_step: {default: false, about: Whether one's Souls become READY as one's turn starts.}
  sp_carries_over: {default: false, about: "Whether a turn's SP is added to what is left, instead of replacing it."}
  combat_tie: {one_of: [neither, both], about: Which Souls are destroyed in a combat of equal ATTACK.}
  life_abilities: {one_of: [each, one], about: "Whether each Life card can be used once a turn, or only one of them."}

# ---- The battlefield

player:
  slots:
    lanes: {named: lanes, holds: soul}
  zones:
    life: {starts_with: life, holds: life, in_play: true, order: as added, called: Life cards}
    hand: private
    deck: {seen: hidden, starts_with: main, called: [deck, library]}
    abyss: {called: [Abyss, graveyard, discard pile]}
    dust: {seen: private, called: [Dust, exile]}
  counters:
    sp: {starts: 0, called: [SP, Soul Point]}
  formulas:
    souls: player.lanes.cards
    life_total: {is: player.life.total(it.life_left), called: [Life, Life total, Life Point, LP]}
    in_final_stand: not player.life.any(it.life_left)

table:
  zones:
    waiting: {holds: wits, in_play: true, order: as added}  # Wits that have been played, and have not resolved
  counters:
    attacker: no card
    defender: no card
    answering: no card  # the Wits whose window is open
    attack_negated: false
    in_combat: false
  formulas:
    battlefield: active.souls + active.opponent.souls
    attack_goes_on: attacker.can_fight and not attack_negated and (not defender or defender.can_fight)

card:
  counters:
    position: {one_of: [ready, used]}
    damage: 0  # on a Life card
  numbers:
    attack: {called: [ATTACK, ATK]}
    life_cost: {called: Life Cost}
    sp_to_play: {is: 1 if card.kind == 'soul' else 0, cost_to: play, paid_in: sp}
    sp_to_flip: {is: 1, cost_to: flip face-up, paid_in: sp}
    sp_to_ready: {is: 1, cost_to: ready, paid_in: sp}
    sp_to_attack: {is: 1, cost_to: attack, paid_in: sp}
    sp_to_use: {is: 1 if card.kind == 'soul' else 0, cost_to: use the ability of, paid_in: sp}
  formulas:
    lane: card.slot
    is_ready: card.position == 'ready'
    is_item: card.kind == 'wits' and 'item' in card.types
    can_fight: card.in_play and not card.face_down
    life_left: {is: card.life - card.damage, called: [remaining Life, Life]}
  attachments_go_to: card.owner.abyss

# ---- Setup, and a turn

setup: |
  for player in players:
    shuffle player.deck
    for card in player.life: card.face_down = true
  repeat:
    first_roll = roll(6)
    second_roll = roll(6)
    say "{p1} rolls {first_roll}"
    say "{p2} rolls {second_roll}"
    if first_roll != second_roll: break
  winner = p1 if first_roll > second_roll else p2
  winner chooses starter from players to "go first"
  say "{starter} goes first"
  for player in players:
    player draws opening_hand cards
    for card in player.life: card.face_down = false
  active = starter

turn:
  start: |
    for player in players:
      for card in player.life: card.position = 'ready'
    if not sp_carries_over: active.sp = 0
    active.sp = min(active.sp + sp_a_turn + active.life.count(not it.life_left), sp_cap)
    say "turn {turn}: {active} has {active.sp} SP"
    if ready_step:
      for soul in active.souls: ready soul
    if turn > 1: active draws cards_a_turn cards
    resolve triggers
    check for deck-out
  main: |
    repeat:
      offer turn to active
      if not active.deck: check for deck-out

moves:
  turn:
    play {soul} {lane} [face-down]: |
      pick soul from you.hand, else "{soul} is not in {you}'s hand"
      need soul.kind == 'soul', else "only a Soul is played to a lane"
      pick lane from you.lanes
      need not lane.card, else "there is already a Soul in {you}'s {lane} lane"
      you can spend soul.sp_to_play SP
      need can(you play soul), else "{soul} can't be played"
      you spend soul.sp_to_play SP
      soul.face_down = face_down
      you put soul in lane
      resolve triggers
      you open a window

    play {wits}: |
      pick wits from you.hand, else "{wits} is not in {you}'s hand"
      need wits.kind == 'wits', else "a Soul is played to a lane: write `play CARD LANE`, and then `face-down` if it is"
      wits can be played
      you spend wits.sp_to_play SP
      you cast wits

    flip {lane}: |
      you have soul in lane
      need soul.face_down, else "{soul} is already face-up"
      need can(flip soul face-up), else "{soul} can't be flipped"
      you can spend soul.sp_to_flip SP
      you spend soul.sp_to_flip SP
      flip soul face-up
      resolve triggers
      you open a window

    ready {lane}: |
      you have soul in lane
      need not soul.is_ready, else "{soul} is already READY"
      need can(ready soul), else "{soul} can't be readied"
      you can spend soul.sp_to_ready SP
      you spend soul.sp_to_ready SP
      ready soul
      resolve triggers
      you open a window

    attack {lane}: |
      you have soul in lane
      need not soul.face_down, else "a face-down Soul cannot attack"
      need soul.is_ready, else "{soul} is USED, and only a READY Soul can attack"
      need can(soul attacks), else "{soul} can't attack"
      you can spend soul.sp_to_attack SP
      you spend soul.sp_to_attack SP
      soul attacks
      resolve triggers
      if attack_goes_on: you open a window
      blocker = soul.lane.facing.card
      if blocker and blocker.is_ready and attack_goes_on and can(blocker blocks soul):
        if blocker.face_down and not must(blocker blocks soul): offer ambush to you.opponent
        else: blocker blocks soul
      if defender:
        resolve triggers
        if attack_goes_on: you open a window
      if not attack_goes_on: say "the attack ends with no damage"
      else if defender: soul fights defender
      else: soul attacks directly
      if soul.in_play: soul has attacked
      combat ends
      resolve triggers
      attacker = nothing
      defender = nothing
      attack_negated = false
      expire 'this combat'

    use {ability}: |
      pick ability from you.abilities
      ability can be used
      you activate ability

    end: |
      need not you.souls.any(must(it attacks) and it.is_ready and it.can_fight and can(it attacks)
        and you.sp >= it.sp_to_attack), else "one of {you}'s Souls must attack first"
      say "{you} ends the turn"
      you open a window
      if you.hand.size > hand_limit:
        you choose you.hand.size - hand_limit card from you.hand to "discard": you discard card
      if not you.deck: check for deck-out
      end the turn

  window:
    respond {wits}: |
      pick wits from you.hand, else "{wits} is not in {you}'s hand"
      need wits.kind == 'wits', else "{wits} is a Soul: to use its QUICK ability, name its lane"
      need 'quick' in wits.types, else "{wits} is not QUICK"
      wits can be played
      you spend wits.sp_to_play SP
      you cast wits

    respond {ability}: |
      pick ability from you.abilities
      need ability.quick, else "that ability of {ability.card} is not QUICK"
      ability can be used
      you activate ability

    pass: default

  ambush:
    defend: attacker.lane.facing.card blocks attacker
    decline: say "{you} declines"

checks:
  "{player} have {soul} in {lane}": |
    pick lane from player.lanes
    soul = lane.card
    need soul, else "{player} has no Soul in the {lane} lane"

  "{player} can spend {n} SP": |
    need player.sp >= n, else "it costs {n} SP, and {player} has {player.sp}"

  "{wits} can be played": |
    need not wits.is_item or battlefield, else "an ITEM needs a Soul in play"
    need not wits.do.says('negate', 'copy') or answering.in_play,
      else "it can only respond to a Wits that is waiting to resolve"
    need not wits.do.says('negate the attack') or attacker, else "there is no attack to negate"
    need can(you play wits), else "{wits} can't be played"
    you can spend wits.sp_to_play SP

  "{ability} can be used": |
    card = ability.card
    if card.kind == 'life':
      need card.life_left, else "{card} is destroyed"
      need card.is_ready, else "{card} has already been used this turn"
      need life_abilities == 'each' or you.life.all(it.is_ready), else "a Life card has already been used this turn"
    else:
      need not card.face_down, else "a face-down Soul has no active effects"
      need card.is_ready, else "{card} is USED, and only a READY Soul can use an ability"
      need not card.host or card.kind != 'soul', else "an attached Soul has only its GRAFT"
    you can spend card.sp_to_use SP
    need not ability.says('negate', 'copy') or answering.in_play,
      else "it can only respond to a Wits that is waiting to resolve"
    need can(you use the ability of card), else "the ability of {card} can't be used"
    need can_pay(ability, you lose card.sp_to_use SP), else "the cost of that ability of {card} cannot be paid"

# ---- What happens. A card can follow any of these ("whenever"), forbid it ("can't") or replace it ("instead")

rules:
  "{player} spend(s) {n} SP": |
    player.sp -= n
    say nothing

  check for deck-out: |
    if p1.deck or p2.deck: stop
    if p1.life_total == p2.life_total:
      say "both decks are empty: it is a draw at {p1.life_total} Life each"
      end in a draw by "deck-out, equal Life"
    winner = players.most(it.life_total).first
    say "both decks are empty: {winner} wins with {winner.life_total} Life against {winner.opponent.life_total}"
    winner wins by "deck-out"

  # Souls

  "{player} put(s) {soul} in {lane}": |
    say nothing
    move soul to lane
    player plays soul
    if not soul.face_down:
      is_paid = can_pay(soul.cost)
      soul comes face-up
      if is_paid: trigger soul.on_play

  "{player} play(s) {card}":
    also: ["{player} summon(s) {card}"]
    do: |
      if card.kind != 'soul': say "{player} plays {card}"
      else if card.face_down: say "{player} plays {card} face-down to the {card.lane} lane"
      else: say "{player} plays {card} to the {card.lane} lane"

  "{soul} comes face-up": |
    if soul.cost:
      if not can_pay(soul.cost):
        say "{soul.controller} cannot pay the COST of {soul}"
        say "{soul.controller}'s {soul} ({soul.lane}) goes to the Dust"
        move soul to soul.owner.dust
        stop
      say "{soul.controller} pays the COST of {soul}"
      pay soul.cost
    if soul.static: say "the STATIC of {soul.controller}'s {soul} holds"

  "{soul} falls for {n} Life": |
    announce "{soul.controller}'s {soul} ({soul.lane}) is destroyed"
    move soul to soul.owner.abyss
    trigger soul.when_destroyed
    if in_combat:
      for count in soul.regenerate: later soul regenerates for count cards
    soul.controller loses n Life

  "{soul} regenerates for {n} cards": |
    player = soul.controller
    card = player.abyss.where(it.id == soul.id).first
    if not card or player.hand.size < n or soul.lane.card: stop
    ask player to "REGENERATE {n} of {card}":
      say "{player}'s {card}: REGENERATE {n}"
      player chooses n other from player.hand to "discard": player discards other
      move card to soul.lane
      card.position = soul.position
      say "{player}'s {card} returns to the {card.lane} lane"

  # Attacking and defending

  "{soul} attack(s)":
    also: ["{soul} declare(s) an attack"]
    do: |
      attacker = soul
      soul.position = 'used'
      say "{soul.controller}'s {soul} attacks down the {soul.lane} lane"
      trigger soul.on_attack

  "{soul} block(s) {attacking_soul}":
    also: ["{soul} defend(s) against {attacking_soul}", "{attacking_soul} is defended against"]
    do: |
      defender = soul
      announce "{soul.controller}'s {soul} defends"
      flip soul face-up
      if soul.in_play: trigger soul.on_block
      attacking_soul battles soul
      soul battles attacking_soul

  "{soul} battle(s) {other_soul}":
    also: ["{soul} enter(s) combat with {other_soul}", "{soul} enter(s) combat"]

  "{soul} has attacked": ""
  combat ends: ""

  "{soul} survive(s) combat":
    also: ["{soul} survive(s) a combat/battle", "{soul} survive(s) battle"]

  "{soul} fight(s) {defending_soul}":
    do: |
      say "{soul} has {soul.attack} ATTACK against the {defending_soul.attack} of {defending_soul}"
      if soul.attack > defending_soul.attack: destroy defending_soul in combat
      else if defending_soul.attack > soul.attack: destroy soul in combat
      else if combat_tie == 'both': destroy [soul, defending_soul] in combat
      if not defending_soul.in_play: soul destroys defending_soul in combat
      if not soul.in_play: defending_soul destroys soul in combat
      for survivor in [soul, defending_soul].where(it.in_play): survivor survives combat

  destroy {souls} in combat: |
    in_combat = true
    destroy souls
    in_combat = false
    souls = souls.where(not it.in_play)

  "{soul} destroy(s) {other_soul} in combat":
    also:
      - "{soul} destroy(s) {other_soul}"
      - "{soul} defeat(s) {other_soul}"
      - "{soul} win(s) a combat/battle/fight"
      - "{other_soul} lose(s) a combat/battle/fight"

  "{soul} attack(s) directly":
    also:
      - "{soul} make(s) a direct attack"
      - "{soul} attack(s) your/an/the opponent directly"
      - "{soul} attack(s) and is not blocked"
    do: |
      player = soul.controller
      say "{player}'s {soul} attacks directly, with a Life Cost of {soul.life_cost}"
      if player.opponent.in_final_stand:
        say "{player} wins with a direct attack in Final Stand"
        player wins by "direct attack"
      soul deals soul.life_cost direct damage to player.opponent

  "{soul} deal(s) {n} direct damage to {player}":
    also:
      - "{soul} deal(s) {n} damage to {player}"
      - "{soul} deal(s) {n} combat/battle damage to {player}"
      - "{player} take(s) {n} direct/combat/battle damage"
      - "{player} lose(s) {n} Life from/to a direct attack"
      - "{player} lose(s) {n} Life from/to direct attacks"
      - "{player} take(s) {n} damage from a direct attack"
      - "{player} take(s) {n} damage from direct attacks"
    do: |
      say nothing
      player loses n Life

  "{card} is milled": ""

  # Life cards

  "{life} is broken":
    also: ["{life} is destroyed"]
    do: |
      say "{life.controller}'s Life card {life} is destroyed"
      trigger life.when_destroyed

  "{player} enter(s) Final Stand": say "{player} is in Final Stand"

  # Wits, abilities and response windows

  "{player} see(s) {wits} through": |
    if not can_pay(wits.cost):
      say "{player} cannot pay the COST of {wits}"
      say "{player}'s {wits} goes to the Dust"
      move wits to wits.owner.dust
      stop
    if wits.cost: say "{player} pays the COST of {wits}"
    pay wits.cost
    player opens a window on wits
    if wits.in_play: wits resolves

  "{player} cast(s) {wits}": |
    say nothing
    move wits to waiting
    player plays wits
    player sees wits through

  "{wits} resolve(s)": |
    player = wits.controller
    say "{player}'s {wits} resolves"
    if wits.is_item and battlefield:
      player chooses soul from battlefield to "equip"
      attach wits to soul
      say "{soul.controller}'s {soul} ({soul.lane}) has {wits.now} attached to it"
    do wits.do
    player loses wits.life_cost Life
    if wits in waiting: move wits to wits.owner.abyss

  "{player} activate(s) {ability}": |
    say nothing
    card = ability.card
    if card.kind == 'life': card.position = 'used'
    player spends card.sp_to_use SP
    player uses the ability of card
    pay ability
    player opens a window
    do ability

  "{player} use(s) the ability of {card}":
    also: ["{player} use(s) an ability", "{player} activate(s) an ability", "{player} activate(s) the ability of {card}"]
    do: say "{player} uses the ability of {card}"

  "{player} open(s) a window": player opens a window on nothing

  "{player} open(s) a window on {wits}": |
    say nothing
    outer = answering
    answering = wits
    hold triggers:  # what a cost has triggered waits for its own effect
      repeat:
        offer window to player.opponent
        if passed: offer window to player
        if passed: break
    answering = outer

# ---- What is printed on cards

headings:
  on_attack: {prints: [ON ATTACK, WHEN ATTACKING], kinds: soul}
  on_block: {prints: ON BLOCK, kinds: soul}
  on_play: {prints: [ON PLAY, WHEN PLAYED], kinds: soul}
  on_flip: {prints: [ON FLIP, WHEN FLIPPED], kinds: soul}
  when_destroyed: {prints: [WHEN DESTROYED, ON K.O.], kinds: [soul, life], card_is: gone}
  cost: {prints: COST, sort: cost, kinds: [soul, wits]}
  do: {kinds: wits}
  ability: {prints: ABILITY, sort: ability, flags: quick, kinds: [soul, life]}
  static:
    prints: STATIC
    sort: standing
    holds: >
      card.life_left > 0 if card.kind == 'life' else card.host != nothing if card.kind == 'wits'
      else not card.host and not card.face_down
  graft: {prints: GRAFT, sort: standing, kinds: [soul, wits], holds: card.host, card_is: attached}
  regenerate: {prints: REGENERATE, sort: number, kinds: soul}

names:
  kinds: {soul: Soul, wits: Wits, life: Life card}
  terms: {quick: QUICK, item: ITEM}
  in_play: [battlefield, field]
  attachments: ITEM

adjectives:
  READY: {is: card.is_ready, also: [in the READY position, in READY position, untapped]}
  USED: {is: not card.is_ready, also: [in the USED position, in USED position, tapped, rested, exhausted]}
  active: card.life_left > 0 if card.kind == 'life' else card.is_ready
  intact: {is: card.kind == 'life' and card.life_left > 0, also: [undestroyed, unbroken]}
  attacking: card == attacker
  defending:  # ON ATTACK comes before the defence, so until then it is the Soul that stands READY to defend
    is: >
      card == defender or (attacker.can_fight and not defender and not attack_negated
      and card == attacker.lane.facing.card and card.is_ready and not card.face_down)
    also: [blocking]
  destroyed: card.kind == 'life' and not card.life_left

conditions:
  "{player} is/are in Final Stand": player.in_final_stand
  "{soul} is/are battling {other_soul}":
    is: defender and soul.lane.facing.card == other_soul and (soul == attacker or soul == defender)
    also: ["{soul} is/are fighting {other_soul}", "{soul} is/are in combat with {other_soul}"]
  "{soul} is/are attacking {other_soul}": soul == attacker and other_soul == defender
  "{soul} is/are blocking {other_soul}":
    is: soul == defender and other_soul == attacker
    also: ["{soul} is/are defending against {other_soul}"]

durations:
  this combat: [this battle, this attack, until end of combat, until the end of combat, until the end of the attack]

verbs:
  "{player} draw(s) {n} card(s)":
    out_of: player.deck
    adds_to: player.hand
    do: |
      for card in player.deck.top(n):
        move card to player.hand
        say "{player} draws {card}"

  "{player} mill(s) {n} card(s)":
    out_of: player.deck
    do: |
      cards = player.deck.top(n)
      move cards to player.abyss
      if cards: say "{player} mills {cards}"
      for card in cards: card.now is milled

  "{player} discard(s) {card}":
    from: hand
    do: |
      announce "{player} discards {card}"
      move card to card.owner.abyss

  "{player} lose(s) {n} Life":
    also: ["{player} pay(s) {n} Life", "{player} take(s) {n} damage", "deal {n} damage to {player}"]
    out_of: player.life_total
    do: |
      n = min(n, player.life_total)
      if n <= 0: stop
      say "{player} loses {n} Life, and has {player.life_total - n} left"
      rest = n
      for card in player.life:
        taken = min(rest, card.life_left)
        card.damage += taken
        rest -= taken
        if taken and not card.life_left: card is broken
      if player.in_final_stand: player enters Final Stand

  "{player} heal(s) {n} Life":
    also:
      - "{player} gain(s) {n} Life"
      - "{player} get(s) {n} Life"
      - "{player} recover(s) {n} Life"
      - "{player} regain(s) {n} Life"
      - "{player} restore(s) {n} Life"
    do: |
      healed = 0
      for card in player.life.where(it.life_left):
        gain = min(n - healed, card.damage)
        card.damage -= gain
        healed += gain
      n = healed
      say "{player} heals {n} Life, and has {player.life_total}"

  "{player} gain(s) {n} SP":
    also: ["{player} get(s) {n} SP", "{player} recover(s) {n} SP", "{player} regain(s) {n} SP"]
    do: |
      player.sp = min(player.sp + n, sp_cap)
      say "{player} now has {player.sp} SP"

  "{player} lose(s) {n} SP":
    also: ["{player} pay(s) {n} SP"]
    out_of: player.sp
    do: |
      n = min(n, player.sp)
      player.sp -= n
      say "{player} now has {player.sp} SP"

  "{player} sacrifice(s) {soul}":
    from: lanes
    do: |
      announce "{player} sacrifices {soul} ({soul.lane})"
      move soul to soul.owner.abyss

  destroy {cards}:
    from: [lanes, attached]
    do: |
      souls = cards.where(not it.host)
      costs = souls.each(it.life_cost)  # all are read before any is paid
      for item in cards.where(it.host):
        say "{item.controller}'s {item} is destroyed"
        move item to item.owner.abyss
      for index in 1 to souls.size: souls.at(index) falls for costs.at(index) Life

  ready {soul}:
    also:
      - make {soul} READY
      - "{soul} become(s) READY"
      - turn {soul} READY
      - set {soul} as/to READY
      - switch {soul} to READY
      - switch {soul} to the READY position
      - change {soul} to the READY position
      - change {soul} to READY
      - turn {soul} to READY
      - turn {soul} to the READY position
      - put {soul} in/into the READY position
      - return {soul} to the READY position
      - untap {soul}
    changes: not soul.is_ready
    do: |
      soul.position = 'ready'
      say "{soul.controller}'s {soul} ({soul.lane}) becomes READY"

  make {soul} USED:
    also:
      - "{soul} become(s) USED"
      - turn {soul} USED
      - switch {soul} to the USED position
      - change {soul} to the USED position
      - put {soul} in/into the USED position
      - turn {soul} to USED
      - turn {soul} to the USED position
      - set {soul} to/in the USED position
      - set {soul} as/to USED
      - switch {soul} to USED
      - change {soul} to USED
      - switch {soul} to USED position
      - change {soul} to USED position
      - exhaust {soul}
      - rest {soul}
      - tap {soul}
    changes: soul.is_ready
    do: |
      soul.position = 'used'
      say "{soul.controller}'s {soul} ({soul.lane}) becomes USED"

  switch the position of {soul}:
    also: ["change the position of {soul}"]
    changes: true
    do: |
      if soul.is_ready: make soul USED
      else: ready soul

  flip {soul} face-up:
    also: ["flip {soul}", "turn {soul} face-up"]
    where: soul.face_down
    changes: soul.face_down
    do: |
      soul.face_down = false
      say "{soul.controller}'s {soul} ({soul.lane}) is flipped face-up"
      is_paid = can_pay(soul.cost)
      soul comes face-up
      if is_paid: trigger soul.on_flip

  flip {soul} face-down:
    also: ["turn {soul} face-down"]
    where: not soul.face_down
    changes: not soul.face_down
    do: |
      say "{soul.controller}'s {soul} ({soul.lane}) is flipped face-down"
      soul.face_down = true

  negate {wits}:
    also: ["counter {wits}"]
    from: waiting
    where: wits == answering
    do: |
      say "{wits.controller}'s {wits} is negated"
      move wits to wits.owner.abyss

  copy {wits}:
    from: waiting
    where: wits == answering
    changes: true
    do: |
      say "{you} copies {wits}"
      do wits.do for you

  negate the attack:
    also: [negate that/an/target/its attack, end the/that attack, end the current attack, negate the current attack,
      cancel the attack, stop the attack]
    do: |
      if not attacker or attack_negated: stop
      say "the attack of {attacker} is negated"
      attack_negated = true

  "{player} play(s) {card} without paying SP":
    also:
      - "{player} play(s) {card} for free"
      - "{player} play(s) {card} without paying its SP cost"
      - "{player} play(s) {card} without spending SP"
      - "{player} play(s) {card} for 0 SP"
    from: [hand, abyss, dust, deck]
    where: card.kind == 'wits' or player.lanes.any(not it.card)
    do: |
      if card.kind == 'wits': player casts card
      else:
        player chooses lane from player.lanes.where(not it.card) to "put {card} in"
        player puts card in lane

  "{player} play(s) {soul} face-down without paying SP":
    from: [hand, abyss, dust, deck]
    where: player.lanes.any(not it.card)
    do: |
      player chooses lane from player.lanes.where(not it.card) to "put {soul} in"
      soul.face_down = true
      player puts soul in lane

# ---- For bots and reports

# A point of Life is 100. In order: Life and the hand; SP still to spend; Final Stand, and a winning attack into it;
# and each Soul, with a tenth of the hit that it threatens, or seven tenths if it can attack now.
# The weights are those that won most when greedy played itself with each a little higher and a little lower.
score: >
  player.life_total * 100 + min(player.hand.size, 4) * 42
  + player.hand.total(printed(14 + (it.attack / 200 + it.life_cost * 2 if it.kind == 'soul' else 12)))
  + (1 + player.sp * 80 if player == active else 0)
  - (250 + 120 * player.lanes.count(not it.card or not it.card.is_ready) if not player.life_total else 0)
  + (5000 if player == active and player.sp > 0 and player.opponent.in_final_stand and player.lanes.any(
    it.card and it.card.is_ready and it.card.can_fight and not (it.facing.card and it.facing.card.is_ready)) else 0)
  + player.lanes.total(0 if not it.card else
    20 + it.card.attack / 33 + printed(it.card.life_cost) * 12 + (60 if it.card.is_ready else 0)
    + ((40 if it.card.on_flip else -110) if it.card.face_down else 0)
    + (it.card.life_cost * 10 if not it.facing.card or not it.facing.card.is_ready
      else 3 + printed(it.facing.card.life_cost) * 13 if it.card.attack > it.facing.card.attack else 0)
    * (7 if player == active and player.sp > 0 and it.card.is_ready and not it.card.face_down else 1))

figures:
  Life cards destroyed: players.total(it.life.count(not it.life_left))
