"""Files to a typed, immutable Game."""
