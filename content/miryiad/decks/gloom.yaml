# DARK. Mill your own deck, spend Souls freely, and raise them again.
name: Gloom Harvest
life:
  Morrow the Raven: 1
  Tatter the Crypt Cat: 1
  Hush the Moth: 1
main:
  Gravedigger’s Apprentice: 3
  Rattlejack: 3
  Ossuary Colossus: 2
  Widow Nocturne: 2
  Debt Collector: 2
  Coffin Worm: 2
  Carrion Choir: 2
  Mother Midnight: 2
  The Hollow King: 2
  Candle Snuffer: 2
  Plague Doctor: 2
  Bog Mourner: 2
  Exhume: 2
  Last Rites: 2
  Bad Bargain: 2
  Whispers from Below: 2
  Wither: 2
  Blood Price: 1
  Leaden Shroud: 2
