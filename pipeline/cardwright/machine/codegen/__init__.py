"""The code generator: the typed tree, to Python. No text of a designer's is ever part of the code."""
