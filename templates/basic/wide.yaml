# The automatic layout of a card that is wider than tall.
format: 1
extends: basic/card
size: [88, 63]
make_room: {between: [32, 35.5], up_to: 30, sideways: true}
elements:
  panel: {box: [3, 3, 82, 57]}
  picture: {box: [2.9, 17.5, 30.1, 42.6]}
  picture-large: {box: [2.9, 15, 82.2, 45.1]}
  band-high: null
  tags-high: null
  band: {when: null, box: [2.9, 12.5, 82.2, 5.1]}
  title: {box: [5, 3.8, 78, 8.4]}
  tags: {when: null, box: [5, 12.6, 78, 4.8]}
  words: {box: [35.2, 18.7, 47.6, 30.4]}
  words-alone: {box: [35.2, 18.7, 47.6, 39.8]}
  badge-1: {box: [35.9, 50.2, 11.6, 8.6]}
  stat-1: {box: [36.2, 50.4, 11, 8.2]}
  badge-2: {box: [48.0, 50.2, 11.6, 8.6]}
  stat-2: {box: [48.3, 50.4, 11, 8.2]}
  badge-3: {box: [60.1, 50.2, 11.6, 8.6]}
  stat-3: {box: [60.4, 50.4, 11, 8.2]}
  badge-4: {box: [72.2, 50.2, 11.6, 8.6]}
  stat-4: {box: [72.5, 50.4, 11, 8.2]}
