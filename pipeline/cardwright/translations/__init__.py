"""Editions in other languages. The source language is the one that is checked and played.

`edition.translated` gives a game that prints in a language, `update.merged` the new text of a language's PO file, and
`checks.check_translations` the faults in them all. `content.game.languages` finds the files.
"""
