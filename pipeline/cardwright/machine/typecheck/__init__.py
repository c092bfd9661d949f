"""The type checker: syntax trees, to the typed tree of `ir`."""
