# The board. Its routes and spaces are drawn from the game's own pieces, so moving one in cards/board.yaml moves it here.
format: 1
extends: mysterion/isle
colors:
  navy: script + 35% black
elements:
  road_edges: {pieces: &spaces [community, sanctuary], routes: routes, bend: 0.12, stroke: earth, stroke_width: 4.6}
  roads: {pieces: *spaces, routes: routes, bend: 0.12, stroke: paper, stroke_width: 3.4}
  footsteps: {pieces: *spaces, routes: routes, bend: 0.12, stroke: enforcer + 25% orange, stroke_width: 0.9, dash: [2.2, 2.2]}
  spaces: {pieces: *spaces}

  ship: {icon: sailboat, box: [24, 274, 20, 20], color: navy}
  serpent:
    path: M 0 12 q 4 -12 8 0 h -2.4 q -1.6 -6 -3.2 0 z m 11 0 q 4 -13 8 0 h -2.4 q -1.6 -7 -3.2 0 z m 11 0 c -1 -7 0 -12 4 -12 l -1 -2 l 7 4 l -1 1.6 l -4 -0.6 c -2.6 1 -2.6 5 -2 9 z
    box: [40, 304, 32, 12]
    fill: creature + 20% black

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

  frame: {path: M 0 0 H 480 V 336 H 0 Z M 9 9 V 327 H 471 V 9 Z, fill: night}
  frame_scale: {shape: rectangle, box: [6.5, 6.5, 467, 323], stroke: gold, stroke_width: 1.6, dash: [10, 10]}
  frame_outer: {shape: rectangle, box: [5.6, 5.6, 468.8, 324.8], stroke: gold, stroke_width: 0.35}
  frame_inner: {shape: rectangle, box: [7.4, 7.4, 465.2, 321.2], stroke: gold, stroke_width: 0.35}
