# Fire: strike first, strike again, and burn what is left.

- id: WCM-011
  name: Feuflare Teso
  kind: soul
  types: [fire, undead]
  attack: 500
  life_cost: 1
  icon: fire-flame-curved
  effects:
    - on_attack: [draw: 2, discard: 2]

- id: SAMPLE-060
  name: Cinder Pup
  kind: soul
  types: [fire, beast]
  attack: 700
  life_cost: 2
  icon: dog
  flavor: Fetches anything. Returns the ashes.

- id: SAMPLE-061
  name: Matchstick Militia
  kind: soul
  types: [fire, construct]
  attack: 600
  life_cost: 1
  icon: fire-flame-simple
  flavor: Each of them is good for exactly one battle.
  effects:
    - when_destroyed: [lose_life: {count: 2, who: opponent}]

- id: SAMPLE-062
  name: Kiln Salamander
  kind: soul
  types: [fire, beast]
  attack: 1300
  life_cost: 2
  icon: worm
  flavor: The potter thinks it is her kiln. It lets her.
  effects:
    - static: [if: {there_are: {type: fire, other: true}, do: [modify: {target: this, attack: 400}]}]

- id: SAMPLE-063
  name: Pepper Imp
  kind: soul
  types: [fire, familiar]
  attack: 500
  life_cost: 1
  icon: pepper-hot
  flavor: Mild, it says. It always says mild.
  effects:
    - on_play: [gain_sp: 1]

- id: SAMPLE-064
  name: Wildfire Courser
  kind: soul
  types: [fire, beast]
  attack: 1200
  life_cost: 2
  icon: horse
  flavor: It has never once been second to arrive.
  effects:
    - on_attack: [may: {pay: [discard: {count: 2, type: fire}], do: [ready: this]}]

- id: SAMPLE-065
  name: Bellows Sergeant
  kind: soul
  types: [fire, construct]
  attack: 1000
  life_cost: 2
  icon: bullhorn
  flavor: Has two volumes, and is saving the other for a war.
  effects:
    - static: [modify: {target: {side: yours, type: fire, other: true, all: true}, attack: 500}]

- id: SAMPLE-066
  name: Ashwing Phoenix
  kind: soul
  types: [fire, spirit]
  attack: 1600
  life_cost: 3
  icon: crow
  flavor: Has attended all of her own funerals.
  effects:
    - regenerate: 2

- id: SAMPLE-067
  name: Powder Monkey
  kind: soul
  types: [fire]
  attack: 400
  life_cost: 1
  icon: bomb
  flavor: Loves his work. Briefly.
  effects:
    - ability:
        cost: [sacrifice: {this: true}]
        do: [destroy: {side: enemy, attack: {max: 1600}}]

- id: SAMPLE-068
  name: Last-Ember Duelist
  kind: soul
  types: [fire, spirit]
  attack: 1400
  life_cost: 2
  icon: hand-fist
  flavor: Now that there is nothing left to lose, shall we begin?
  effects:
    - static: [if: {final_stand: you, do: [modify: {target: this, attack: 1500}]}]

- id: SAMPLE-069
  name: Old Caldera
  kind: soul
  types: [fire, earth]
  attack: 2600
  life_cost: 4
  icon: volcano
  flavor: The village was built on the assumption that he was a hill.
  effects:
    - cost: [discard: {count: 2, type: fire}]
    - on_play: [destroy: {all: true, attack: {max: 800}}]

- id: SAMPLE-070
  name: Furnace Drake
  kind: soul
  types: [fire, beast]
  attack: 2000
  life_cost: 3
  icon: dragon
  flavor: Sleeps on a hoard of coal, and considers gold a fad.
  effects:
    - on_attack: [mill: 2]

- id: SAMPLE-071
  name: Flashpoint
  kind: wits
  types: [fire, quick]
  life_cost: 1
  icon: explosion
  flavor: There is a moment just before. This is the one after.
  effects:
    - do: [modify: {target: {side: yours}, attack: 1200}]

- id: SAMPLE-072
  name: Scorch
  kind: wits
  types: [fire]
  life_cost: 2
  icon: fire
  flavor: Medium rare was never on offer.
  effects:
    - do: [destroy: {side: enemy, attack: {max: 1400}}]

- id: SAMPLE-073
  name: Second Wind
  kind: wits
  types: [fire]
  life_cost: 1
  icon: person-running
  flavor: The first was only to clear the smoke.
  effects:
    - do: [ready: {side: yours, position: used}]

- id: SAMPLE-074
  name: Stoke the Coals
  kind: wits
  types: [fire]
  life_cost: 1
  icon: fire-burner
  flavor: Everything is fuel to the open-minded.
  effects:
    - cost: [discard: 2]
    - do: [gain_sp: 1, draw: 1]

- id: SAMPLE-075
  name: Brand of Fury
  kind: wits
  types: [fire, item]
  life_cost: 1
  icon: hammer
  flavor: It hits harder. So does losing it.
  effects:
    - static: [modify: {target: host, attack: 600, life_cost: 1}]

- id: SAMPLE-076
  name: Rain of Sparks
  kind: wits
  types: [fire]
  life_cost: 1
  icon: meteor
  flavor: Make a wish. Make it from indoors.
  effects:
    - do: [lose_life: {who: opponent, for_each: {type: fire}}]

- id: SAMPLE-077
  name: Smoke Out
  kind: wits
  types: [fire]
  life_cost: 1
  icon: smog
  flavor: Come out with your faces up.
  effects:
    - do: [flip: {side: enemy, all: true}, make_used: {side: enemy, life_cost: {max: 2}}]

- id: WCM-109
  name: Blaze the Bearded Dragon
  kind: life
  types: [fire, familiar]
  life: 6
  icon: dragon
  effects:
    - ability:
        - modify: {target: {side: yours}, attack: 2000, life_cost: 1}
        - may: {pay: [discard: {kind: soul, type: fire}], do: [draw: 1]}
    - when_destroyed: [discard: {count: 2, who: each}, draw: 1]

- id: SAMPLE-078
  name: Tinder the Hearth Cat
  kind: life
  types: [fire, familiar]
  life: 4
  icon: cat
  flavor: Sits wherever it is warmest, and makes it so.
  effects:
    - static: [modify: {target: {side: yours, type: fire, all: true}, attack: 200}]

- id: SAMPLE-079
  name: Fuse the Firefly
  kind: life
  types: [fire, familiar]
  life: 4
  icon: bug
  flavor: A short life, with a memorable ending.
  effects:
    - when_destroyed: [lose_life: {count: 2, who: opponent}]
