"""Colours and outlines."""
