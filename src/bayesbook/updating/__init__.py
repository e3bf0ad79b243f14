"""Bringing a student's notebooks up to a new release, around their work."""
