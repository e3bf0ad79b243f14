"""Runs notebooks from the top, each in a confined process of its own, and marks them."""

from bayesbook.batch.runner.jobs import CELL_TIMEOUT, Cell, Job, Result
from bayesbook.batch.runner.pool import Runner

__all__ = ["CELL_TIMEOUT", "Cell", "Job", "Result", "Runner"]
