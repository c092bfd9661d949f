# The automatic layout of an upright card. It names no field, and so suits any kind.
format: 1
size: [63, 88]
make_room: {between: [40, 66], up_to: 37}

colors:
  frame: {by: kind}
  own: {by: id}
  picture: {by: tags, default: own}
  paper: "#fbf8f1"
  ink: "#211e26"

elements:
  ground: {gradient: [frame + 10% black, frame + 55% black]}
  panel: {gradient: [paper, paper + 7% frame], box: [3, 3, 57, 82], radius: 2}
  picture: {when: &has-words [rules, text, other_fields, flavor], image: "{art}", box: [2.9, 13.5, 57.2, 37], color: picture}
  picture-large: {unless: *has-words, image: "{art}", box: [2.9, 16, 57.2, 69.1], radius: 2, color: picture}
  band: &band {when: *has-words, shape: rectangle, box: [2.9, 50.4, 57.2, 5.1], fill: frame + 25% black}
  band-high: {<<: *band, when: null, unless: *has-words, box: [2.9, 13.5, 57.2, 5.1]}
  title:
    text: "{name}"
    box: [5, 4.1, 53, 8.9]
    font: serif
    bold: true
    size: 13
    min_size: 5
    line_height: 1.1
    color: frame + 55% black
    align: center
    valign: middle
  tags: &tags
    when: *has-words
    text:
      - {text: "**{kind_label}** · {tags}", when: &both {kind_label: {}, tags: {}}}
      - {text: "**{kind_label}**{tags}", unless: *both}
      - {text: "**{game}**", unless: [kind_label, tags]}
    separator: " · "
    box: [5, 50.6, 53, 4.8]
    size: 7
    min_size: 4
    line_height: 1.05
    bold: true
    caps: true
    spacing: 0.05
    color: white
    accent: frame + 70% white
    align: center
    valign: middle
  tags-high: {<<: *tags, when: null, unless: *has-words, box: [5, 13.7, 53, 4.8]}
  words: &words
    when: stat_1
    box: [5.2, 56.7, 52.6, 17.5]
    size: 9.5
    line_height: 1.12
    color: ink
    accent: frame + 20% black
    valign: middle
    text:
      - "{rules|reminders}"
      - "{text|reminders}"
      - "{other_fields}"
      - {text: "{flavor}", italic: true, scale: 0.9, color: ink + 28% paper}
  words-alone: {<<: *words, when: null, unless: stat_1, box: [5.2, 56.7, 52.6, 26.8]}

  badge-1: &badge {when: stat_1, box: [4.2, 74.8, 13, 9], radius: 1.4, gradient: [frame, frame + 45% black], stroke: paper}
  stat-1: &stat
    box: [4.7, 75.1, 12, 8.4]
    size: 12.5
    min_size: 4
    line_height: 1
    gap: 0.04
    bold: true
    color: white
    align: center
    valign: middle
    text: [{text: "{stat_1}", font: serif}, &label {text: "{stat_1_label}", scale: 0.4, caps: true}]
  badge-2: {<<: *badge, when: stat_2, box: [18.07, 74.8, 13, 9]}
  stat-2:
    <<: *stat
    box: [18.57, 75.1, 12, 8.4]
    text: [{text: "{stat_2}", font: serif}, {<<: *label, text: "{stat_2_label}"}]
  badge-3: {<<: *badge, when: stat_3, box: [31.93, 74.8, 13, 9]}
  stat-3:
    <<: *stat
    box: [32.43, 75.1, 12, 8.4]
    text: [{text: "{stat_3}", font: serif}, {<<: *label, text: "{stat_3_label}"}]
  badge-4: {<<: *badge, when: stat_4, box: [45.8, 74.8, 13, 9]}
  stat-4:
    <<: *stat
    box: [46.3, 75.1, 12, 8.4]
    text: [{text: "{stat_4}", font: serif}, {<<: *label, text: "{stat_4_label}"}]
