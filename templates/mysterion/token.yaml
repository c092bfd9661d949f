# A player's token, the same on both sides.
format: 1
extends: mysterion/palette
size: [18, 18]
colors:
  accent: {by: color, cases: {red: "#c8352d", blue: "#2466bd", green: "#26854a", yellow: "#f0bf2a", purple: "#7b3fb0"}}
  figure: {by: color, cases: {yellow: ink}, default: white}
elements:
  ground: {fill: accent}
  ring: {shape: circle, box: [1.8, 1.8, 14.4, 14.4], gradient: [accent + 22% white, accent + 10% black], radial: true, stroke: figure, stroke_width: 0.35}
  symbol: {icon: "{icon}", box: [4.75, 4.75, 8.5, 8.5], color: figure}
