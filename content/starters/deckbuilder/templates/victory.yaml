format: 1
extends: card
colors:
  band: {by: points, cases: {"-1": "#6a4a8c"}, default: "#4a7d2f"}
symbols:
  point: {icon: award, color: band}
elements:
  picture: {box: [2.8, 12, 57.4, 45]}
  words:
    box: [6, 58.5, 51, 15.5]
    text:
      - {text: "{points} [point]", font: serif, bold: true, scale: 2.2}
      - "{rules}"
      - "{text}"
      - {text: "{flavor}", font: serif, italic: true, scale: 0.7}
  type: {text: "{kind}"}
