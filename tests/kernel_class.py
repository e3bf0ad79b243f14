"""Notebooks as students save them from a real kernel, with cards, figures and mended mistakes."""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from bayesbook import catalogue
from tests import classroom
from tests.kernel import Kernel


def worked_in_kernels(pairs, kernels=2):
    """For each (first go, final copy) of a student, the final copy with its outputs.

    The first go is run beforehand in the same folder, so that the cards record its mistakes.
    """
    shares = [
        pairs[len(pairs) * n // kernels : len(pairs) * (n + 1) // kernels] for n in range(kernels)
    ]
    with ThreadPoolExecutor(kernels) as threads:
        return [student for share in threads.map(_in_one_kernel, shares) for student in share]


def mending(week, user, slips=0.3, left=0.04):
    """A first go with many slips, and a final copy with few."""
    first = classroom.student(week, f"{user}, at first", slips=slips, skips=0, signed=False)
    return first, classroom.student(week, user, slips=left, skips=0.02, signed=False)


def _in_one_kernel(pairs):
    lessons, done = {}, []
    with tempfile.TemporaryDirectory() as home, closing(Kernel(home)) as kernel:
        for first, final in pairs:
            # Earlier tries are kept in a folder, and in the kernel until another sheet is opened.
            other = next(week for week in catalogue.weeks() if week != final.week)
            kernel.outputs_of(f"import os; os.chdir({tempfile.mkdtemp(dir=home)!r})")
            kernel.outputs_of(f"import bayesbook; bayesbook.start({other!r})")
            _run_all(kernel, first, lessons)
            done.append(replace(final, notebook=_run_all(kernel, final, lessons)))
    return done


def _run_all(kernel, student, lessons):
    """A lesson's cells are the same for everyone, and slow, so each is run once."""
    book = json.loads(student.notebook)
    cells = [cell for cell in book["cells"] if cell["cell_type"] == "code"]
    for count, cell in enumerate(cells, 1):
        if "lesson" in cell["metadata"].get("tags", ()):
            place = student.week, cell["id"]
            if place not in lessons:
                lessons[place] = kernel.outputs_of(cell["source"])
            outputs = lessons[place]
        else:
            outputs = kernel.outputs_of(cell["source"])
        cell.update(outputs=outputs, execution_count=count)
    return classroom.saved(book)
