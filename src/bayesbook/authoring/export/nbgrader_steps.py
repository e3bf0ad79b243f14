"""The names that an exported course's `nbgrader_config.py` gives for our two steps."""

from bayesbook.adapters.nbgrader_steps import ExecuteAndSettle, RestoreMarks

__all__ = ["ExecuteAndSettle", "RestoreMarks"]
