# Play Souls face-down, punish whatever attacks them, and refuse the opponent’s Wits.
name: Tidal Ambush
life:
  Brine the Hermit Crab: 1
  Drizzle the Tree Frog: 1
  Ripple the Koi: 1
main:
  Tidepool Lurker: 3
  Pearl Diver: 2
  Undertow Siren: 3
  Harbour Golem: 2
  Mudskipper Spy: 2
  Frostbite Eel: 2
  Otter Apothecary: 2
  Lighthouse Keeper: 2
  Drowned Bellringer: 2
  Glacier Calf: 3
  The Patient Leviathan: 2
  Fog Ferryman: 2
  Riptide: 3
  Cold Shoulder: 2
  Message in a Bottle: 1
  Slip Under: 2
  Spring Tide: 1
  Barnacle Curse: 2
  Maelstrom: 1
