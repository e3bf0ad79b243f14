"""Planted leaks, and look-alikes that must pass."""

import json

import pytest

from bayesbook import catalogue, course
from bayesbook.authoring.leaks.guard import Guard
from bayesbook.authoring.masters import master_paths, read_master
from bayesbook.course.cases import BIKE, CLINIC
from bayesbook.locations import MASTERS
from tests import classroom

NOTEBOOK = f"notebooks/{catalogue.week('week08').file}"
MODEL = classroom.solutions("week08")["wider_words"].split('"""')[1]


@pytest.fixture(scope="module")
def masters():
    return [read_master(next(MASTERS.glob(f"{week}_*.md"))) for week in ("week08", "week15")]


@pytest.fixture
def leaks(masters):
    guard = Guard(masters)
    return lambda name, data: "\n".join(guard.leaks_in({name: data}))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("The posterior is Beta(7, 9).", "bikers_posterior"),
        ("stats.beta(a=7, b=9)", "bikers_posterior"),
        (r"$\text{Gamma}(23,\ 6)$", "clinic_posterior"),
        ("Gamma(shape=23.0,\n    rate=6)", "clinic_posterior"),
        ("You should get 0.4375.", "bikers_mean"),
        ("about .4375", "bikers_mean"),
        ("43.75% of them", "bikers_mean"),
        ("RATE = 3.8333333333333335", "clinic_mean"),
        ("roughly 3.833 an hour", "clinic_mean"),
        ("The clinic sees 3.83 an hour.", "clinic_mean"),
        ("The mean is 0.438.", "bikers_mean"),
        ("The answer is 3.83.", "clinic_mean"),
        ("so the mean is 23/6", "clinic_mean"),
        ("bikers_reason = 'c'", "bikers_reason"),
        ('check("bikers", {"bikers_closer_to": "raw rate"})', "bikers_closer_to"),
        ("`wider_which` is `'predictive'`", "wider_which"),
        ("simulate_steps = ['d', 'f', 'a']", "simulate_steps"),
        ("bikers_mean = 0.44", "bikers_mean"),
        ("clinic_mean=clinic_posterior.shape/clinic_posterior.rate", "clinic"),
        ("answer = Beta(2 + 5, 2 + (12 - 5))", "bikers"),
        ("stats.gamma(23, scale=1/6)", "clinic_posterior"),
        ("qgamma(0.5, rate = 6, shape = 23)", "clinic_posterior"),
        ("Beta(2+5, 2+7)", "bikers_posterior"),
        ("Beta (7, 9)", "bikers_posterior"),
        (r"\mathrm{Be}\left(\alpha=7,\, \beta=9\right)", "bikers_posterior"),
        ("bikers_mean=(2+5)/(4+12)", "bikers_mean"),
        ("check(bikers_mean=(2+5)/(4+12))", "bikers_mean"),
        ('bikers_reason: str = "c"', "bikers_reason"),
        ('simulate_steps: list[str] = ("d", "f", "a")', "simulate_steps"),
        ("4.375e-1", "bikers_mean"),
        (r"4.375 \times 10^{-1}", "bikers_mean"),
        (r"$43.75\%$", "bikers_mean"),
        (r"the mean is $\frac{7}{16}$", "bikers_mean"),
        (r"$\frac{7}{16}$", "bikers_mean"),
        (MODEL, "wider_words"),
        ('"' + MODEL.upper().replace(" ", '"\n# "', 6).replace(",", ""), "wider_words"),
    ],
)
@pytest.mark.parametrize("name", ["README.md", "src/bayesbook/models/families.py"])
def test_an_answer_in_any_file_is_found(leaks, name, text, named):
    assert named in leaks(name, f"Some text.\n{text}\n".encode())


@pytest.mark.parametrize(
    "text",
    [
        f"{BIKE.posterior} has mean {BIKE.posterior.mean():.4f}; {CLINIC.posterior} follows.",
        "The interval is {:.4f} to {:.4f}.".format(*BIKE.posterior.interval(0.9)),
        "It took 0.438 s, then 3.83 s, on 7 of 9 runs.",
        "0.4376, 10.4375, 0.43751, 43.75, Beta(7, 90), Beta(9, 7), Gamma(7, 9)",
        'bikers_mean = ...\nbikers_mean = 0.25\nbikers_reason = "a"\nbikers_mean = 7 / (7 + 90)',
        course.problem("credible").prompt,
        course.problem("wider").prompt,
    ],
)
def test_look_alikes_pass(leaks, text):
    assert leaks("docs/guide.md", text.encode()) == ""


@pytest.mark.parametrize(
    "name",
    [
        "solutions_private/week08_midterm_synthesis.md",
        "tests/data/answers.jsonl",
        "notes.txt",
        "notebooks/week08_worked.ipynb",
        "notebooks/.ipynb_checkpoints/week08_midterm_synthesis-checkpoint.ipynb",
        "autograder/week08/key.txt",
        "src/bayesbook/answers.csv",
        "src/bayesbook/course/exercises/week08_midterm_synthesis/bikers.py.orig",
        "bayesbook/tests/test_bikers.py",
        "bayesbook/shipped/solutions_private/week08.md",
        "docs/../notes.md",
    ],
)
def test_a_stray_file_is_refused_whatever_it_holds(leaks, name):
    assert "stray file" in leaks(name, b"")


@pytest.mark.parametrize("data", [b"\xff\xfe", "0.4375".encode("utf-16-le"), b"{", b"[]", b"{}"])
def test_what_cannot_be_read_is_not_cleared(leaks, data):
    assert "cannot be cleared" in leaks(NOTEBOOK, data)


def test_a_notebook_holds_no_output_and_no_answer_right_or_wrong(leaks):
    assert leaks(NOTEBOOK, classroom.saved(classroom.notebook("week08"))) == ""
    assert "saved output" in leaks(NOTEBOOK, classroom.saved(classroom.notebook("week08", {}, 9)))
    answered = classroom.notebook("week08", {"bikers_mean": "bikers_mean = f(1)"})
    assert "answers an exercise" in leaks(NOTEBOOK, classroom.saved(answered))


def test_a_notebooks_metadata_is_searched(leaks):
    book = classroom.notebook("week08")
    book["metadata"]["note"] = "Beta(7, 9)"
    book["cells"][0]["metadata"]["note"] = MODEL
    found = leaks(NOTEBOOK, json.dumps(book).encode())
    assert "bikers_posterior" in found and "wider_words" in found


def test_every_worked_solution_in_the_course_would_be_found():
    masters = list(map(read_master, master_paths()))
    guard = Guard(masters)
    for exercise, solution in {e: s for m in masters for e, s in m.solutions.items()}.items():
        assert exercise in "".join(guard.leaks_in({"docs/guide.md": solution.encode()}))
