import nbformat
import pytest

from bayesbook import catalogue, locations
from bayesbook.authoring.generate import public_files
from bayesbook.authoring.masters import read_master
from bayesbook.authoring.verify import faults_in
from bayesbook.authoring.worked_run import faults_in_worked_run
from bayesbook.course import registry, topics
from bayesbook.errors import UserError
from bayesbook.marking.declare import Choice, Exercise, Move, Number, Option, misconception

SOLUTION = "clinic_posterior = Gamma(17 + 6, 5 + 1)\nclinic_mean = 23 / 6"


@pytest.fixture
def master(tmp_path):
    def read(body):
        path = tmp_path / "week20_trial.md"
        path.write_text(f"# Week 20: Trial\n\n{body}\n", encoding="utf-8")
        return read_master(path)

    return read


@pytest.fixture
def doubling(monkeypatch):
    exercise = Exercise("twice", "Twice", "Take {n}.", topic=topics.BELIEF, move=Move.PRIOR)
    exercise.given = {"n": 2}
    monkeypatch.setattr(registry, "all_exercises", lambda: {"twice": exercise})
    return exercise


@misconception
def squared(n):
    """Is this a square?"""
    return n * n


def twice_value(n):
    """Double it."""
    return 2 * n


@pytest.mark.parametrize("sheet", catalogue.weeks().values(), ids=lambda sheet: sheet.name)
def test_public_notebooks_are_valid_and_say_that_they_are_ungraded(sheet):
    notebook = nbformat.read(locations.NOTEBOOKS / sheet.file, as_version=4)
    nbformat.validate(notebook)
    assert "ungraded" in notebook.cells[0].source
    assert "Blackboard" in notebook.cells[0].source
    assert not any(cell.get("outputs") for cell in notebook.cells)


def test_a_solution_is_replaced_by_generated_cells(master):
    files = public_files(master(f"```{{code-cell}}\n:solves: clinic\n{SOLUTION}\n```"), {})
    notebook = files["notebooks/week20_trial.ipynb"]
    assert "clinic_mean = ..." in notebook
    assert "23 / 6" not in "".join(files.values())


@pytest.mark.parametrize(
    "opening",
    [
        "```{code-cell}",
        "```{code-cell}\n:solve: clinic",
        "```{code-cell}\n:tags: [lesson]",
        "```{code-cell}\n:tags: [lesson]\n:solves: clinic",
        "```{code-cel}\n:solves: clinic",
        "```python",
    ],
)
def test_a_mislabelled_solution_fails_the_build(master, opening):
    with pytest.raises(UserError, match="week20_trial"):
        master(f"{opening}\n{SOLUTION}\n```")


def test_figures_in_a_lesson_are_computed(master):
    assert master("About {{ BIKE.posterior.mean() }}.").passages[0].source == "About 0.357."


def test_a_wrong_worked_solution_fails_the_build(master):
    wrong = master(f"```{{code-cell}}\n:solves: clinic\n{SOLUTION} + 1\n```")
    assert "clinic_mean is incorrect" in "".join(faults_in_worked_run(wrong))


def test_an_undeclared_coincidence_fails_the_build(doubling):
    doubling.asks(Number(), traps=[squared], hints=["Add.", "Add again."])(twice_value)
    assert 'coincide=[{"right", "squared"}]' in "".join(faults_in(doubling, variants=0))


def test_a_declared_coincidence_passes(doubling):
    lucky = [{"right", "squared"}]
    doubling.asks(Number(), traps=[squared], coincide=lucky, hints=["Add.", "Again."])(twice_value)
    assert list(faults_in(doubling, variants=0)) == []


def test_an_answer_in_a_hint_fails_the_build(doubling):
    doubling.asks(Number(), hints=["Add.", "It is 4."])(twice_value)
    assert "gives away twice_value" in "".join(faults_in(doubling, variants=0))


def test_an_unexplained_wrong_option_fails_the_build(doubling):
    @doubling.asks(Choice(Option("even", "Even"), Option("odd", "Odd")), hints=["One.", "Two."])
    def twice_parity():
        """Even or odd?"""
        return "even"

    assert "odd needs a why_not" in "".join(faults_in(doubling, variants=0))


@pytest.mark.parametrize(
    ("field", "value", "advice"),
    [
        ("id", "two words", "make it one word"),
        ("topic", "belief", "course/topics.py"),
        ("move", "prior", "Move.PRIOR"),
        ("vary", {"m": range(3, 9)}, "'m', which is not in `given`"),
        ("vary", {"n": 7}, "a list, a range or a function"),
        ("story", "Take {m}.", "asks for 'm'"),
    ],
)
def test_a_slip_in_an_exercises_heading_is_named(doubling, field, value, advice):
    doubling.asks(Number(), hints=["Add.", "Add again."])(twice_value)
    assert list(faults_in(doubling, variants=0)) == []
    setattr(doubling, field, value)
    registry._problem.cache_clear()  # Each build starts with no text filled in.
    [fault] = faults_in(doubling, variants=0)
    assert advice in fault


def twice_forgotten(n):
    """Double it."""


def twice_unprompted(n):
    return 2 * n


@pytest.mark.parametrize(
    ("reference", "slip", "advice"),
    [
        (twice_value, {"kind": Number}, "as in Number()"),
        (twice_value, {"kind": Choice(Option("even", "Even"))}, "an option's tag: even"),
        (twice_value, {"hints": "Add them."}, "a list of two or three hints"),
        (twice_value, {"hints": ["Add.", "It is {value}."]}, "cannot see an answer"),
        (twice_value, {"traps": [squared.function]}, "@misconception or @advice above squared"),
        (twice_value, {"traps": [misconception(twice_unprompted)]}, "which is its message"),
        (twice_value, {"traps": [misconception(twice_forgotten)]}, "has no `return`"),
        (twice_unprompted, {}, "which is the prompt"),
        (twice_forgotten, {}, "returns nothing"),
    ],
)
def test_a_slip_in_a_part_is_named(doubling, reference, slip, advice):
    doubling.asks(**{"kind": Number(), "hints": ["Add.", "Add again."]} | slip)(reference)
    [fault] = faults_in(doubling, variants=0)
    assert advice in fault
