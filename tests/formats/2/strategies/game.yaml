format: 1
name: Gems
kinds: {gem: {fields: {worth: integer}}}
