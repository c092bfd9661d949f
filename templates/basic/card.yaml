# The automatic layout of an upright card. It names no field, and so suits any kind.
format: 1
size: [63, 88]
make_room: {between: [40, 66], up_to: 41.4}

colors:
  frame: {by: kind}
  picture: {by: tags}
  paper: "#fbf8f1"
  ink: "#211e26"

elements:
  ground: {gradient: [frame + 10% black, frame + 55% black]}
  panel: {shape: rectangle, box: [3, 3, 57, 82], radius: 2, fill: paper}
  picture: {image: "{art}", box: [3, 14, 57, 41.4], color: picture}
  band: {shape: rectangle, box: [3, 55.4, 57, 5], fill: frame + 15% black}
  title:
    text: "{name}"
    box: [5, 3.8, 53, 9.6]
    font: serif
    bold: true
    size: 13
    min_size: 5.5
    line_height: 1.02
    color: frame + 55% black
    align: center
    valign: middle
  tags:
    text:
      - {text: "{tags}", when: tags}
      - {text: "{kind}", unless: tags}
    separator: " · "
    box: [5, 55.5, 53, 4.8]
    size: 7
    min_size: 4.5
    line_height: 1.05
    bold: true
    caps: true
    spacing: 0.05
    color: white
    align: center
    valign: middle
  words: &words
    when: stat_1
    box: [5.2, 61.6, 52.6, 13.6]
    size: 9
    line_height: 1.12
    color: ink
    accent: frame + 20% black
    valign: middle
    text:
      - "{rules}"
      - "{text}"
      - "{other_fields}"
      - {text: "{flavor}", italic: true, scale: 0.9, color: ink + 28% paper}
  words-alone: {<<: *words, when: null, unless: stat_1, box: [5.2, 61.6, 52.6, 21.8]}
