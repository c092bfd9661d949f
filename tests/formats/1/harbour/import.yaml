# How `cardwright import` reads each sheet. Change a line and import again.
# A column may be name, id, kind, quantity, art, icon, text, flavor, any field, or "-" to leave it out.
format: 1
sources:
  crew.csv:
    columns:
      Name: name
      Type: kind
      Qty: quantity
      Flag: flag
      Wage: wage
      Speed: speed
      Veteran: veteran
      Hired: hired
      Traits: traits
      Rules Text: text
