# Attack every turn, let Blaze win the fights, and finish with fire.
name: Ember Rush
life:
  Blaze the Bearded Dragon: 1
  Fuse the Firefly: 1
  Tinder the Hearth Cat: 1
main:
  Feuflare Teso: 3
  Cinder Pup: 2
  Matchstick Militia: 2
  Kiln Salamander: 3
  Pepper Imp: 2
  Wildfire Courser: 2
  Bellows Sergeant: 2
  Ashwing Phoenix: 2
  Powder Monkey: 2
  Last-Ember Duelist: 2
  Old Caldera: 1
  Furnace Drake: 2
  Flashpoint: 2
  Scorch: 2
  Second Wind: 2
  Stoke the Coals: 2
  Brand of Fury: 2
  Rain of Sparks: 2
  Smoke Out: 2
