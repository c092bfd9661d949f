# ASTRAL. Build one Soul that nothing can block, out of grafts and ITEMs.
name: Starlight Ascent
life:
  Lumen the Lantern Owl: 1
  Vesper the Moon Hare: 1
  Zephyr the Swift: 1
main:
  Comet Hatchling: 3
  Halo Wisp: 2
  Orrery Knight: 3
  Stargazer Moth: 2
  Shepherd of Small Stars: 2
  Dawn Herald: 2
  Moonlit Archivist: 2
  Zenith Seraph: 2
  The Great Bear: 1
  Kite Page: 2
  Gale Fencer: 2
  Thunderhead Ram: 2
  Crown of Noon: 2
  Starmetal Aegis: 2
  Pilgrim’s Astrolabe: 2
  Eclipse: 2
  Wish: 2
  Alignment: 2
  Morning Dew: 2
