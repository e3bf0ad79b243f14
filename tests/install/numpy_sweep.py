"""Work every exercise that can be worked without SciPy, pandas or matplotlib.

This text is run in the browser's kernel. `books` holds each week's worked code, by cell id.
"""

from contextlib import redirect_stdout
from io import StringIO

import bayesbook
from bayesbook import catalogue


def sweep(books):
    passed, wrong = set(), []
    for week, cells in books.items():
        names, unrun = {"display": print}, set()
        exec("import numpy as np; from bayesbook import Beta, Gamma, Normal, stats", names)
        for cell_id, source in cells.items():
            try:
                with redirect_stdout(StringIO()):
                    exec(source, names)
            except (ImportError, NameError):
                unrun.add(cell_id)
            if "def " in source and "stats." in source:  # it would fail only when it is called
                unrun.add(cell_id)
        for exercise in catalogue.week(week).exercises:
            if any(part.name in unrun for part in exercise.parts):
                continue
            try:
                verdicts = bayesbook.check(exercise.id, names).parts
            except ImportError:
                continue
            if not any(isinstance(each.fault, ImportError) for each in verdicts.values()):
                passed.add(exercise.id)
                wrong += [n for n, v in verdicts.items() if v.status not in ("correct", "noted")]
    return f"Swept {len(passed)}, wrong: {wrong}"
