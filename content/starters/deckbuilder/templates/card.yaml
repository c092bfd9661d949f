# An Action. Treasures and Victory cards extend this. Boxes are [left, top, width, height] in millimetres.
format: 1
size: [63, 88]
make_room: {between: [40, 55], up_to: 12}
colors:
  band: {by: types, cases: {attack: "#a8382c", reaction: "#2c6ea3"}, default: "#2b6b66"}
  paper: "#fbf4e2"
  ink: "#26211b"
  gold: "#e8b93c"
elements:
  edge: {shape: rectangle, fill: band + 55% black}
  sheet: {gradient: [paper, paper + 12% band], box: [2.8, 2.8, 57.4, 82.4], radius: 2}
  picture: {image: "{art}", box: [2.8, 12, 57.4, 36], color: band, scenery: sea city hills dawn noon dusk}
  awning: {path: M 0 2 Q 0 0 2 0 H 55.4 Q 57.4 0 57.4 2 V 10 H 0 Z, box: [2.8, 2.8, 57.4, 10], fill: band}
  scallops: {shape: ellipse, box: [2.8, 10.6, 5.74, 4], fill: band, repeat: {count: 10, step: [5.74, 0]}}
  title: {text: "{name}", box: [6, 3.8, 51, 8.4], font: serif, bold: true, size: 14, color: white, align: center, valign: middle}
  words:
    box: [6, 49.5, 51, 24.5]
    size: 11
    gap: 0.2
    color: ink
    accent: band
    align: center
    valign: middle
    text:
      - "{rules}"
      - "{text}"
      - {text: "{flavor}", font: serif, italic: true, scale: 0.7, color: ink + 30% paper}
  foot: {shape: rectangle, box: [9, 77, 49, 5.6], radius: 2.8, fill: band}
  type: {text: "{kind} {types}", box: [16, 77, 39, 5.6], caps: true, bold: true, spacing: 0.1, size: 7.5, color: white, align: center, valign: middle}
  coin: {gradient: [gold + 45% white, gold + 15% black], shape: circle, box: [4.2, 74, 10, 10], stroke: gold + 55% black, stroke_width: 0.4}
  cost: {text: "{cost}", box: [4.2, 74, 10, 10], font: serif, bold: true, size: 17, color: ink, align: center, valign: middle}
