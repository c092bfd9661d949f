format: 1
name: Harbour
kinds:
  captain:
    fields:
      flag: {type: text}
      wage: {type: integer, also: [X]}
      veteran: {type: boolean}
      hired: {type: date}
      traits: {type: list}
  crew:
    house_rules: house-rules/crew.yaml
    size: poker
    fields:
      flag: {type: text}
      wage: {type: integer, also: [X]}
      speed: {type: number}
      veteran: {type: boolean}
      hired: {type: date}
      traits: {type: list}
  buoy:
    size: [30, 30]
    shape: circle
    fields:
      side: {type: choice, of: [port, starboard]}
      next: {type: references, of: [buoy], optional: true}
deck:
  sections: {captain: [captain], crew: [crew]}
  rules:
    - {id: one-captain, in: captain, count: 1}
    - {id: copies, copies: 3, hint: Hire someone else.}
    - {id: wages, in: crew, sum: {field: wage, max: {field: wage, in: captain}}}
    - {id: flags, distinct: {field: flag, max: 2}, unless: {where: {traits: {all: [loud, slow, bold]}}}}
    - {id: no-rivals, exclusive: [{flag: red}, {flag: green}]}
    - {id: quick, in: crew, require: {speed: {min: 1}}, repeated: {max: 2}, if: {in: captain, where: {name: Ada}}}
components:
  rules:
    - {id: buoys, where: {kind: buoy}, each: side, count: 1}
    - {id: channel, where: {kind: buoy}, connected: next}
