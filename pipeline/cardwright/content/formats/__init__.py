"""Text, YAML and PO files, read and written with the line that each value stands on."""
