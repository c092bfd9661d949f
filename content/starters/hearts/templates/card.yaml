# Whatever has `repeat: {count: 2, turn: 180}` is drawn again upside down, so only the top half is laid out here.
# The suits are the pictures in icons/. Ranks 11 to 14 are the Jack, Queen, King and Ace.
format: 1
size: [63.5, 88.9]
colors:
  ink: {by: suit, cases: {hearts: "#c4162a", diamonds: "#c4162a"}, default: "#16161d"}
  paper: "#fffdf7"
  gold: "#c79a2e"
elements:
  ground: {shape: rectangle, fill: paper}
  index:
    box: [3.3, 3.6, 8, 14]
    repeat: &both-ends {count: 2, turn: 180}
    elements:
      rank:
        box: [0, 0, 8, 8]
        font: serif
        bold: true
        size: 19
        color: ink
        align: center
        valign: middle
        line_height: 1
        text:
          - {text: "{rank}", when: {rank: {max: 10}}}
          - {text: J, when: {rank: 11}}
          - {text: Q, when: {rank: 12}}
          - {text: K, when: {rank: 13}}
          - {text: A, when: {rank: 14}}
      suit: {icon: "{suit}", box: [1.4, 7.8, 5.2, 5.2], color: ink}

  top: {when: {rank: [2, 3]}, icon: "{suit}", color: ink, box: [25.75, 11, 12, 12], repeat: *both-ends}
  top-left: {when: {rank: {min: 4, max: 10}}, icon: "{suit}", color: ink, box: [13.75, 11, 12, 12], repeat: *both-ends}
  top-right: {when: {rank: {min: 4, max: 10}}, icon: "{suit}", color: ink, box: [37.75, 11, 12, 12], repeat: *both-ends}
  centre: {when: {rank: [3, 5, 9]}, icon: "{suit}", color: ink, box: [25.75, 38.45, 12, 12]}
  sides: {when: {rank: [6, 7, 8]}, icon: "{suit}", color: ink, box: [13.75, 38.45, 12, 12], repeat: {count: 2, step: [24, 0]}}
  seventh: {when: {rank: [7, 8]}, icon: "{suit}", color: ink, box: [25.75, 24.7, 12, 12]}
  eighth: {when: {rank: 8}, icon: "{suit}", color: ink, box: [25.75, 52.2, 12, 12], rotate: 180}
  inner-left: {when: {rank: [9, 10]}, icon: "{suit}", color: ink, box: [13.75, 29.3, 12, 12], repeat: *both-ends}
  inner-right: {when: {rank: [9, 10]}, icon: "{suit}", color: ink, box: [37.75, 29.3, 12, 12], repeat: *both-ends}
  tenth: {when: {rank: 10}, icon: "{suit}", color: ink, box: [25.75, 20.15, 12, 12], repeat: *both-ends}

  court:
    when: {rank: [11, 12, 13]}
    box: [12.5, 9, 38.5, 70.9]
    elements:
      panel: {gradient: [paper + 30% gold, paper + 8% gold, paper + 30% gold], radius: 2, stroke: ink, stroke_width: 0.4}
      line: {shape: rectangle, box: [1.2, 1.2, 36.1, 68.5], radius: 1, stroke: gold}
      belt: {shape: rectangle, box: [1.2, 33.45, 36.1, 4], fill: ink}
      studs: {shape: diamond, box: [3.25, 34.25, 2, 2.4], fill: gold, repeat: {count: 11, step: [3, 0]}}
  figure:
    when: {rank: [11, 12, 13]}
    box: [12.5, 9, 38.5, 33.5]
    repeat: *both-ends
    elements:
      halo: {shape: circle, box: [7.25, 6, 24, 24], fill: paper, stroke: gold, stroke_width: 0.4}
      jack: {when: {rank: 11}, icon: chess-knight, box: [10.75, 9, 17, 17], color: ink}
      queen: {when: {rank: 12}, icon: chess-queen, box: [10.75, 9, 17, 17], color: ink}
      king: {when: {rank: 13}, icon: chess-king, box: [10.75, 9, 17, 17], color: ink}
      pip: {icon: "{suit}", box: [2.6, 2.6, 6.5, 6.5], color: ink}

  ace:
    when: {rank: 14}
    box: [9.75, 22.45, 44, 44]
    elements:
      ring: {shape: circle, stroke: gold, stroke_width: 0.4}
      beads: {shape: circle, box: [1.5, 1.5, 41, 41], stroke: gold, stroke_width: 0.5, dash: [0.5, 1]}
      pip: {icon: "{suit}", box: [9, 9, 26, 26], color: ink}

  points:
    when: {points: {min: 1}}
    box: [53.6, 4.2, 6, 6]
    repeat: *both-ends
    elements:
      disc: {shape: circle, stroke: gold, stroke_width: 0.3}
      value: {text: "{points}", font: serif, bold: true, size: 9, color: gold + 35% black, align: center, valign: middle}
