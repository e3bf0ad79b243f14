"""Reference mathematics on NumPy and SciPy."""
