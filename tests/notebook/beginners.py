"""Week 8 as careless beginners leave it, and running it as JupyterLab would."""

import json
import re
from copy import deepcopy
from random import Random

from bayesbook import course
from tests import classroom

TYPED = {
    "bikers_posterior": [
        *("Beta(7, 9)", "Beta(2 + 5, 2 + 7)", "beta(7,9)", "Beta(7, 14)", "(7, 9)", "Beta(7 9)"),
        *("Beta = (7, 9)", "Beta(shape1=7, shape2=9)", "Beta(top, 9)", "stats.beta(7, 9)", "7"),
    ],
    "bikers_mean": [
        *("7/16", "43.75%", "7 out of 16", "5/12", "0,44", "0.4", "top / 4^2", "7/21", "1/0"),
        *("bikers_posterior.mean()", "mean(bikers_posterior)", "0.44 or 0.42", "7/(16", "half()"),
        *("qbeta(0.5, 7, 9)", "round(top / 16, 3)", "np.mean([0.4, 0.475])"),
    ],
    "clinic_posterior": [
        "Gamma(23, 6)",
        "gamma(23, 5)",
        "Gamma(top + 16, 6)",
        "stats.gamma(23, 6)",
    ],
    "clinic_mean": ["23/6", "3.83 per hour", "4.6", "clinic_posterior.mean()", "about 3.8"],
    "simulate_draws": [
        *("rbeta(10000, 10, 18)", "Beta(10, 18).rvs(10000, random_state=1)"),
        *("np.random.default_rng(2).beta(18, 10, 10000)", "rbeta(10, 10, 18)"),
    ],
    "simulate_interval": [
        *("quantile(simulate_draws, c(0.05, 0.95))", "0.217 to 0.509", "(0.1, 0.9)"),
        *("np.quantile(simulate_draws, [0.025, 0.975])", "0.217 - 0.509"),
    ],
}
WORDS = ['r""" The data win. """', "it's the data", '"they said "yes""', "“not sure”"]
PLACINGS = [
    *["{name} = {typed}"] * 8,
    *("{name} <- {typed}", "{name}: {typed}", "{name} == {typed}", "{name} = ... {typed}"),
    *("{stub}\n{typed}", "{stub} {typed}", "{typed}", "print({typed})", "# {name} = {typed}"),
    *("{name} = {typed}\nprint(oops)", "oops\n{name} = {typed}", "{name} = {typed}\n{stub}"),
    *("top <- 7\n{name} = {typed}", "{name} = {typed}\nprint({name}", "%time {name} = {typed}"),
    *("# practice() later\n {name} = {typed}", "{stub}", "{name}x = {typed}"),
]
SCRATCH = [
    *("top = 7", "top <- 5", "1 / 0", "Beta = 3", "grader = 1", "hint('bikers')", "12 - 5"),
    *("def half():\n    return top / 16", "grader.progress()", "bikers_mean == 0.4375", "sum = 3"),
    *("bikers_mean = 7/16", "clinic_mean <- 1", "x <- c(1, 2)^2", "this is hard", "%precision 3"),
    *("print(grader.check('bikers').score)", "%%practice bikers seed=3\npractice_mean = 0.5"),
    "import asyncio\nawait asyncio.sleep(0)",
]


def careless(seed, week="week08"):
    rng, book = Random(seed), classroom.notebook(week)
    kinds = {p.name: k for e in course.all_exercises() for p, k in _kinds(book, e)}
    cells = []
    for cell in book["cells"]:
        source = "".join(cell["source"])
        if "lesson" in cell["metadata"].get("tags", ()):
            continue
        if cell["id"] in kinds:
            placing = rng.choice(PLACINGS)
            typed = _typed(rng, cell["id"], kinds[cell["id"]])
            source = placing.format(name=cell["id"], stub=source, typed=typed) if typed else source
        cells.append(cell | {"source": source})
        if cell["id"] == "set-up":
            cells.append(_scratch("top = 7\nset.seed(1)", "start"))
        elif cell["cell_type"] == "code" and cell["id"] != "check-all" and rng.random() < 0.2:
            cells.append(_scratch(rng.choice(SCRATCH), len(cells)))
    return book | {"cells": cells}


def edited(book, classmate, seed):
    """With cells changed to a classmate's, or cleared, after their last run."""
    rng, book = Random(seed), deepcopy(book)
    theirs = {cell["id"]: cell["source"] for cell in classmate["cells"]}
    for cell in (cell for cell in book["cells"] if cell["cell_type"] == "code"):
        if rng.random() < 0.2:
            cell["source"] = theirs.get(cell["id"]) or rng.choice(SCRATCH)
        if rng.random() < 0.3:
            cell["outputs"] = []
    return book


def _kinds(book, exercise):
    is_set = any(cell["id"] == f"check-{exercise}" for cell in book["cells"])
    return course.problem(exercise).kinds.items() if is_set else ()


def _typed(rng, name, kind):
    if kind.name == "words":
        return rng.choice(WORDS)
    if not hasattr(kind, "menus"):
        return rng.choice(TYPED.get(name, ["", "0.5"]))
    count = {"choice": rng.choice([1, 1, 1, 2]), "sentence": len(kind.menus)}.get(kind.name, 3)
    letters = [rng.choice(list(kind.menus[n % len(kind.menus)].by_label)) for n in range(count)]
    quoted = list(map(json.dumps, letters))
    return rng.choice(
        [", ".join(letters), " and ".join(quoted), f"c({', '.join(quoted)})", *quoted]
    )


def _scratch(source, number):
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    return blank | {"id": f"scratch-{number}", "source": source}


def shown_by(cell):
    """Each part's status and mistake, as the card or summary under a cell records them."""
    page = "".join(each.get("data", {}).get("text/html", "") for each in cell["outputs"])
    pairs = re.findall(r'"(\w+)":\{"status":"([\w-]+)","mistake":"(\w*)"', page)
    return {name: (status, mistake) for name, status, mistake in pairs}
