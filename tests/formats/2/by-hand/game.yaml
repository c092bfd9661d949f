format: 1
name: Fair
kinds:
  act: {size: poker, fields: {skill: {type: integer}}}
  story: {size: poker}
