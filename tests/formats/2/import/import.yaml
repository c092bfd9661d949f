format: 1
locations:
  bugs.csv: bugs.csv
sources:
  bugs.csv:
    cards_in: columns
    columns:
      Name: name
      Nom: name@fr
