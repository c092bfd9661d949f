# DARK: fill the Abyss, then bring it all back.

- id: SAMPLE-023
  name: Gravedigger’s Apprentice
  kind: soul
  types: [dark, undead]
  attack: 800
  life_cost: 1
  icon: person-digging
  flavor: Learned the trade from the bottom up.
  effects:
    - on_play: [mill: 3]

- id: SAMPLE-024
  name: Rattlejack
  kind: soul
  types: [dark, undead]
  attack: 900
  life_cost: 2
  icon: skull-crossbones
  flavor: Some assembly required. Frequently.
  effects:
    - regenerate: 1

- id: SAMPLE-025
  name: Ossuary Colossus
  kind: soul
  types: [dark, undead]
  attack: 1000
  life_cost: 3
  icon: skull
  flavor: Everyone is welcome. Everyone fits somewhere.
  effects:
    - static: [modify: {target: this, attack: 200, for_each: {in: abyss, type: undead}}]

- id: SAMPLE-026
  name: Widow Nocturne
  kind: soul
  types: [dark, beast]
  attack: 700
  life_cost: 2
  icon: spider
  flavor: Seven husbands, and a leg to spare.
  effects:
    - when_destroyed: [destroy: {side: enemy, life_cost: {max: 2}}]

- id: SAMPLE-027
  name: Debt Collector
  kind: soul
  types: [dark, spirit]
  attack: 1200
  life_cost: 2
  icon: scale-unbalanced
  flavor: You signed. Well, someone with your blood did.
  effects:
    - on_attack: [may: {pay: [discard: 2], do: [lose_life: {who: opponent}]}]

- id: SAMPLE-028
  name: Coffin Worm
  kind: soul
  types: [dark, undead]
  attack: 400
  life_cost: 1
  icon: worm
  flavor: A very loyal tenant.
  effects:
    - on_play: [may: {do: [attach: {side: enemy}]}]
    - graft: [modify: {target: host, attack: -800}]

- id: SAMPLE-029
  name: Carrion Choir
  kind: soul
  types: [dark, undead]
  attack: 1100
  life_cost: 2
  icon: crow
  flavor: They know one hymn, and it is about lunch.
  effects:
    - on_attack: [mill: 2]
    - when_destroyed: [recover: {kind: soul, life_cost: {max: 1}, to: battlefield}]

- id: SAMPLE-030
  name: Mother Midnight
  kind: soul
  types: [dark, spirit]
  attack: 1700
  life_cost: 3
  icon: hat-wizard
  flavor: Calls her children in when the lamps go out. All of them.
  effects:
    - on_play: [recover: {kind: soul, type: undead, life_cost: {max: 2}, to: battlefield}]

- id: SAMPLE-031
  name: The Hollow King
  kind: soul
  types: [dark, undead]
  attack: 2900
  life_cost: 4
  icon: chess-king
  flavor: The throne is occupied. The armour is not.
  effects:
    - cost: [sacrifice: {type: undead}]
    - on_attack: [discard: {who: opponent}]

- id: SAMPLE-032
  name: Candle Snuffer
  kind: soul
  types: [dark, spirit]
  attack: 1300
  life_cost: 2
  icon: ghost
  flavor: Somebody has to be the last to leave.
  effects:
    - on_play: [if: {there_are: {in: abyss, kind: soul}, count: {min: 5}, do: [lose_life: {who: opponent}, heal: 1]}]

- id: SAMPLE-033
  name: Plague Doctor
  kind: soul
  types: [dark]
  attack: 1400
  life_cost: 2
  icon: mask
  flavor: Very much in favour of it.
  effects:
    - ability:
        cost: [mill: 2]
        do: [modify: {target: {side: enemy}, attack: -500, lasting: true}]

- id: SAMPLE-034
  name: Bog Mourner
  kind: soul
  types: [dark, undead]
  attack: 1000
  life_cost: 1
  icon: person-praying
  flavor: Did not know the deceased. Intends to.
  effects:
    - on_block: [mill: {count: 2, who: each}]

- id: SAMPLE-035
  name: Exhume
  kind: wits
  types: [dark]
  life_cost: 2
  icon: trowel
  flavor: Rest in peace was more of a suggestion.
  effects:
    - do: [recover: {kind: soul, to: battlefield}]

- id: SAMPLE-036
  name: Last Rites
  kind: wits
  types: [dark]
  life_cost: 3
  icon: book-skull
  flavor: A little early, but the priest was passing.
  effects:
    - cost: [discard: {kind: soul}]
    - do: [destroy: {side: enemy, face: up}]

- id: SAMPLE-037
  name: Bad Bargain
  kind: wits
  types: [dark]
  life_cost: 1
  icon: handshake
  flavor: Both parties left feeling lighter.
  effects:
    - do: [sacrifice: {who: each}]

- id: SAMPLE-038
  name: Whispers from Below
  kind: wits
  types: [dark]
  life_cost: 0
  icon: ear-listen
  flavor: Mostly gossip.
  effects:
    - do: [mill: 3, recover: {kind: soul, type: undead}]

- id: SAMPLE-039
  name: Wither
  kind: wits
  types: [dark, quick]
  life_cost: 1
  icon: plant-wilt
  flavor: Autumn, all at once.
  effects:
    - do: [modify: {target: {side: enemy}, attack: -1000}]

- id: SAMPLE-040
  name: Blood Price
  kind: wits
  types: [dark]
  life_cost: 0
  icon: heart-crack
  flavor: No credit given.
  effects:
    - cost: [sacrifice: 1]
    - do: [gain_sp: 2, draw: 1]

- id: SAMPLE-041
  name: Leaden Shroud
  kind: wits
  types: [dark, item]
  life_cost: 1
  icon: weight-hanging
  flavor: One size fits all, eventually.
  effects:
    - static: [modify: {target: host, attack: -600, life_cost: 1}]

- id: SAMPLE-042
  name: Morrow the Raven
  kind: life
  types: [dark, familiar]
  life: 6
  icon: crow
  flavor: Says it more than once, actually.
  effects:
    - ability: [mill: 1]
    - when_destroyed: [recover: {count: 2, kind: soul}]

- id: SAMPLE-043
  name: Tatter the Crypt Cat
  kind: life
  types: [dark, familiar]
  life: 6
  icon: cat
  flavor: On her tenth.
  effects:
    - when_destroyed: [recover: {kind: soul, type: undead, to: battlefield}]

- id: SAMPLE-044
  name: Hush the Moth
  kind: life
  types: [dark, familiar]
  life: 5
  icon: mosquito
  flavor: Eats wool, silk and last words.
  effects:
    - static: [modify: {target: {side: yours, type: undead, all: true}, attack: 300}]
