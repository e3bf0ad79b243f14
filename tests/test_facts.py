import re

import pytest

from bayesbook.errors import UserError
from bayesbook.facts import read_facts

FILE = """\
title = "Café Statistics"
lms = "Canvas"

[exams.Quiz]
weeks = "1-2, 4"

[moves]
PRIOR = "Choose a prior"
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "course.toml").write_bytes(text.encode(encoding))
    return read_facts(tmp_path / "course.toml")


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.replace('"1-2, 4"', "[1, 2, 4]"),
        FILE.replace("1-2, 4", "Weeks 1 to 2, week04,"),
        FILE.replace("1-2", "1–2").replace('"Canvas"', '" Canvas "'),
    ],
)
def test_a_file_as_people_save_it(tmp_path, text):
    facts = read(tmp_path, text)
    assert (facts.title, facts.lms, facts.first_tries) == ("Café Statistics", "Canvas", True)
    assert facts.exams["quiz"].weeks == {"week01", "week02", "week04"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FILE.replace('"Canvas"', "“Canvas”"), "line 2.*straight quotes"),
        (FILE.replace('"1-2, 4"', "1-8"), "line 5.*straight quotes"),
        (FILE.replace("title", "Titel"), "Did you mean `title`"),
        (FILE.replace('lms = "Canvas"', ""), "needs a line such as lms"),
        (FILE + 'address = "x"', "move the line for `address` up"),
        ('first_tries = "no"\n' + FILE, "true or false"),
        ("first_tries = False\n" + FILE, "line 1.*lowercase"),
        ('address = "C:\\Users\\me"\n' + FILE, "line 1.*backslash"),
        ('address = "S:\\teaching\\bayes"\n' + FILE, "`address`.*backslash"),
        (FILE.replace("1-2", "8-1"), "could not read the weeks"),
        (FILE.replace("[exams.Quiz]\nweeks", "[exams]\nquiz"), r"\[exams.quiz\]"),
    ],
)
def test_a_faulty_file_is_explained(tmp_path, text, said):
    with pytest.raises(UserError, match=f"course.toml: .*{said}"):
        read(tmp_path, text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("title", ["Bayes", "Inférence bayésienne", "Bayes – a “first” course"])
def test_the_encoding_makes_no_difference(tmp_path, encoding, title):
    text = re.sub(r"(?m)^title = .*", f'title = "{title}"', FILE, count=1)
    assert read(tmp_path, text, encoding).title == title
