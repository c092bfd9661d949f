format: 1
name: Eighty lines
extends: miryiad
