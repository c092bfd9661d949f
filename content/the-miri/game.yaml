format: 1
name: The Miri
rules: the-miri
notice: The Miri belongs to its publisher. These sample cards are invented.

terms:
  colors: [mind, body, spirit]
  sides: [miri, ichor]
  scenes: [mountains, hills, dunes, sea, forest, ruins, city, cave, clouds, space, day, night]

kinds:
  aspect:
    template: the-miri/aspect
    back: the-miri/back
    fields: &card-fields
      color: {type: choice, of: colors, description: "Mind is blue, Body is red and Spirit is green."}
      scene: {type: choice, of: scenes, optional: true, description: The landscape or the hour of a generated picture.}
      ordered: {type: text, description: "What the card means right side up, in a word or two."}
      ordered_prompt: {type: text, optional: true, description: A question to tell that meaning from.}
      mirrored: {type: text, description: "What the card means upside down, in a word or two."}
      mirrored_prompt: {type: text, optional: true, description: A question to tell that meaning from.}
  story:
    template: the-miri/story
    back: the-miri/back
    fields: *card-fields
  tile:
    template: the-miri/tile
    size: [56, 56]
    fields:
      number: {type: integer, min: 1, description: Its place in the row.}
      side: {type: choice, of: sides, description: Which force this face shows.}
      influences: {type: integer, min: 0, description: "On the Miri face: the most Influences."}
      hand: {type: integer, min: 1, description: "On the Ichor face: the size of a hand."}
  token:
    template: the-miri/token
    back: the-miri/token
    shape: circle
    size: [32, 32]

components:
  rules:
    - {id: aspects, where: {kind: aspect}, count: 18}
    - {id: colors, where: {kind: [aspect, story]}, each: color, count: {min: 1}}
    - {id: tile-count, where: {kind: tile}, count: 5}
    - {id: tiles, where: {kind: tile}, each: {field: number, values: [1, 2, 3, 4, 5]}, count: 1}
    - {id: tile-faces, where: {kind: tile}, require: {back: {present: true}}}
    - {id: tokens, where: {kind: token}, count: 3}
