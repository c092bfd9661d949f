"""The one-page player aid."""
