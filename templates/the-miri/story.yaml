# Whichever way up the card lies, its meaning reads upright at the foot: on paper if Ordered, on night if Mirrored.
format: 1
extends: the-miri/palette
size: [63, 88]
colors:
  hue: {by: color, cases: {mind: mind, body: body, spirit: spirit}}
  deep: hue + 35% black
  pale: hue + 62% white
  trim: pale
elements:
  # The border is dark all round, so that the edge of the deck does not tell how its cards lie.
  dusk: {gradient: [hue + 72% black, hue + 45% black], shape: rectangle, radius: 2, box: [2.2, 2.2, 58.6, 60]}
  page:
    path: M 0 0 H 2.3 V 7.2 H 56.3 V 0 H 58.6 V 27.8 Q 58.6 29.8 56.6 29.8 H 2 Q 0 29.8 0 27.8 Z
    box: [2.2, 56, 58.6, 29.8]
    fill: paper

  picture:
    image: "{art}"
    box: [4.5, 21.2, 54, 42]
    path: &arch M 0 42 V 10 C 0 4 8 3.4 15 2.8 C 21 2.3 25 1.8 27 0 C 29 1.8 33 2.3 39 2.8 C 46 3.4 54 4 54 10 V 42 Z
    color: hue
    scenery:
      by: scene
      cases: {mountains: mountains, hills: hills, dunes: dunes, sea: sea, forest: forest, ruins: ruins, city: city,
              cave: cave, clouds: clouds, space: space, day: dawn noon hills, night: night hills mountains forest}
      default: mountains hills forest
  frame: {path: *arch, box: [4.5, 21.2, 54, 42], stroke: trim, stroke_width: 0.45}
  ribbon:
    path: M 0 3.8 L 3 0 L 44 0 L 47 3.8 L 44 7.6 L 3 7.6 Z
    box: [8, 59.6, 47, 7.6]
    fill: deep
    stroke: trim
    stroke_width: 0.35
  name: {text: "{name}", box: [11.5, 59.9, 40, 7], font: serif, bold: true, size: 13, color: white, align: center, valign: middle}

  ordered:
    box: [8, 67.6, 47, 12.6]
    size: 8.8
    line_height: 1.05
    gap: 0.05
    color: ink
    align: center
    valign: middle
    text:
      - {text: "{ordered}", font: serif, bold: true, scale: 1.18, color: deep}
      - {text: "{ordered_prompt}", italic: true}
      - "{text}"
      - {text: "{flavor}", italic: true}
  ordered_label:
    text: Ordered · {color}
    box: [9, 80.8, 45, 3.4]
    size: 6.5
    min_size: 5
    bold: true
    caps: true
    spacing: 0.16
    color: deep
    align: center
    valign: middle
  ordered_symbols:
    icon: &symbol {by: color, cases: {mind: brain, body: hand-fist, spirit: feather}}
    box: [3.9, 79.7, 4.4, 4.4]
    color: hue
    repeat: {count: 2, step: [50.8, 0]}

  mirrored:
    box: [8, 7.8, 47, 12.6]
    rotate: 180
    size: 8.8
    line_height: 1.05
    gap: 0.05
    color: paper
    align: center
    valign: middle
    text:
      - {text: "{mirrored}", font: serif, bold: true, scale: 1.18, color: pale}
      - {text: "{mirrored_prompt}", italic: true}
  mirrored_label:
    text: "{name} · Mirrored"
    box: [9, 3.8, 45, 3.4]
    rotate: 180
    size: 6.5
    min_size: 5
    bold: true
    caps: true
    spacing: 0.16
    color: pale
    align: center
    valign: middle
  mirrored_symbols:
    icon: *symbol
    box: [3.9, 3.9, 4.4, 4.4]
    rotate: 180
    color: pale
    repeat: {count: 2, step: [50.8, 0]}
