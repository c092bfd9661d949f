"""The balance report: tables for the terminal, data for programs, and one HTML page."""
