# The board. Its routes and spaces are drawn from the game's own pieces, so moving one in cards/board.yaml moves it here.
format: 1
extends: mysterion/wilds
colors:
  navy: script + 35% black
elements:
  road_shadows: {pieces: &spaces [community, sanctuary], routes: routes, bend: 0.12, stroke: ink, stroke_width: 6.4, opacity: 0.12}
  road_edges: {pieces: *spaces, routes: routes, bend: 0.12, stroke: earth, stroke_width: 4.6}
  roads: {pieces: *spaces, routes: routes, bend: 0.12, stroke: paper, stroke_width: 3.4}
  footsteps: {pieces: *spaces, routes: routes, bend: 0.12, stroke: enforcer + 25% orange, stroke_width: 0.9, dash: [2.2, 2.2]}
  spaces: {pieces: *spaces}

  masts: {path: M 8 9 V 28 M 17 0 V 28 M 26 6 V 28 M 29 27 L 37 22 L 26 7 M 1 23 L 8 10, box: &ship [16, 250, 37, 36], stroke: earth, stroke_width: 0.6}
  sails:
    path: >-
      M 12.5 4.5 h 8.5 q 2.4 3.6 0.6 7.5 h -9.6 q 2.2 -3.8 0.5 -7.5 z M 11.4 13 h 11 q 3 5.6 0.4 11 h -11.8 q 2.8 -5.4 0.4 -11 z
      M 23.4 10 h 5.6 q 3.6 6 1.4 13 h -6.4 q 2.4 -6.6 -0.6 -13 z M 8 10.5 q 3 6 1.6 12 h -7 z
    box: *ship
    fill: paper
    stroke: earth
    stroke_width: 0.4
  pennants: {path: M 17 0 l 7 1.4 l -7 1.4 z M 26 6 l 5 1.1 l -5 1.1 z, box: *ship, fill: enforcer}
  hull: {path: M 0 23.5 h 8 l 1 3 q 10 2 18 0 l 1 -1.6 h 4.5 q -1.5 7 -6 9.6 h -21 q -4 -4 -5.5 -11 z, box: *ship, fill: earth, stroke: ink}
  portholes: {shape: circle, box: [23.5, 279.6, 1.4, 1.4], fill: gold, repeat: {count: 6, step: [3.4, 0]}}
  crest:
    path: >-
      M 9 14 l -1 -5 l 3 1 l 0.4 -5 l 3 2.4 l 2.4 -4 l 1.6 4 l 4 -1.6 l -0.6 4.4 l 3 0.6 l -3 4 l -5 -5 z
      M 25 14 l -1 -5 l 3 0.6 l 0.4 -5.4 l 3 2.4 l 2.6 -4.4 l 1.6 4.4 l 4 -1.6 l -0.6 4.6 l 3 1 l -3 4 l -5 -6 z
      M 43 12 l -3 -4 l 3 -0.6 l -2.4 -4.4 l 3.6 0.6 l -0.4 -5 l 3.4 2.6 l 1.6 -4.4 l 1.8 5 z
    box: &serpent [18, 298, 58, 20]
    fill: enforcer + 30% orange
    stroke: ink
  serpent:
    path: >-
      M 3 19 q -1 -5 -3 -9 q 6 2 6.6 9 z M 9.5 19 c 0 -15 14 -15 14 0 h -4 c 0 -9 -6 -9 -6 0 z M 25.5 19 c 0 -17 14 -17 14 0 h -4
      c 0 -10.6 -6 -10.6 -6 0 z M 43 19 c 1.6 -7 -3 -11 1.6 -16 q 3.4 -3 7.4 -0.6 l 6 2.2 l -0.6 1.6 l -5 0 l 4 2.4 l -1 1 l -6.4 -2.6
      c -2.4 3 1.6 6 -0.4 12 z
    box: *serpent
    gradient: [creature + 30% leaf, creature + 15% black]
    stroke: ink
  serpent_eye: {shape: circle, box: [67.6, 301, 1.3, 1.3], fill: gold}
  ship_wake: {path: &wake M 0 1.6 q 2 0 3 -1.6 q 1 1.6 3 1.6, box: [14.5, 283.4, 6, 2], stroke: white, stroke_width: 0.6, repeat: {count: 6, step: [6, 0]}}
  serpent_wake: {path: *wake, box: [17, 316, 6, 2], stroke: white, stroke_width: 0.6, repeat: {count: 9, step: [6, 0]}}

  compass_ring: {shape: circle, box: [418, 28, 34, 34], fill: sea + 55% white, stroke: navy, stroke_width: 0.5}
  compass_ticks: {shape: rectangle, box: [434.8, 28, 0.4, 2.2], fill: navy, repeat: {count: 32, turn: 11.25, about: &rose [435, 45]}}
  compass_between: {path: M 11 0 L 4 11 L 0 11 L 0 7 Z, box: [435, 34, 11, 11], fill: gold, stroke: navy, repeat: {count: 4, turn: 90, about: *rose}}
  compass_light: {path: M 4 0 L 4 23 L 0 19 Z, box: [431, 22, 4, 23], fill: paper, stroke: navy, repeat: {count: 4, turn: 90, about: *rose}}
  compass_dark: {path: M 0 0 L 4 19 L 0 23 Z, box: [435, 22, 4, 23], fill: navy, stroke: navy, repeat: {count: 4, turn: 90, about: *rose}}
  north: {text: N, box: [430, 13, 10, 9], font: serif, bold: true, size: 18, color: navy, align: center, valign: middle}

  cartouche:
    path: M 5 0 H 117 Q 117 5 122 5 V 51 Q 117 51 117 56 H 5 Q 5 51 0 51 V 5 Q 5 5 5 0 Z
    box: [17, 17, 122, 56]
    gradient: [paper, paper + 22% gold]
    stroke: earth
    stroke_width: 0.8
  cartouche_line:
    path: M 5 0 H 113 Q 114 4 118 5 V 47 Q 114 48 113 52 H 5 Q 4 48 0 47 V 5 Q 4 4 5 0 Z
    box: [19, 19, 118, 52]
    stroke: gold + 25% earth
    stroke_width: 0.35
  title: {text: "{game}", box: [24, 21.5, 108, 18], font: serif, bold: true, caps: true, size: 40, spacing: 0.08, color: navy, align: center, valign: middle}
  subtitle: {text: "{name}", box: [24, 38, 108, 10], font: serif, italic: true, size: 19, color: earth, align: center, valign: middle}
  rule: {path: M 0 1.5 H 44 M 52 1.5 H 96 M 48 0 L 50.5 1.5 L 48 3 L 45.5 1.5 Z, box: [30, 49, 96, 3], stroke: gold + 25% earth, stroke_width: 0.35}
  key_white: {shape: circle, box: [25, 56.5, 8, 8], fill: white, stroke: earth, stroke_width: 0.4}
  key_white_words: {text: Unclaimed, box: [34.5, 56, 25, 9], size: 12, color: ink, valign: middle}
  key_black: {shape: circle, box: [62, 56.5, 8, 8], fill: night, stroke: enforcer + 20% red, stroke_width: 0.6}
  key_black_words: {text: Enforcers, box: [71.5, 56, 25, 9], size: 12, color: ink, valign: middle}
  key_sanctuary: {shape: circle, box: [98, 56.5, 8, 8], fill: script, stroke: gold, stroke_width: 0.9}
  key_sanctuary_words: {text: Sanctuary, box: [107.5, 56, 25, 9], size: 12, color: ink, valign: middle}

  frame: {path: M -10 -10 H 490 V 346 H -10 Z M 9 9 V 327 H 471 V 9 Z, fill: night}
  frame_scale: {shape: rectangle, box: [6.5, 6.5, 467, 323], stroke: gold, stroke_width: 1.6, dash: [10, 10]}
  frame_outer: {shape: rectangle, box: [5.6, 5.6, 468.8, 324.8], stroke: gold, stroke_width: 0.35}
  frame_inner: {shape: rectangle, box: [7.4, 7.4, 465.2, 321.2], stroke: gold, stroke_width: 0.35}
