"""A pack of twelve cards, for rules that tests write."""

GAME = """
format: 1
name: Demo
terms: {suits: [red, blue, green]}
kinds:
  card: {size: poker, fields: {suit: {type: choice, of: suits}, rank: {type: integer}}}
"""
CARDS = "".join(
    f"- {{name: {suit.title()} {rank}, kind: card, suit: {suit}, rank: {rank}}}\n"
    for suit in ("red", "blue", "green")
    for rank in range(1, 5)
)
PACK = {"demo/game.yaml": GAME, "demo/cards/pack.yaml": CARDS}
