# Fill the lanes with tokens, rally behind them, and trade them for the opponent’s best Souls.
name: Wildwood Uprising
life:
  Hazel the Dormouse: 1
  Thimble the Wren: 1
  Bramble the Badger: 1
main:
  Seed Pedlar: 2
  Nurse Log: 2
  Paper-Nest Queen: 2
  Bristleback Boar: 3
  Drumming Hare: 2
  Toadstool Friar: 2
  The Eldest Yew: 1
  Blackthorn Hedge: 1
  Canopy Marten: 1
  Rutting Stag: 3
  Heartwood Warden: 3
  Spreading Chestnut: 1
  Wandering Willow: 2
  Trapdoor Weaver: 1
  Gossiping Jay: 1
  Hedge Witch: 2
  Sudden Spring: 1
  Kick the Nest: 1
  Fork in the Trail: 3
  Timber: 2
  Harvest Dance: 1
  Antler Crown: 2
