# Fill the board with soldiers, attack early, and finish with fire.
name: Dawn Company
main:
  Gate Sentry: 2
  Deck Rat: 2
  Tin Courier: 2
  Dawn Squire: 2
  Powder Runner: 1
  Banner Sergeant: 2
  Boarding Captain: 2
  Lens Grinder: 1
  Field Surgeon: 1
  Muster Officer: 2
  Brass Cannon: 1
  Gale Wyvern: 1
  Walking Keep: 1
  Old Noonfire: 1
  Spark: 2
  Whetstone: 1
  Sound the Charge: 1
  Supply Wagon: 2
  Sunlance: 2
  Court Martial: 1
