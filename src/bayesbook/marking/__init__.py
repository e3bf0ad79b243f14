"""Exercises, answer kinds and verdicts. Pure: nothing here reads or writes."""
