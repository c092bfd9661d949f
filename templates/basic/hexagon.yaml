# The automatic layout of a hexagon. Its words stay in the safe zone whether it stands on a point or on a side.
format: 1
extends: basic/token
make_room: {between: [18, 26], up_to: 11.5}
elements:
  picture: {box: [0, 0, 40, 19]}
  line: {box: [0, 18.8, 40, 0.4]}
  words: {box: [8, 20, 24, 11.6]}
