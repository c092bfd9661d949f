# A card that is fought: its corner shows what is added to the d20 for its WP.
format: 1
extends: mysterion/card
elements:
  star: null
  die: {shape: hexagon, box: [47.2, 3.4, 12, 13.6], fill: night, stroke: gold, stroke_width: 0.45}
  die_label: {text: WP d20, box: [47.7, 6, 11, 2.8], size: 6, bold: true, color: gold + 30% white, align: center, valign: middle}
  will: {text: "{will|signed}", box: [48.2, 8.2, 10, 6.2], font: serif, bold: true, size: 13, color: paper, align: center, valign: middle, unless: {will: {min: 0, max: 0}}}
  plain_will: {text: "+0", box: [48.2, 8.2, 10, 6.2], font: serif, bold: true, size: 13, color: paper, align: center, valign: middle, when: {will: {min: 0, max: 0}}}
