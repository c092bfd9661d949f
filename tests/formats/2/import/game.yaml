format: 1
name: Bugs
