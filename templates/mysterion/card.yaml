# What all five kinds of card share: a picture in an arch, a name, rules and flavour.
format: 1
extends: mysterion/palette
size: [63, 88]
colors:
  sky:
    by: scene
    cases:
      mountains: "#4f74b3"
      hills: "#5f9a3e"
      dunes: "#dd9427"
      sea: "#1c86a8"
      forest: "#2b8659"
      ruins: "#b8552f"
      city: "#b0456b"
      cave: "#74519c"
      clouds: "#4ea0d6"
      space: "#4540a3"
    default: accent
make_room: {between: [40, 56], up_to: 14}
elements:
  frame: {gradient: [accent + 12% white, accent + 45% black], shape: rectangle, box: [2.5, 2.5, 58, 83], radius: 2}
  picture:
    image: "{art}"
    box: [4.5, 4.5, 54, 42]
    path: M 0 42 L 0 21 C 0 9 13 4.5 27 0 C 41 4.5 54 9 54 21 L 54 42 Z
    color: sky
    scenery:
      by: scene
      cases: {mountains: mountains, hills: hills, dunes: dunes, sea: sea, forest: forest, ruins: ruins, city: city,
              cave: cave, clouds: clouds, space: space}
    stroke: gold
    stroke_width: 0.45
  seal: {shape: circle, box: [4.2, 4.2, 9, 9], fill: accent + 55% black, stroke: gold, stroke_width: 0.35}
  emblem: {icon: scroll, box: [6.1, 6.1, 5.2, 5.2], color: gold + 30% white}
  star: {path: M 3 0 Q 3 3 6 3 Q 3 3 3 6 Q 3 3 0 3 Q 3 3 3 0 Z, box: [51.6, 5.2, 6, 6], fill: gold}
  page: {gradient: [paper + 9% quest, paper, paper], shape: rectangle, box: [4.5, 48, 54, 32.6], radius: 1.2}
  ribbon:
    path: M 0 4 L 2.6 0 L 54.4 0 L 57 4 L 54.4 8 L 2.6 8 Z
    box: [3, 43, 57, 8]
    fill: accent + 50% black
    stroke: gold
    stroke_width: 0.35
  name:
    text: "{name}"
    box: [6, 43.3, 51, 7.4]
    font: serif
    bold: true
    size: 11.5
    min_size: 7
    color: paper
    align: center
    valign: middle
  words:
    box: [6.4, 52.2, 50.2, 27.4]
    size: 10
    color: ink
    accent: accent + 10% black
    align: center
    valign: middle
    line_height: 1.08
    gap: 0.45
    text:
      - "{rules}"
      - "{text}"
      - {text: "{other_fields}", scale: 0.9}
      - {text: "{flavor}", italic: true, scale: 0.88, color: ink + 28% paper}
  kind: {text: "{kind}", box: [5, 81, 33, 3.8], size: 6.5, bold: true, caps: true, spacing: 0.1, color: paper, valign: middle}
  id: {text: "{id}", box: [38, 81, 20, 3.8], size: 6, min_size: 4, color: paper + 25% accent, align: right, valign: middle}
