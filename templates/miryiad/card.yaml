# What Souls, Wits and Life cards share. Each of those sets the colour `frame` and adds its badges.
format: 1
size: [63, 88]
make_room: {between: [40, 60], up_to: 21}

colors:
  frame: grey
  night: "#15111c"
  gold: "#e3c98a"
  paper: "#faf4e6"
  ink: "#241d2b"
  own: {by: id}
  element:
    by: types
    default: own
    cases:
      fire: "#dd4a22"
      water: "#2279bd"
      earth: "#7f8f35"
      air: "#45aeb8"
      undead: "#4f9477"
      familiar: "#d9882b"
      beast: "#b0682c"
      construct: "#6a7f9c"
      spirit: "#36a79d"
      astral: "#3a5fd0"
      dark: "#5f2e4c"
      quick: "#d9a521"
      item: "#b5793a"

symbols: &symbols
  fire: fire
  water: droplet
  earth: mountain
  air: wind
  undead: skull
  familiar: cat
  beast: paw
  construct: gear
  spirit: ghost
  astral: star
  dark: moon
  quick: bolt
  item: gem

elements:
  edge: {shape: rectangle, fill: night}
  frame:
    gradient: [frame + 8% white, frame + 22% black, frame + 50% black]
    box: [2.2, 2.2, 58.6, 83.6]
    radius: 2
    stroke: frame + 35% white
    stroke_width: 0.15
  panel:
    gradient: [paper, paper + 9% frame]
    box: [4, 52, 55, 26.6]
    radius: 1.2
    stroke: gold + 25% black
    stroke_width: 0.2
  watermark: {icon: {by: types, cases: *symbols}, box: [22.5, 57, 18, 18], color: frame, opacity: 0.07}
  picture:
    image: "{art}"
    box: [4, 11.6, 55, 38.4]
    radius: 1.2
    stroke: gold + 10% black
    color: element
    scenery:
      by: types
      cases:
        fire: mountains dunes ruins
        water: sea
        earth: mountains cave forest
        air: clouds
        undead: ruins cave forest
        familiar: hills forest city
        beast: forest hills dunes
        construct: city ruins
        spirit: forest clouds ruins
        astral: space clouds
        dark: cave ruins city
  type-bar:
    path: M 0 2.7 L 2.4 0 H 50.6 L 53 2.7 L 50.6 5.4 H 2.4 Z
    box: [5, 48.3, 53, 5.4]
    fill: frame + 62% black
    stroke: gold
  flourish:
    shape: diamond
    box: [4.4, 6.3, 1.4, 1.4]
    fill: gold
    repeat: {count: 2, step: [52.8, 0]}
  title:
    text: "{name}"
    box: [6.6, 3.2, 49.8, 7.6]
    font: serif
    bold: true
    size: 12
    min_size: 5.5
    line_height: 1
    color: white
    align: center
    valign: middle
  types:
    text: "**{token} {kind}** \u00a0{types|symbols}"
    separator: " \u00a0"
    box: [7.4, 48.5, 48.2, 5]
    size: 7
    min_size: 4.5
    line_height: 1.05
    bold: true
    caps: true
    spacing: 0.05
    color: white
    accent: gold
    align: center
    valign: middle
  words:
    box: [6, 54.6, 51, 19.6]
    size: 9.25
    line_height: 1.12
    gap: 0.3
    color: ink
    accent: frame + 12% black
    valign: middle
    text:
      - "{rules|reminders}"
      - "{text|reminders}"
      - "{other_fields}"
      - {text: "{flavor}", italic: true, scale: 0.9, color: ink + 28% paper}
  id:
    text: "{id}"
    box: [18.2, 79.2, 26.6, 5.6]
    size: 6
    min_size: 4
    line_height: 1.05
    spacing: 0.05
    color: frame + 75% white
    align: center
    valign: middle
