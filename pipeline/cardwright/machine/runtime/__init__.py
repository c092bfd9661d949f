"""The run time: the state of a match, and what generated code calls."""
