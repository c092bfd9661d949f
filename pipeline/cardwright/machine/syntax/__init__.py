"""The parser: the text of a procedure or a formula, to a syntax tree."""
