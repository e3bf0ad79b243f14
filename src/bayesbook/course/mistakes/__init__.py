"""Misconceptions that several exercises share. Each is a wrong reference function."""
