# Each colour has its own symbol, so that tokens can be told apart in any light, and by anyone.
- {name: Red Token, kind: token, color: red, icon: fire, quantity: 15}
- {name: Blue Token, kind: token, color: blue, icon: water, quantity: 15}
- {name: Green Token, kind: token, color: green, icon: leaf, quantity: 15}
- {name: Yellow Token, kind: token, color: yellow, icon: sun, quantity: 15}
- {name: Purple Token, kind: token, color: purple, icon: star, quantity: 15}

# Enough for any `enforcer_limit`.
- {name: Black Dot, kind: dot, icon: skull, quantity: 15}
