- name: Penny
  kind: treasure
  cost: 0
  quantity: 46
  icon: circle-dot
  effects:
    - +1 Coin

- name: Shilling
  kind: treasure
  cost: 3
  quantity: 24
  icon: coins
  effects:
    - +2 Coins

- name: Guinea
  kind: treasure
  cost: 6
  quantity: 18
  icon: crown
  effects:
    - +3 Coins

- name: Cottage
  kind: victory
  cost: 2
  points: 1
  quantity: 24
  icon: house-chimney

- name: Orchard
  kind: victory
  cost: 5
  points: 3
  quantity: 12
  icon: apple-whole

- name: Lighthouse
  kind: victory
  cost: 8
  points: 6
  quantity: 12
  icon: tower-observation

- name: Debt
  kind: victory
  cost: 0
  points: -1
  quantity: 12
  icon: file-invoice
