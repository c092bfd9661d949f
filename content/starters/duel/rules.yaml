# Two players spend mana on minions and spells, and attack until one of them has no life left.
format: 1
players: 2

settings:
  starting_life: 20
  opening_hand: 3
  second_player_armor: {default: 5, about: What makes up for going second.}
  mana_cap: 10
  hand_limit: 10

player:
  zones:
    board: {in_play: true, holds: minion, limit: 7}
    hand: private
    deck: {seen: hidden, starts_with: main, called: [deck, library]}
    graveyard: {called: [graveyard, discard pile]}
  counters:
    life: {starts: starting_life, called: [life, Health, life total]}
    armor: {starts: 0, called: Armor}
    mana: 0
    crystals: {starts: 0, called: [Mana Crystal, empty Mana Crystal, max mana, maximum mana]}
    fatigue: 0

table:
  zones:
    casting: {holds: spell}  # a spell, while it resolves

card:
  counters:
    damage: 0
    attacks: 0  # this turn
    frozen: false
    splitting: false  # a spell, while it deals one point of split damage
  numbers:
    cost: {cost_to: play, paid_in: mana, called: [Cost, mana cost]}
    attack: {called: [Attack, power, ATK]}
    health: {called: [Health, toughness]}
  formulas:
    health_left: {is: card.health - card.damage, called: [remaining Health, Health]}
    # Damage that is split has this many points more, and each is dealt by the verb that has `split` in it.
    split_bonus: {is: "card.controller.board.total(it.spell_damage) if card.kind == 'spell' else 0", called: Spell Damage bonus}
  attachments_go_to: card.owner.graveyard

setup: |
  for player in players:
    shuffle player.deck
    player draws opening_hand cards
  active = players.random
  active.opponent draws 1 card
  active.opponent.armor = second_player_armor

turn:
  start: |
    active.crystals = min(active.crystals + 1, mana_cap)
    active.mana = active.crystals
    say "turn {turn}: {active} has {active.mana} mana"
    for minion in active.board: minion.attacks = 0
    resolve triggers
    active draws 1 card
  main: |
    repeat: offer main to active

always: |
  destroy active.onwards.each(it.board).where(it.health_left <= 0)
  standing = players.where(it.life > 0)
  if not standing: end in a draw by "both out of life"
  if standing.size == 1: standing wins by "out of life"

moves:
  main:
    play {card}: |
      pick card from you.hand, else "{card} is not in {you}'s hand"
      need you.mana >= card.cost, else "{card} costs {card.cost} mana, and {you} has {you.mana}"
      need card.kind != 'minion' or not you.board.is_full, else "{you}'s board is full"
      need can(you play card), else "{card} can't be played"
      need can_pay(card.extra_cost), else "the extra cost of {card} cannot be paid"
      say "{you} pays {card.cost} mana"
      you.mana -= card.cost
      you play card

    attack {minion} {enemy}: |
      minion is able to attack
      pick enemy from you.opponent.board, else "{enemy} is not an enemy minion"
      need not enemy.stealth, else "{enemy} has Stealth"
      need enemy.taunt or not you.opponent.board.any(it.taunt and not it.stealth), else "a minion has Taunt"
      need can(minion attacks enemy), else "{minion} can't attack {enemy}"
      minion declares an attack
      minion attacks enemy
      resolve triggers
      if minion.in_play and enemy.in_play: minion fights enemy
      minion has attacked enemy

    attack {minion} {player}: |
      minion is able to attack
      pick player from you.opponents, else "a minion attacks the opponent"
      need minion.charge or not minion.is_new, else "a minion with Rush attacks only minions in its first turn"
      need not player.board.any(it.taunt and not it.stealth), else "a minion has Taunt"
      need can(minion attacks player), else "{minion} can't attack {player}"
      minion declares an attack
      minion attacks player
      resolve triggers
      if minion.in_play: minion deals minion.attack damage to player
      minion has attacked player

    use {ability}: |
      pick ability from you.abilities
      need can_pay(ability), else "that ability of {ability.card} cannot be used now"
      say "{you} uses {ability.card}"
      pay ability
      do ability

    end: |
      need not you.board.any(must(it declares an attack) and it.attack > 0 and not it.attacks and not it.is_new
        and not it.frozen and can(it declares an attack)), else "one of {you}'s minions must attack first"
      say "{you} ends the turn"
      for minion in you.board.where(not it.attacks): minion.frozen = false
      end the turn

checks:
  "{minion} is able to attack": |
    pick minion from you.board, else "{minion} is not on {you}'s board"
    need minion.attack > 0, else "{minion} has no Attack"
    need not minion.is_new or minion.charge or minion.rush, else "{minion} came into play this turn"
    need minion.attacks < (2 if minion.windfury else 1), else "{minion} has attacked already"
    need not minion.frozen, else "{minion} is Frozen"
    need can(minion declares an attack), else "{minion} can't attack"

rules:
  "{minion} declare(s) an attack":
    also: ["{minion} attack(s)"]
    do: |
      minion.attacks += 1
      minion loses keyword 'Stealth'

  "{minion} attack(s) {enemy_minion}": say "{minion.controller}'s {minion} attacks {enemy_minion}"
  "{minion} attack(s) {player}": say "{minion.controller}'s {minion} attacks {player}"

  "{minion} kill(s) {enemy_minion}":
    also: ["{minion} destroy(s) {enemy_minion}", "{minion} destroy(s) {enemy_minion} in combat"]

  "{minion} survive(s) damage": ""
  "{minion} has attacked {enemy_minion}": ""
  "{minion} has attacked {player}": ""

conditions:
  "{minion} is/are dead/killed/destroyed": minion.health_left <= 0 or not minion.in_play
  "{minion} survive(s)":
    is: minion.in_play and minion.health_left > 0
    also: ["{minion} is still alive"]

verbs:
  "{player} play(s) {card}":
    also: ["{player} cast(s) {card}", "{player} play(s) {card} for free"]
    from: [hand, graveyard, deck]
    where: card.kind != 'minion' or not player.board.is_full
    do: |
      move card to (player.board if card.kind == 'minion' else casting)
      say "{player} plays {card}"
      pay card.extra_cost
      do card.battlecry
      do card.spell
      if card in casting: move card to card.owner.graveyard

  "{player} draw(s) {n} card(s)":
    also: ["+{n} card(s)"]
    out_of: player.deck
    adds_to: player.hand
    do: |
      repeat n:
        card = player.deck.top
        if not card:
          player.fatigue += 1
          player.life -= player.fatigue
          say "{player} has no card to draw, and loses {player.fatigue} life"
        else if player.hand.size >= hand_limit:
          move card to player.graveyard
          say "{player}'s hand is full, so {card} is lost"
        else:
          move card to player.hand
          say "{player} draws {card}"

  "{player} mill(s) {n} card(s)":
    out_of: player.deck
    do: move player.deck.top(n) to player.graveyard

  "{player} discard(s) {card}":
    from: hand
    do: |
      move card to card.owner.graveyard
      say "{player} discards {card}"

  "{card} deal(s) {n} damage to {minion}":
    also: ["{minion} take(s) {n} damage", "{card} damage(s) {minion}"]
    changes: true
    do: |
      if card.kind == 'spell' and not card.splitting: n += card.controller.board.total(it.spell_damage)
      if n > 0 and minion.divine_shield:
        say "{minion.controller}'s {minion} loses its Divine Shield"
        minion loses keyword 'Divine Shield'
        n = 0
      if n <= 0: stop
      minion.damage += n
      say "{card} deals {n} damage to {minion.controller}'s {minion}"
      if card.lifesteal: restore n Health to card.controller
      if card.poisonous: minion.damage = max(minion.damage, minion.health)
      if minion.health_left > 0: minion survives damage
      else if card.kind == 'minion': card kills minion

  "{card} deal(s) {n} damage to {player}":
    also: ["{player} take(s) {n} damage", "{card} damage(s) {player}"]
    do: |
      if card.kind == 'spell' and not card.splitting: n += card.controller.board.total(it.spell_damage)
      if n <= 0: stop
      blocked = min(n, player.armor)
      player.armor -= blocked
      player.life -= n - blocked
      say "{card} deals {n} damage to {player}, who has {player.life} life"
      if card.lifesteal: restore n Health to card.controller

  "{card} hit(s) {minion} for {n} split damage":
    do: |
      card.splitting = true
      card deals n damage to minion
      card.splitting = false

  "{card} hit(s) {player} for {n} split damage":
    do: |
      card.splitting = true
      card deals n damage to player
      card.splitting = false

  "{minion} fight(s) {enemy_minion}":
    changes: true
    do: |
      answer = enemy_minion.attack
      minion deals minion.attack damage to enemy_minion
      enemy_minion deals answer damage to minion

  restore {n} Health to {minion}:
    also: ["heal {minion} for {n}", "heal {n} damage from {minion}", "{minion} is healed"]
    changes: minion.damage > 0
    do: |
      n = min(n, minion.damage)
      minion.damage -= n
      say "{minion.controller}'s {minion} is healed for {n}"

  restore {n} Health to {player}:
    also: ["{player} gain(s) {n} life", "{player} heal(s) {n} life", "heal {player} for {n}", "{player} is healed"]
    do: |
      player.life += n
      say "{player} gains {n} life, and has {player.life}"

  restore {minion} to full Health:
    also: ["fully heal {minion}", "heal {minion} to full Health"]
    changes: minion.damage > 0
    do: restore minion.damage Health to minion

  "{player} gain(s) {n} Armor":
    do: |
      player.armor += n
      say "{player} gains {n} Armor, and has {player.armor}"

  "{player} refresh(es) {n} Mana Crystal(s)":
    also: ["{player} refresh(es) {n} mana"]
    do: |
      player.mana = max(player.mana, min(player.mana + n, player.crystals))
      say "{player} has {player.mana} mana"

  "{player} lose(s) {n} life":
    also: ["{player} pay(s) {n} life"]
    out_of: player.life
    do: player.life -= n

  destroy {minions}:
    also: ["{minions} die(s)", "kill {minions}"]
    do: |
      for minion in minions:
        say "{minion.controller}'s {minion} dies"
        move minion to minion.owner.graveyard
        trigger minion.deathrattle

  "{player} sacrifice(s) {minion}":
    do: destroy minion

  ready {minion}:
    also: ["{minion} become(s) ready", "untap {minion}"]
    changes: minion.attacks > 0
    do: |
      minion.attacks = max(minion.attacks - 1, 0)
      say "{minion.controller}'s {minion} can attack again"

  freeze {minion}:
    changes: not minion.frozen
    do: |
      minion.frozen = true
      say "{minion.controller}'s {minion} is Frozen"

headings:
  battlecry: {prints: [Battlecry, On play], kinds: minion}
  deathrattle: {prints: [Deathrattle, On death], kinds: minion, card_is: gone}
  spell: {kinds: spell}
  extra_cost: {prints: [Extra cost, Additional cost], sort: cost}
  ability: {prints: Ability, sort: ability, kinds: minion}
  static: {sort: standing}
  spell_damage: {prints: Spell Damage, sort: number, kinds: minion}

keywords:
  Taunt: Enemies must attack this minion first.
  Charge: This minion can attack in the turn that it comes into play.
  Rush: This minion can attack minions in the turn that it comes into play.
  Windfury: This minion can attack twice a turn.
  Divine Shield: The first time that this minion would take damage, it loses this instead.
  Stealth: This minion can't be attacked until it attacks.
  Lifesteal: Damage that this deals also gives you that much life.
  Poisonous: Any minion that this damages is destroyed.

adjectives:
  damaged: {is: card.damage > 0, also: [injured]}
  undamaged: card.damage == 0
  Frozen: card.frozen

names:
  kinds: {minion: [minion, creature, monster, unit]}
  in_play: [board, battlefield, field]
  players: [hero]
  changes_last: permanently

score: >
  player.life * 2 + player.armor * 2 + player.hand.size * 3
  + player.board.total(2 + it.attack * 3 + it.health_left * 2)
