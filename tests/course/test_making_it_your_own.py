"""A new instructor follows docs/your-course.md, and a student works the result."""

import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from bayesbook.locations import ROOT
from tests import classroom
from tests.instructor import Repository, install_alone

# Renamed, in case the examples have been added to the course itself.
PAGE = (ROOT / "docs/your-course.md").read_text(encoding="utf-8")
PAGE = PAGE.replace("filmshare", "passing").replace("moredata", "doubling")
PAGE = PAGE.replace("my_films", "some_films")


def blocks(language):
    return [text for _, text in re.findall(rf"^(`+){language}\n(.*?)^\1$", PAGE, re.S | re.M)]


def path_ending(name):
    return re.search(rf"`(src/\S+{name})`", PAGE)[1]


@pytest.mark.slow
def test_the_whole_walk(tmp_path, monkeypatch):
    # Weeks 0, 3, 4 and 5 are enough to drop one and to hold one back.
    others = [f"solutions_private/week{n}_*" for n in ("0[126-9]", "1?")]
    master = Repository.copied_to(tmp_path / "master", others)
    for line in blocks("toml")[0].splitlines():
        text = master.file("course.toml").read_text(encoding="utf-8")
        master.write("course.toml", re.sub(rf"(?m)^{line.split()[0]} = .*", line, text))
    master.file("solutions_private/week03_*").unlink()
    master.write(path_ending(".csv"), blocks("csv")[0])
    master.write(path_ending("passing.py"), blocks("python")[0])
    master.add_to("week04", "\n".join(blocks("markdown")))
    assert "In no week" in master.must("build")
    master.must("publish", tmp_path / "workbook", "--weeks", "0-4")

    tree = Repository(tmp_path / "workbook")
    assert [path.name[:6] for path in sorted(tree.root.glob("notebooks/*"))] == ["week00", "week04"]
    assert not list(tree.root.rglob("week0[35]*"))
    assert "STAT 340" in tree.file("README.md").read_text(encoding="utf-8")
    install_alone(tree.root, tmp_path / "student/src")
    share = '(passing_films["passes"] == "yes").mean()'
    wrong = tree.notebook("week04", passing_mean=share, doubling_choice='"a"')
    right = tree.notebook("week04", passing_mean="9 / 17", doubling_choice='"b"')
    assert re.search("STAT 340.*Canvas", "".join(right["cells"][0]["source"]))
    shutil.rmtree(master.root)
    shutil.rmtree(tree.root)

    student = Repository(tmp_path / "student")
    verdicts = student.verdicts(wrong)
    assert verdicts["passing_mean"]["mistake"] == "share_in_the_table"
    assert "more doubt, or less?" in verdicts["doubling_choice"]["message"]

    monkeypatch.setenv("PYTHONPATH", str(student.root / "src"))
    book = nbformat.reads(classroom.saved(right), 4)
    NotebookClient(book, resources={"metadata": {"path": tmp_path}}).execute()
    shown = {cell.id: str(cell.get("outputs")) for cell in book.cells}
    assert "[Correct] passing_mean" in shown["check-passing"]
    assert "Both shapes grow" in shown["check-doubling"]

    student.must("review", "midterm", tmp_path / "mine", "--seed", 1)
    sheet = next((tmp_path / "mine").glob("*.ipynb")).read_text(encoding="utf-8")
    assert "passing_mean" in sheet and "doubling_choice" in sheet
