# Souls and Wits share a deck, so nothing here may depend on the card.
format: 1
size: [63, 88]
colors:
  field: "#2b2f6b"
  night: "#15111c"
  gold: "#e3c98a"
elements:
  edge: {shape: rectangle, fill: night}
  field: {gradient: [field + 12% white, field, field + 65% black], radial: true, box: [2.8, 2.8, 57.4, 82.4], radius: 2, stroke: gold}
  inner-line: {shape: rectangle, box: [4.2, 4.2, 54.6, 79.6], radius: 1, stroke: gold + 45% field, stroke_width: 0.15}
  corners:
    path: M 4.2 12 A 7.8 7.8 0 0 0 12 4.2 M 4.2 10.6 A 6.4 6.4 0 0 0 10.6 4.2 M 58.8 12 A 7.8 7.8 0 0 1 51 4.2 M 58.8 10.6 A 6.4 6.4 0 0 1 52.4 4.2
    stroke: gold + 30% field
    stroke_width: 0.15
    repeat: {count: 2, turn: 180}
  corner-stars:
    path: M 6.8 5.2 l .4 1.2 1.2 .4 -1.2 .4 -.4 1.2 -.4 -1.2 -1.2 -.4 1.2 -.4 Z M 56.2 5.2 l .4 1.2 1.2 .4 -1.2 .4 -.4 1.2 -.4 -1.2 -1.2 -.4 1.2 -.4 Z
    fill: gold
    repeat: {count: 2, turn: 180}
  rays: {path: M 31.5 19.2 V 21.4, stroke: gold + 30% field, stroke_width: 0.15, repeat: {count: 96, turn: 3.75}}
  petals: {shape: ellipse, box: [25.5, 22, 12, 44], stroke: gold + 25% field, stroke_width: 0.13, repeat: {count: 12, turn: 15}}
  points: {shape: diamond, box: [30.2, 26, 2.6, 16], fill: gold, repeat: {count: 8, turn: 45}}
  ring: {shape: circle, box: [6.7, 19.2, 49.6, 49.6], stroke: gold, stroke_width: 0.2}
  boss: {gradient: [field + 30% black, night], radial: true, shape: circle, box: [21.5, 34, 20, 20], stroke: gold, stroke_width: 0.5}
  boss-line: {shape: circle, box: [22.7, 35.2, 17.6, 17.6], stroke: gold + 30% field, stroke_width: 0.15}
  emblem: {icon: eye, box: [25.5, 38, 12, 12], color: gold}
  title:
    text: "{game}"
    box: [12, 8.6, 39, 8]
    font: serif
    bold: true
    caps: true
    spacing: 0.08
    size: 13
    min_size: 5
    line_height: 1
    color: gold
    align: center
    valign: middle
    repeat: {count: 2, turn: 180}
