"""Checking data against models, with errors in a designer's words."""
