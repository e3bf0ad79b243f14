"""Turning what students type into values. Text is parsed, never run."""
