# An Aspect is a story card trimmed in gold, so that the 18 are easy to sort out of the deck.
format: 1
extends: the-miri/story
colors:
  trim: gold
elements:
  frame: {stroke_width: 0.9}
  ribbon: {gradient: [gold + 45% white, gold], fill: null, stroke: gold + 45% black}
  name: {color: ink}
  ordered_label: {text: "Ordered · {color} Aspect"}
