"""Verdicts as text, HTML and pictures."""
