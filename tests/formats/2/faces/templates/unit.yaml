format: 1
units: px
dpi: 254
fonts:
  web: fonts/tri.woff2
elements:
  frame: {image: "art/{clan}.svg", bleed: 3mm}
  art: {image: "{art}", box: [40, 140, 550, 300], focus: top, mask: art/gem.svg}
  title:
    text: "{name}"
    box: [40, 40, 1.5in, 80]
    color: white
    outline: {color: black, width: 2}
    shadow: {color: grey, offset: [3, 3]}
  cost: {text: "[gem:{cost}]", box: [500, 460, 90, 90], size: 18}
  words: {text: "{text}", box: [40, 460, 550, 200], font: web, align: justify, hyphenate: true, curly_quotes: true, around: cost}
  marks:
    box: [40, 680, 550, 80]
    for_each: marks
    layout: row
    align: center
    space: 10
    elements:
      mark: {icon: "{item}", box: [0, 0, 80, 80]}
  foot: {text: "{number|padded}/{total} v{version}", box: [40, 780, 550, 50]}
