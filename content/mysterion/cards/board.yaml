# The board is drawn from these spaces. x and y are millimetres from its top left corner.
# A route leads both ways, so each is written once.
- {name: The Isle of Orrow, kind: board}

- {name: Dawnspire, kind: sanctuary, icon: sun, x: 272, y: 46, routes: [Rookhaven, Frostmere]}
- {name: Tidewatch, kind: sanctuary, icon: water, x: 430, y: 112, routes: [Gullstair, Saltmarrow]}
- {name: Emberhall, kind: sanctuary, icon: fire, x: 344, y: 286, routes: [Dunecross, Wrack End]}
- {name: Mosscloister, kind: sanctuary, icon: leaf, x: 112, y: 282, routes: [Thistledown, Hollow Oak]}
- {name: Starfall, kind: sanctuary, icon: star, x: 50, y: 132, routes: [Candlewick, Thistledown]}

- {name: Rookhaven, kind: community, icon: crow, x: 194, y: 58, routes: [Candlewick, Highcairn]}
- {name: Frostmere, kind: community, icon: snowflake, x: 350, y: 62, routes: [Bellmarket, Gullstair]}
- {name: Candlewick, kind: community, icon: fire-flame-simple, x: 126, y: 116, routes: [Millrace]}
- {name: Highcairn, kind: community, icon: mountain, x: 202, y: 134, routes: [Bellmarket, Old Concord]}
- {name: Bellmarket, kind: community, icon: bell, x: 282, y: 120, routes: [Lanternfen]}
- {name: Gullstair, kind: community, icon: dove, x: 358, y: 136, routes: [Cinderford]}
- {name: Thistledown, kind: community, icon: wheat-awn, x: 60, y: 212, routes: [Millrace]}
- {name: Millrace, kind: community, icon: fan, x: 134, y: 198, routes: [Old Concord]}
- {name: Old Concord, kind: community, icon: building-columns, x: 206, y: 210, routes: [Lanternfen, Hollow Oak]}
- {name: Lanternfen, kind: community, icon: frog, x: 282, y: 198, routes: [Cinderford, Dunecross]}
- {name: Cinderford, kind: community, icon: hammer, x: 354, y: 212, routes: [Saltmarrow]}
- {name: Saltmarrow, kind: community, icon: fish, x: 428, y: 196, routes: [Wrack End]}
- {name: Hollow Oak, kind: community, icon: tree, x: 190, y: 286, routes: [Dunecross]}
- {name: Dunecross, kind: community, icon: campground, x: 270, y: 276}
- {name: Wrack End, kind: community, icon: anchor, x: 424, y: 278}
