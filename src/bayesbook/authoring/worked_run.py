"""Running a master's lesson and worked solutions, as a student who gets everything right would."""

import io
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout

import matplotlib
import numpy as np

from bayesbook import course
from bayesbook.authoring.code_errors import explain
from bayesbook.authoring.generate import entry_of
from bayesbook.authoring.masters import Master
from bayesbook.authoring.verify import describe
from bayesbook.catalogue import Sheet
from bayesbook.marking.verdict import Status
from bayesbook.notebook.marker import Marker
from bayesbook.notebook.running import run_cell
from bayesbook.notebook.session import Place, Session


def faults_in_worked_run(master: Master) -> Iterator[str]:
    matplotlib.use("agg")
    np.random.seed(0)
    entries = tuple(entry_of(problem.exercise) for problem in master.problems)
    sheet = Sheet(master.name, master.title, master.notebook_file, entries)
    session = Session(Marker(sheet), {"display": print})
    # A lesson may ask for a hint before the build has written the catalogue that hints read.
    session.namespace.update(session.own_names.values, hint=print)
    for cell in master.passages:
        if cell.role == "prose":
            continue
        provided = course.problem(cell.solves).provided() if cell.solves else []
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            error = run_cell(session, "\n".join([*provided, cell.source]), Place()).error
        if isinstance(error, KeyboardInterrupt):
            raise error
        if error:
            yield f"the cell that starts `{cell.source.splitlines()[0]}`: {explain(error)}"
            continue
        for name, verdict in session.mark(cell.solves).parts.items() if cell.solves else ():
            if verdict.status not in (Status.CORRECT, Status.NOTED) or verdict.mistake:
                yield f"the worked solution for {name} is {describe(verdict)}"
