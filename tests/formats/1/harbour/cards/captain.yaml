
- id: ada
  name: Ada
  kind: captain
  quantity: 1
  flag: red
  wage: 8
  veteran: true
  hired: "2024-01-31"
  traits: [bold, loud]
  text: Your crew sail first.
