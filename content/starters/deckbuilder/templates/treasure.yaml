format: 1
extends: card
colors:
  band: "#a9740f"
elements:
  picture: {box: [2.8, 12, 57.4, 45]}
  words: {box: [6, 58.5, 51, 15.5], font: serif, bold: true, size: 20}
  type: {text: "{kind}"}
