"""A designer's own JSON Schemas for cards."""
