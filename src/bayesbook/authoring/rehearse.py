"""Running a master's lesson and worked solutions, as a student who gets everything right would."""

import io
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any

import matplotlib
import numpy as np
from scipy import stats

from bayesbook import course
from bayesbook.authoring.code_errors import explain
from bayesbook.authoring.masters import Master
from bayesbook.authoring.verify import describe
from bayesbook.marking.verdict import Status
from bayesbook.models import Beta, Gamma, Normal


def faults_in_rehearsal(master: Master) -> Iterator[str]:
    matplotlib.use("agg")
    np.random.seed(0)
    namespace: dict[str, Any] = {"np": np, "stats": stats, "display": print, "hint": print}
    namespace |= {"Beta": Beta, "Gamma": Gamma, "Normal": Normal}
    for passage in master.passages:
        if passage.role == "prose":
            continue
        problem = course.problem(passage.solves) if passage.solves else None
        source = "\n".join([*(problem.provided() if problem else []), passage.source])
        try:
            with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
                exec(source, namespace)
        except Exception as error:
            yield f"the cell that starts `{passage.source.splitlines()[0]}`: {explain(error)}"
            continue
        for name, verdict in problem.check(namespace).parts.items() if problem else ():
            if verdict.status not in (Status.CORRECT, Status.NOTED) or verdict.mistake:
                yield f"the worked solution for {name} is {describe(verdict)}"
