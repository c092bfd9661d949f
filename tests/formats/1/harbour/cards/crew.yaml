
- id: cook
  name: Cook
  kind: crew
  quantity: 3
  flag: red
  wage: 1
  speed: 1.5
  veteran: false
  hired: "2024-02-01"
  traits: [loud, slow]

- id: gunner
  name: Gunner
  kind: crew
  quantity: 2
  flag: blue
  wage: X
  speed: 2
  veteran: true
  hired: "2024-03-09"
  traits: [bold, slow]
  text: Fire once a turn.
