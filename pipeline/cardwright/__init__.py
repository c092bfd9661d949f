"""Cards written in YAML, checked, played and printed."""
