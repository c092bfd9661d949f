# Boxes are [left, top, width, height] in millimetres. `cardwright preview` lets you drag them.
format: 1
size: [63, 88]
make_room: {between: [45, 60], up_to: 12}
colors:
  frame: {by: banner, cases: {sun: "#b4471f", moon: "#2f4a8c"}, default: "#5a5f66"}
  paper: "#f8f1df"
  night: "#17131b"
  gold: "#e6c878"
  mana: "#2b8fd6"
elements:
  edge: {shape: rectangle, fill: night}
  frame: {gradient: [frame + 10% white, frame + 55% black], box: [2.5, 2.5, 58, 83], radius: 2.5}
  picture:
    image: "{art}"
    box: [4.5, 12, 54, 39]
    radius: 1
    color: frame
    scenery: {by: banner, cases: {sun: dunes hills city sea dawn noon, moon: forest mountains ruins dusk night}}
    stroke: gold
  title:
    text: "{name}"
    box: [15, 4, 43, 7.5]
    font: serif
    bold: true
    size: 12
    color: white
    shadow: frame + 70% black
    valign: middle
  crystal: {gradient: [mana + 35% white, mana + 45% black], shape: hexagon, box: [3.6, 3.2, 10, 11.5], stroke: gold, stroke_width: 0.4}
  cost: {text: "{cost}", box: [3.6, 3.2, 10, 11.5], font: serif, bold: true, size: 17, color: white, align: center, valign: middle}
  panel: {gradient: [paper, paper + 14% frame], box: [4.5, 53, 54, 29], radius: 1.5, stroke: gold}
  ribbon: {shape: rectangle, box: [12, 49.3, 39, 5.2], radius: 2.6, fill: night, stroke: gold}
  type:
    text: "{kind}"
    box: [14, 49.3, 35, 5.2]
    caps: true
    bold: true
    spacing: 0.08
    size: 7
    color: gold
    align: center
    valign: middle
  words:
    box: [6.5, 55.5, 50, 21]
    size: 9.5
    color: night
    accent: frame + 25% black
    align: center
    valign: middle
    text:
      - "{rules|reminders}"
      - "{text}"
      - {text: "{flavor}", font: serif, italic: true, scale: 0.82, color: night + 30% paper}
  seal: {shape: circle, box: [28.3, 78.3, 6.4, 6.4], fill: night, stroke: gold}
  banner: {icon: {by: banner, cases: {sun: sun, moon: moon}, default: star}, box: [29.6, 79.6, 3.8, 3.8], color: gold}
