"""Edits to a copy of the fixture course, and what they do to its notebooks, old and new."""

import json

import pytest
from nbgrader.api import Gradebook

from bayesbook import catalogue
from tests import classroom
from tests.instructor import Repository

EXERCISES = "src/bayesbook/course/exercises"
SPROUTS = f"{EXERCISES}/*/sprouts.py"
MEAN = "return (prior.alpha + successes) / (prior.alpha + prior.beta + trials)"
QUESTION = (
    "```{question} extra\nWhich?\n\n- [x] This\n- [ ] That\n  > No.\n- [ ] Those\n  > Nor.\n```"
)


@pytest.fixture
def master(tmp_path):
    return Repository.copied_to(tmp_path / "master")


def stamps(book):
    return book["metadata"]["bayesbook"]["stamps"]


def test_a_number_in_a_function_changes_the_stamp_and_rewording_does_not(master):
    old = master.notebook("week01", sprouts_next="16 / 29")
    master.edit(SPROUTS, "What is the chance", "To 3 figures, what is the probability")
    master.add_to("week01", QUESTION)
    assert "Changed" not in master.must("build", "week01")
    assert {n: v["status"] for n, v in master.verdicts(old).items()} == {"sprouts_next": "correct"}

    master.edit(SPROUTS, MEAN, f"{MEAN} * 0.99")
    master.edit("*/week01_*.md", "18)", "18) * 0.99")
    assert "out of date" in master.run("export", "otter", "zips").stderr
    assert "answers: sprouts." in master.must("build", "1")
    assert "has changed" in master.verdicts(old)["sprouts_next"]["message"]

    master.edit(SPROUTS, " * 0.99", "")
    master.edit("*/week01_*.md", " * 0.99", "")
    master.edit("*/week01_*.md", "That\n  > No.\n- [ ] Those", "Those\n  > No.\n- [ ] That")
    assert "answers: sprouts, extra." in master.must("build", "1")
    assert stamps(master.notebook("week01")).startswith(stamps(old))


def test_weeks_are_swapped_dropped_and_added_by_their_masters_alone(master, tmp_path):
    old = master.notebook("week01", sprouts_next="16 / 29")
    for name, new in (("week01_belief", "week02_belief"), ("week02_weights", "week01_weights")):
        master.file(f"*/{name}.md").rename(master.root / f"solutions_private/{new}.md")
    for week in ("week08", "week15"):
        master.file(f"*/{week}_*.md").unlink()
    master.write("solutions_private/week16_more.md", f"# More\n\n{QUESTION}")
    spare = QUESTION.replace("extra", "spare")
    master.write("solutions_private/week17_spare.md", f"# Optional: Spare\n\n{spare}")
    assert "never published: bikers" in master.must("build")
    assert "changed: 0" in master.must("build", "week02", "--check")

    titles = [line for line in master.must("list").splitlines() if line.startswith("week")]
    assert titles[1:] == [
        "week01  Week 1: Weights",
        "week02  Week 2: Belief",
        "week16  Week 16: More",
        "week17  Week 17 (optional): Spare",
    ]
    master.must("review", "final", tmp_path / "mine")
    sheet = json.loads(next((tmp_path / "mine").glob("*.ipynb")).read_bytes())
    assert sheet["metadata"]["bayesbook"]["seeds"].keys() == {"sprouts", "selftrust", "extra"}
    assert master.verdicts(old)["sprouts_next"]["status"] == "correct"


def test_a_file_that_students_will_lack_stops_the_build(master):
    master.write("data/seeds.csv", "0\n")
    master.edit(SPROUTS, MEAN, f'{MEAN} + int(open("data/seeds.csv").read())')
    assert 'bayesbook.load("seeds.csv")' in master.run("build", "week01").stderr


@pytest.mark.slow
@pytest.mark.parametrize("place", ["master/notes", "desktop"])
def test_publish_finds_a_path_that_works_for_the_author_alone(master, tmp_path, place):
    path = classroom.write_files(tmp_path / place, {"seeds.csv": b"0"}) / "seeds.csv"
    master.edit(SPROUTS, MEAN, f"{MEAN} + int(open({str(path)!r}).read())")
    said = master.run("publish", tmp_path / "public").stderr
    assert "would not work for students" in said and "sprouts.py, line" in said
    assert not (tmp_path / "public").exists()


@pytest.mark.slow
def test_a_table_ships_with_its_week_and_reaches_otter_and_nbgrader(master, tmp_path):
    master.write(f"{EXERCISES}/week01_belief/Seed trays.csv", "tray;sprouted\nÅ;6,5\nB;6,5\n")
    master.write("src/bayesbook/course/data/later.csv", "x\n1\n")
    master.edit(SPROUTS, "    vary=", '    provides=["trays"],\n    vary=')
    derived = '@sprouts.derives\ndef trays():\n    return load("Seed trays.csv")\n\n\n'
    master.edit(SPROUTS, "@sprouts.asks", f"from bayesbook import load\n\n{derived}@sprouts.asks")
    lesson = 'from bayesbook import load\nload("later.csv")'
    master.add_to("week02", f"```{{code-cell}}\n:tags: [lesson]\n{lesson}\n```")
    master.must("build")
    master.must("publish", tmp_path / "public", "--weeks", "1")
    tree = Repository(tmp_path / "public")
    assert not list(tree.root.rglob("later.csv"))

    book = tree.notebook("week01", sprouts_next='(3 + sprouts_trays["sprouted"].sum()) / 29')
    assert tree.verdicts(book)["sprouts_next"]["status"] == "correct"
    tree.must("export", "otter", tmp_path)
    tree.tool("otter", "run", "--autograder", "week01.zip", "mine.ipynb", cwd=tmp_path)
    results = json.loads((tmp_path / "results.json").read_bytes())
    assert sum(test.get("score", 0) for test in results["tests"]) == 1

    tree.must("export", "nbgrader", tmp_path / "nb")
    name = f"submitted/student01/week01/{catalogue.week('week01').file}"
    classroom.write_files(tmp_path / "nb", {name: classroom.saved(book)})
    tree.tool("nbgrader", "autograde", "week01", cwd=tmp_path / "nb")
    with Gradebook(f"sqlite:///{tmp_path}/nb/gradebook.db") as gradebook:
        assert gradebook.find_submission("week01", "student01").score == 1
