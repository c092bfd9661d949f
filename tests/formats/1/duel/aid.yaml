format: 1
title: Lantern Duel at a glance
sections:
  - heading: A turn
    numbered: true
    lines: [Draw a card., Spend your SP.]
