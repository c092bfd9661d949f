format: 1
name: Night Express
language: en
notice: These cards are invented.

kinds:
  passenger:
    template: passenger
    back: back
    fields:
      rank: {type: integer, min: 1}

components:
  rules:
    - {id: pack-size, count: 16}
