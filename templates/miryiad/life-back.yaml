format: 1
extends: miryiad/back
colors:
  field: "#7a2420"
elements:
  emblem: {icon: heart, box: [26.5, 39.4, 10, 10]}
