# The colours that Mysterion's templates share. Each pile's templates set their own `accent`.
format: 1
colors:
  night: "#15121c"
  paper: "#f7efdc"
  ink: "#2a2019"
  gold: "#d9b45a"
  script: "#27508f"
  creature: "#226b52"
  quest: "#a5601a"
  enforcer: "#7d1a24"
  event: "#62358c"
  accent: script
elements:
  ground: {shape: piece, fill: night}
