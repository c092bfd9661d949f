# The automatic layout of a small rectangle.
format: 1
extends: basic/token
make_room: {between: [18, 26], up_to: 20.5}
elements:
  words: {box: [2.5, 23, 35, 14.5]}
