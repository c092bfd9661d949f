format: 1
name: Miryiad corners
extends: miryiad
terms:
  types: [deep sea]
