# The automatic layout of a card that is wider than tall.
format: 1
extends: basic/card
size: [88, 63]
make_room: {between: [30, 37], up_to: 30, sideways: true}
elements:
  panel: {box: [3, 3, 82, 57]}
  picture: {when: stat_1, box: [2.9, 17.5, 30.1, 32]}
  band: {box: [2.9, 12.5, 82.2, 5.1]}
  title: {box: [5, 3.8, 78, 8.4]}
  tags: {box: [5, 12.6, 78, 4.8]}
  words: {box: [35.2, 18.7, 47.6, 30.4]}
  words-alone: {box: [35.2, 18.7, 47.6, 39.8]}
  picture-alone: {image: "{art}", unless: stat_1, box: [2.9, 17.5, 30.1, 42.5], color: picture, below: band}
  badge-1: {box: [4.2, 50.4, 18.6, 8.6]}
  stat-1: {box: [5, 50.6, 17, 8.2]}
  badge-2: {box: [24.5, 50.4, 18.6, 8.6]}
  stat-2: {box: [25.3, 50.6, 17, 8.2]}
  badge-3: {box: [44.9, 50.4, 18.6, 8.6]}
  stat-3: {box: [45.7, 50.6, 17, 8.2]}
  badge-4: {box: [65.2, 50.4, 18.6, 8.6]}
  stat-4: {box: [66, 50.6, 17, 8.2]}
