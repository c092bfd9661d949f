"""What cards do: a typed tree of entries and steps, which is run, worded and read from words."""
