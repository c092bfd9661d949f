format: 1
size: [63, 88]
colors:
  paper: "#f7f1e3"
  trim: {by: rarity, cases: {rare: "#a87b12"}, default: purple}
symbols:
  coin: {icon: coins, color: trim}
elements:
  ground: {gradient: [trim, trim + 50% black]}
  picture: {image: "{art}", box: [4, 13, 55, 32], radius: 2, color: trim, scenery: hills}
  title: {text: "{name}", box: [5, 4, 44, 8], font: serif, bold: true, size: 12, color: white, valign: middle}
  star: {icon: star, box: [52, 5, 6, 6], color: white, when: {rarity: rare}}
  panel: {shape: rectangle, box: [4, 47, 55, 37], radius: 2, fill: paper}
  words:
    box: [6, 48, 51, 35]
    size: 9
    min_size: 6
    text:
      - "**{attack}** for {life_cost} [coin] {types|upper}"
      - "{rules}"
      - "{text}"
      - {text: "{flavor}", italic: true}
