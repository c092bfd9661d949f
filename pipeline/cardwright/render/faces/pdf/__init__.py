"""Writes laid-out faces into a PDF."""
