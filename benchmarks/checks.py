"""What checks cost in a notebook, against importing the libraries and against stock otter."""

import io
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import otter
from jupyter_client.manager import start_new_kernel

from bayesbook import catalogue, course, start
from bayesbook.authoring.verify import right_answers
from bayesbook.render.notebooks import opening_cells
from bayesbook.render.pictures import pictures_for
from benchmarks.timing import hold_to_targets, seconds

IMPORTS = ["import otter, scipy.stats, matplotlib.pyplot"]
FIRST_VERDICT = [
    opening_cells("week08", "", [course.problem("bikers")])[1]["source"],
    "bikers_posterior = Beta(7, 14)",
    'grader.check("bikers")',
]
ONE_ASSERT = """
from otter.test_files import test_case
OK_FORMAT = False
name = "one"

@test_case()
def test_x(x):
    assert x == 1
"""


def in_a_new_kernel(cells):
    manager, client = start_new_kernel(stderr=subprocess.DEVNULL)
    started = time.perf_counter()
    for cell in cells:
        reply = client.execute_interactive(cell, output_hook=lambda message: None)
        assert reply["content"]["status"] == "ok"
    elapsed = time.perf_counter() - started
    client.stop_channels()
    manager.shutdown_kernel(now=True)
    return elapsed


def stock_otter_check():
    Path("one.py").write_text(ONE_ASSERT, encoding="utf-8")
    grader = otter.Notebook(tests_dir=".")
    return seconds(lambda: grader.check("one", {"x": 1})._repr_html_(), repeats=200)


def ordinary_plot():
    figure, axes = plt.subplots()
    axes.plot(np.linspace(0, 1, 200) ** 2)
    figure.savefig(io.BytesIO(), format="png")
    plt.close(figure)


def answer_sets(problem):
    """Everything right, then each part wrong in a way that tries every known mistake."""
    right = right_answers(problem)
    yield right
    for name, answer in right.items():
        if isinstance(answer, float | np.ndarray):
            yield right | {name: answer * 0.77}


def course_checks():
    """For each exercise, its slowest warm check without pictures, and its pictures."""
    for exercise in course.all_exercises().values():
        grader, _, _ = start(catalogue.first_week_of(exercise.id).name)
        problem, costs = course.problem(exercise.id), []
        for answers in answer_sets(problem):
            feedback = problem.check(answers)
            drawing = seconds(lambda p=problem, f=feedback: pictures_for(p, f), 5)
            card = seconds(
                lambda g=grader, a=answers, e=exercise: g.check(e.id, a)._repr_html_(), 5
            )
            costs.append((card - drawing, drawing))
        yield exercise, *map(max, zip(*costs, strict=True))


def main():
    plt.switch_backend("agg")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        cold = [(in_a_new_kernel(IMPORTS), in_a_new_kernel(FIRST_VERDICT)) for _ in range(3)]
        imports, first = map(min, zip(*cold, strict=True))
        stock, plot, rows = stock_otter_check(), seconds(ordinary_plot), list(course_checks())
    for kind in sorted({part.kind.name for exercise, *_ in rows for part in exercise.parts}):
        costs = [cost for e, cost, _ in rows if any(part.kind.name == kind for part in e.parts)]
        print(f"warm, with a {kind}: {1000 * statistics.median(costs):.1f} ms")
    slowest = max(rows, key=lambda row: row[1])
    results = [
        ("first verdict, against the imports", first, imports, 0.7),
        ("median warm check, against otter's", statistics.median(r[1] for r in rows), stock, 10),
        (f"slowest warm check ({slowest[0].id})", slowest[1], stock, 10),
        ("slowest pictures, against one plot", max(row[2] for row in rows), plot, 1),
    ]
    hold_to_targets(
        (f"{label} ({1000 * ours:.1f} ms / {1000 * theirs:.2f} ms)", ours / theirs, limit)
        for label, ours, theirs, limit in results
    )


if __name__ == "__main__":
    main()
