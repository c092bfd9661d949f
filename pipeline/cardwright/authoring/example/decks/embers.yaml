# yaml-language-server: $schema=../schemas/deck.schema.json
# A legal deck. Add Millpond Otter or a fourth Wildfire, and run `cardwright check`.
name: Embers
main:
  Cinder Drake: 2
  Thicket Crow: 3
  Wildfire: 3
  Second Thoughts: 1
