format: 1
name: Wires
terms:
  factions: [amber, slate, neutral]
kinds:
  identity:
    fields:
      faction: {type: choice, of: factions}
      min_size: integer
      max_influence: integer
  card:
    fields:
      faction: {type: choice, of: factions}
      influence: {type: integer, default: 0}
      penalty: {type: integer, default: 0}
      alliance: {type: boolean, default: false}
      points: {type: integer, default: 0}
      size_change: {type: integer, default: 0}
      restricted: {type: boolean, default: false}
deck:
  sections: {identity: [identity], main: [card]}
  rules:
    - {id: identity, in: identity, count: 1}
    - id: size
      in: main
      count:
        min: identity.min_size + sum(main, size_change)
    - id: influence
      in: main
      sum:
        field: >
          penalty + if(faction = identity.faction
          or (alliance and count(main, faction = this.faction and not alliance) >= 6), 0, influence)
        max: identity.max_influence
    - id: agenda-points
      sum:
        field: points
        min: 2 * floor(count(main) / 5) + 2
        max: 2 * floor(count(main) / 5) + 3
    - id: restricted
      sum: {field: restricted, per: name, max: 1}
