# The colours and symbols that The Miri's templates share.
format: 1
colors:
  night: "#16111f"
  paper: "#f8f2e4"
  ink: "#221a2b"
  gold: "#dcb656"
  mind: "#2b62b8"
  body: "#bd3530"
  spirit: "#2f7556"
  ichor: "#5b2f86"
elements:
  ground: {shape: piece, fill: night}
