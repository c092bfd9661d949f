# Trade minions that come back, gain life, and win the long game.
name: Night Wood
main:
  Bog Adder: 2
  Grave Moth: 2
  Thicket Cat: 2
  Rattling Pile: 2
  Rime Sprite: 2
  Pale Leech: 2
  Dusk Hound: 2
  Carrion Crow: 1
  Moss Giant: 2
  Pack Mother: 1
  Spring Keeper: 1
  Mad Hippo: 1
  Barrow Queen: 1
  Eclipse Wyrm: 1
  Fairy Ring: 1
  Thorn Snare: 2
  Undertow: 1
  Moonwell: 2
  Grim Bargain: 1
  Long Winter: 1
