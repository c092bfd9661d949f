"""Fonts, and text set in lines."""
