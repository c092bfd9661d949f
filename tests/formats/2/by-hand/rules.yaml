players: 2
table:
  zones:
    deck: {seen: hidden, starts_with: all}
    ring: {holds: act, in_play: true}
  counters: {weather: {one_of: [sun, rain]}}
player:
  zones: {hand: private, stage: {in_play: true}}
  counters:
    coins: {starts: 0, called: [coins, coin]}
    wager: {starts: 0, seen: private}
card:
  counters: {tired: false}
setup: |
  move deck.where(it.name == 'Juggler') + deck.where(it.kind == 'story') to p1.hand
  create 'Juggler' in p2.hand
turn: |
  offer main to active
  if weather == 'rain' or turn > 6: players.most(it.coins + it.wager) win
moves:
  main:
    play {act}: |
      pick act from you.hand
      need act.kind == 'act' and not act.tired
      move act to you.stage
      do act.encore
    pass: say "{you} passes"
headings:
  encore: Encore
score: player.coins + player.stage.total(it.skill)
