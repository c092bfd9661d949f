"""The rules, by the rulebook's parts: setup, play (`spreads` and `actions`), resolution and the Epilogue."""
