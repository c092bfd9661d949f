format: 1
symbols: {gem: gem}
elements:
  ground: {shape: rectangle, fill: {by: clan, cases: {fire: "#ff0000", water: "#0000ff"}}}
  title: {text: "{name}", box: [5, 5, 53, 8]}
  cost: {text: "Cost {cost}, {clan}", box: [5, 15, 53, 8]}
  star: {text: "1st", box: [5, 25, 53, 8], when: {name: Spark}}
  words: {text: ["{text}", "{flavor}"], box: [5, 40, 53, 40]}
