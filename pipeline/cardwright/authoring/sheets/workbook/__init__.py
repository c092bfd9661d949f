"""XLSX and ODS workbooks, read as the designer sees them."""
