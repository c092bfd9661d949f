format: 1
title: How to play
sections:
  - heading: Your turn
    lines: [Play 1 card.]
