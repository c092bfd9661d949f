# A passenger, seen through a carriage window. Boxes are [left, top, width, height] in millimetres.
format: 1
size: [63, 88]
colors:
  coach: "#12302e"
  brass: "#dcb765"
  paper: "#f6eeda"
  lamp:
    by: rank
    cases: {"1": "#3f7fb5", "2": "#3d9a7c", "3": "#c9772b", "4": "#6f6bb8", "5": "#8a9a35", "6": "#b0489a", "7": "#8c6a4a", "8": "#c8302f"}
    default: grey
elements:
  ground: {gradient: [coach + 6% white, coach + 45% black]}
  line: {path: M 6 3 H 57 L 60 6 V 82 L 57 85 H 6 L 3 82 V 6 Z, stroke: brass, stroke_width: 0.35}
  window: {image: "{art}", box: [7, 15.5, 49, 37], radius: 7, color: lamp, scenery: mountains city hills night dusk, stroke: brass, stroke_width: 0.9}
  title: {text: "{name}", box: [18.5, 5.5, 38, 8], font: serif, bold: true, caps: true, spacing: 0.08, size: 13, color: brass, valign: middle}
  plate: {gradient: [brass + 35% white, brass + 20% black], shape: circle, box: [4.5, 4.5, 12.5, 12.5], stroke: coach, stroke_width: 0.6}
  rank: {text: "{rank}", box: [4.5, 4.5, 12.5, 12.5], font: serif, bold: true, size: 23, color: coach, align: center, valign: middle}
  ticket:
    path: M 0 0 H 51 V 9.5 A 2 2 0 0 0 51 13.5 V 23 H 0 V 13.5 A 2 2 0 0 0 0 9.5 Z
    box: [6, 55.5, 51, 23]
    fill: paper
  words:
    box: [9.5, 56.7, 44, 20.6]
    size: 9.5
    color: coach + 40% black
    align: center
    valign: middle
    text:
      - "{rules}"
      - "{text}"
      - {text: "{flavor}", font: serif, italic: true, scale: 0.8, color: lamp + 45% black}
  copies:  # one lamp for each copy in the pack, for those who count cards
    box: [10, 80.3, 43, 3]
    for_each: quantity
    align: center
    elements:
      lamp: {shape: diamond, box: [0, 0, 3, 3], fill: brass}
