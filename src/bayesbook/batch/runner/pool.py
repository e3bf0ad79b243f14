"""Runs many notebooks side by side."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from bayesbook.batch.runner.jobs import CELL_TIMEOUT, Job, Result


class Runner:
    """A context manager. Entering it starts loading the libraries in the background.

    `jobs` notebooks run at once (by default, one per core). With `sandbox`, entering raises
    UserError on a system that cannot confine them. `private` names files and folders, such as the
    inputs and the output, that notebooks must not read wherever they lie.
    """

    def __init__(
        self,
        jobs: int | None = None,
        cell_timeout: float = CELL_TIMEOUT,
        sandbox: bool = True,
        private: Iterable[Path] = (),
    ) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        raise NotImplementedError

    def run(self, jobs: Iterable[Job]) -> Iterator[Result]:
        """One result per job, in order. Jobs are taken only a little ahead of the results."""
        raise NotImplementedError
