"""Cards' effect trees, to the same typed tree that the rules become."""
