format: 1
name: Clans
version: "1.10"
language: de
symbols:
  gem: {icon: art/gem.svg, color: teal, scale: 1.1, number_color: white}
kinds:
  unit:
    template: unit
    emphasis: true
    placeholders: true
    fields:
      clan: text
      cost: integer
      marks: list
      art_focus: {type: text, optional: true}
