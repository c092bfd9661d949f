format: 1
name: Random
extends: miryiad
