"""Multiple-choice questions in a master's Markdown, and a master's heading and pictures."""

from types import SimpleNamespace

import pytest

from bayesbook import course, processes
from bayesbook.authoring import side_by_side
from bayesbook.authoring.generate import public_files
from bayesbook.authoring.masters import read_master
from bayesbook.authoring.verify import faults_in
from bayesbook.course import registry
from bayesbook.errors import UserError

QUESTION = r"""
```{question} spread
:title: More data
:hint: Think of the set {0, 1}.
You have $\frac{1}{n}$ in mind.

What do more data do to a posterior?

- [ ] They widen it
  > Do more data leave
  > more doubt?
- [x] They narrow it
  > Each observation rules something out.
- [ ] Nothing
  > Then why collect $\text{them}$?
```
"""


@pytest.fixture
def master(tmp_path):
    def read(body, heading="# Trial"):
        (tmp_path / "week20_trial.md").write_bytes(f"{heading}\n\n{body}\n".encode())
        return read_master(tmp_path / "week20_trial.md")

    yield read
    registry.questions.cache_clear()


@pytest.mark.parametrize(
    "text",
    [
        QUESTION,
        QUESTION.replace("\n", "\r\n"),
        QUESTION.replace("- [x]", "* [X]").replace("[ ]", "[]"),
    ],
)
def test_a_question_is_an_exercise_like_any_other(master, text):
    notebook = public_files(master(text), {})["notebooks/week20_trial.ipynb"]
    assert "spread_choice = ..." in notebook and r"\\frac{1}{n}" in notebook
    assert "[x]" not in notebook and "rules something out" not in notebook
    assert list(faults_in(course.exercise("spread"))) == []
    wrong, right = (
        course.check("spread", {"spread_choice": x}).parts["spread_choice"] for x in "ab"
    )
    assert wrong.status == "incorrect" and "Do more data leave more doubt?" in wrong.message
    assert course.mistake_label("spread", wrong.mistake).title == "Chose “They widen it”"
    assert right.status == "correct" and "rules something out" in right.message


def title_of(exercise_id):
    yield course.exercise(exercise_id).title


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_question_that_was_never_built_is_known_on_every_core(master, monkeypatch, platform):
    master(QUESTION)
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(side_by_side, "cores", lambda: 2)
    assert side_by_side.faults_of_each(title_of, ["spread"] * 2, 1) == [["More data"]] * 2


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[x]", "[ ]", "the right one as"),
        ("[ ] Nothing", "[x] Nothing", "the right one as"),
        ("  > Then why collect $\\text{them}$?\n", "", "say why “Nothing” is wrong"),
        ("} spread", "}", "give it an id"),
        ("} spread", "} bikers", "Two exercises are called"),
        (":title:", ":titel:", "no :titel:"),
        (":title:", ":topic: none\n:title:", "not one of first-steps"),
        ("{question}", "{questoin}", "Is a fence mistyped"),
        ("```{question} spread", "", "Is a fence mistyped"),
        ("$?\n```", "$?", "Is a fence mistyped"),
    ],
)
def test_a_slip_in_a_question_stops_the_build(master, old, new, said):
    with pytest.raises(UserError, match=f"week20_trial.md: .*{said}"):
        master(QUESTION.replace(old, new))


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("# Trial", "Week 20: Trial"),
        ("# Week 3: Trial", "Week 20: Trial"),
        ("# Optional: Trial", "Week 20 (optional): Trial"),
        ("# Week 3 (optional): Trial", "Week 20 (optional): Trial"),
        ("# Trial (optional)", "Week 20 (optional): Trial"),
        ("# Optional stopping", "Week 20: Optional stopping"),
    ],
)
def test_a_weeks_number_comes_from_its_file(master, heading, title):
    assert master("Text.", heading).title == title


@pytest.mark.parametrize("link", ["![A](a b.svg)", '![A](a%20b.svg "B")', '<img src="a b.svg">'])
def test_a_picture_goes_into_the_notebook(master, tmp_path, link):
    with pytest.raises(UserError, match="no table or picture called"):
        master(link)
    (tmp_path / "a b.svg").write_text("<svg/>", encoding="utf-8")
    source = master(f"{link} `![B](code.png)`").passages[0].source
    assert "data:image/svg+xml;base64,PHN2Zy8+" in source and "`![B](code.png)`" in source
