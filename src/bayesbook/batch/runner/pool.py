"""Runs many notebooks side by side."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import count, zip_longest
from pathlib import Path
from queue import SimpleQueue
from typing import Self

from bayesbook.batch.runner import sandbox as confinement
from bayesbook.batch.runner.launchers import Forking, Launcher, Spawning
from bayesbook.batch.runner.lessons import lesson_for, own_opening
from bayesbook.batch.runner.limits import CELL_TIMEOUT
from bayesbook.batch.runner.protocol import Lesson
from bayesbook.batch.runner.scratch import scratch_folder
from bayesbook.batch.runner.supervisor import Company, Supervisor
from bayesbook.errors import UserError
from bayesbook.notebook.saved import Job, Result
from bayesbook.processes import cores

NO_CONFINEMENT = (
    "This system cannot confine students' code, which needs 64-bit Linux with Landlock. "
    "Use WSL or a Linux hub, or add --no-sandbox to run the notebooks with all of your own "
    "access, as otter and nbgrader do."
)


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
        self._jobs = jobs or cores()
        # Notebooks that share a core run slower, and that must not change a verdict.
        self._cell_timeout = cell_timeout * max(1, self._jobs / cores())
        self._sandbox = sandbox
        self._private = tuple(private)

    def __enter__(self) -> Self:
        if self._sandbox and not confinement.available():
            raise UserError(NO_CONFINEMENT)
        with ExitStack() as stack:
            folder = stack.enter_context(scratch_folder())
            self._launcher: Launcher = (
                Forking(folder, self._private) if self._sandbox else Spawning(folder)
            )
            self._idle: SimpleQueue[Supervisor] = SimpleQueue()
            for _ in range(self._jobs):
                self._idle.put(supervisor := Supervisor(self._launcher, self._cell_timeout))
                stack.callback(supervisor.dismiss)
            self._threads = ThreadPoolExecutor(self._jobs)
            stack.callback(self._threads.shutdown, cancel_futures=True)
            stack.callback(self._launcher.close)
            self._clean_up = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._clean_up.close()

    def expect(self, job: Job) -> None:
        """Begins this notebook's lesson, which a core can get on with while others are read."""
        self._launcher.prepare(lesson_for(job))

    def run(self, jobs: Iterable[Job]) -> Iterator[Result]:
        """One result per job, in order. A slow notebook holds up only its own core."""
        waiting: dict[Lesson, dict[int, Job]] = defaultdict(dict)
        for at, job in enumerate(jobs):
            waiting[lesson_for(job)][at] = job
        results: dict[int, Future[Result]] = {}
        for lesson, following in zip_longest(waiting, list(waiting)[1:]):
            if following:
                self._threads.submit(self._launcher.prepare, following)
            may_share = len(waiting[lesson]) > self._jobs
            own = {
                at: self._threads.submit(self._run_one, waiting[lesson][at], company, may_share)
                for at, company in self._companies(lesson, waiting[lesson])
            }
            if following:
                _once_done(list(own.values()), partial(self._launcher.release, lesson))
            results |= own
        return (results.pop(at).result() for at in range(len(results)))

    def _companies(self, lesson: Lesson, jobs: dict[int, Job]) -> list[tuple[int, Company]]:
        """Copies of another edition are kept together, since their opening too can be shared."""
        openings = {at: own_opening(job, lesson) for at, job in jobs.items()}
        uses = Counter(openings.values())
        shared = {at: own if uses[own] > self._jobs else () for at, own in openings.items()}
        return [(at, Company(lesson, shared[at])) for at in sorted(shared, key=shared.__getitem__)]

    def _run_one(self, job: Job, company: Company, may_share: bool) -> Result:
        supervisor = self._idle.get()
        try:
            return supervisor.run(job, company, may_share)
        finally:
            self._idle.put(supervisor)


def _once_done(futures: list[Future[Result]], action: Callable[[], None]) -> None:
    done, last = count(1), len(futures)
    for future in futures:
        future.add_done_callback(lambda _: action() if next(done) == last else None)
