"""Lays a card out: each sort of element in a template is drawn by one file here."""
