"""Pieces imposed on pages, with the marks that are needed to cut them out."""
