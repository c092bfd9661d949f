# Both faces of a Conflict Tile. The limit at the foot is the number that the interpreter plays by.
format: 1
extends: the-miri/palette
size: [56, 56]
colors:
  glow: {by: side, cases: {miri: "#fff6d2", ichor: "#8d5cc0"}}
  hue: {by: side, cases: {miri: "#f3cb5e", ichor: ichor + 15% black}}
  edge: {by: side, cases: {miri: "#cf9220", ichor: night}}
  ring: {by: side, cases: {miri: "#cf9220", ichor: "#c0a0e6"}}
  panel: {by: side, cases: {miri: paper, ichor: night}}
  words: {by: side, cases: {miri: ink, ichor: paper}}
  trim: {by: side, cases: {miri: "#8a6414", ichor: "#c0a0e6"}}
elements:
  sky: {gradient: [glow, hue, edge], radial: true, box: [-6, -15, 68, 68]}
  rays:
    path: M 0 0 H 5 L 2.5 36 Z
    box: [25.5, -17, 5, 36]
    fill: paper
    opacity: 0.28
    when: {side: miri}
    repeat: {count: 24, turn: 15, about: [28, 19]}
  coils:
    path: M 0 36 C 12 28 16 14 6 0 L 13 1 C 20 16 13 29 0 36 Z
    box: [28, -17, 17, 36]
    fill: night
    opacity: 0.45
    when: {side: ichor}
    repeat: {count: 14, turn: 25.714, about: [28, 19]}
  halo: {shape: circle, box: [15, 6, 26, 26], fill: glow, stroke: ring, stroke_width: 0.5}
  emblem: {icon: {by: side, cases: {miri: eye, ichor: droplet}}, box: [18.5, 10, 19, 18], color: night}
  picture: {image: "{art}", box: [0, 0, 56, 39], when: art}
  panel: {shape: rectangle, box: [0, 39, 56, 17], fill: panel}
  line: {shape: rectangle, box: [0, 38.7, 56, 0.6], fill: trim}
  ribbon: {path: M 0 2.6 L 2.2 0 L 23.8 0 L 26 2.6 L 23.8 5.2 L 2.2 5.2 Z, box: [15, 36.4, 26, 5.2], fill: trim}
  force:
    box: [17, 36.4, 22, 5.2]
    size: 8
    bold: true
    caps: true
    spacing: 0.18
    color: panel
    align: center
    valign: middle
    text:
      - {text: The Miri, when: {side: miri}}
      - {text: Ichor, when: {side: ichor}}
  badge: {shape: circle, box: [3.5, 3.5, 9.5, 9.5], fill: panel, stroke: trim, stroke_width: 0.4}
  number: {text: "{number}", box: [3.5, 3.5, 9.5, 9.5], font: serif, bold: true, size: 17, color: words, align: center, valign: middle}
  limit:
    box: [4, 42.2, 48, 10.5]
    size: 15
    line_height: 1
    gap: 0.05
    color: words
    align: center
    valign: middle
    text:
      - {text: No Influences, font: serif, bold: true, when: {side: miri, influences: {max: 0}}}
      - {text: 1 Influence, font: serif, bold: true, when: {side: miri, influences: {min: 1, max: 1}}}
      - {text: "{influences} Influences", font: serif, bold: true, when: {side: miri, influences: {min: 2}}}
      - {text: "Hand of {hand}", font: serif, bold: true, when: {side: ichor}}
      - {text: while this is the last Miri tile, italic: true, scale: 0.53, when: {side: miri, number: {max: 4}}}
      - {text: "the world is saved: tell the Epilogue", italic: true, scale: 0.53, when: {side: miri, number: {min: 5}}}
      - {text: while this is the first Ichor tile, italic: true, scale: 0.53, when: {side: ichor, number: {min: 2}}}
      - {text: "the world is lost: tell the Epilogue", italic: true, scale: 0.53, when: {side: ichor, number: {max: 1}}}
