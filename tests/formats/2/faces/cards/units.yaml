- name: Wächter
  kind: unit
  clan: Wolf
  cost: 3
  marks: [dot, half]
  art: art/wolf.svg
  art_focus: 30% 20%
  text: <b>{name}</b> kostet "{cost}" [gem].
