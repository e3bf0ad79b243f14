"""Runs notebooks from the top, in confined processes, and marks them."""

from bayesbook.batch.runner.limits import CELL_TIMEOUT
from bayesbook.batch.runner.pool import Runner
from bayesbook.notebook.saved import Cell, Job, Result

__all__ = ["CELL_TIMEOUT", "Cell", "Job", "Result", "Runner"]
