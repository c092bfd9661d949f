"""A spreadsheet, or a list of records, as tables of text."""
