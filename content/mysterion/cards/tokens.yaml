# Each colour has its own symbol, so that tokens can be told apart in any light, and by anyone.
- {name: Red Token, kind: token, colour: red, icon: fire, quantity: 15}
- {name: Blue Token, kind: token, colour: blue, icon: water, quantity: 15}
- {name: Green Token, kind: token, colour: green, icon: leaf, quantity: 15}
- {name: Yellow Token, kind: token, colour: yellow, icon: sun, quantity: 15}
- {name: Purple Token, kind: token, colour: purple, icon: star, quantity: 15}

# Enough for any `enforcer_limit`.
- {name: Black Dot, kind: dot, icon: skull, quantity: 15}
