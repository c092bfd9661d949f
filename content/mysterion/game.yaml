format: 1
name: Mysterion
rules: mysterion
notice: Mysterion belongs to its publisher. This map and these sample cards are invented.

terms:
  colors: [red, blue, green, yellow, purple]
  scenes: [mountains, hills, dunes, sea, forest, ruins, city, cave, clouds, space]

kinds:
  script:
    template: mysterion/script
    back: mysterion/mysterion-back
    fields: &pictured
      scene: {type: choice, of: scenes, optional: true, printed: false, description: The landscape behind its icon.}
  creature:
    template: mysterion/creature
    back: mysterion/mysterion-back
    fields: *pictured
  quest:
    template: mysterion/quest
    back: mysterion/quest-back
    fields: &fought
      <<: *pictured
      will: {type: integer, min: -19, max: 19, default: 0, description: What is added to the d20 for its WP.}
  enforcer:
    template: mysterion/enforcer
    back: mysterion/enforcer-back
    fields: *fought
  event:
    template: mysterion/event
    back: mysterion/event-back
    fields: *pictured

  board:
    template: mysterion/board
    size: [480, 336]
  community:
    template: mysterion/community
    printed: false
    size: [56, 56]
    fields: &placed
      x: {type: number, min: 28, max: 452, description: Millimetres from the board's left edge.}
      y: {type: number, min: 28, max: 308, description: Millimetres from the board's top edge.}
      routes: {type: references, of: [community, sanctuary], optional: true, description: A route leads both ways.}
  sanctuary:
    template: mysterion/sanctuary
    printed: false
    size: [56, 56]
    fields: *placed

  token:
    template: mysterion/token
    back: mysterion/token
    size: [18, 18]
    shape: circle
    fields:
      color: {type: choice, of: colors}
  dot:
    template: mysterion/dot
    back: mysterion/dot
    size: [18, 18]
    shape: circle

components:
  rules:
    - {id: board, where: {kind: board}, count: 1}
    - {id: communities, where: {kind: community}, count: 15}
    - {id: sanctuaries, where: {kind: sanctuary}, count: 5}
    - {id: spaces, where: {kind: [community, sanctuary]}, copies: 1}
    - {id: connected, where: {kind: [community, sanctuary]}, connected: routes}
    - {id: tokens, where: {kind: token}, each: color, count: 15}
    - {id: dots, where: {kind: dot}, count: {min: 8}}
    - {id: quests, where: {kind: quest}, count: {min: 3}}
    - {id: enforcers, where: {kind: enforcer}, count: {min: 1}}
