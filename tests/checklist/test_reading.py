import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesbook.checklist import check_report
from bayesbook.checklist.parsing import files
from bayesbook.checklist.review import review
from bayesbook.errors import UserError

REPORTS = Path(__file__).parents[1] / "data" / "reports"
PIECES = [
    *("```{r}", "```{python}", "```", "````", "~~~", "---", "<!--", "-->", "#| eval: false", "# "),
    *(
        "\n",
        "\n",
        "\n",
        "\r\n",
        "\f",
        " ",
        "(",
        ")",
        "[",
        '"',
        "'",
        '"""',
        "`r x`",
        "\\",
        "**",
        "$$",
    ),
    *(
        "Conclusion",
        "The slope is 4.1. ",
        "prior ",
        "x <- rnorm(1)",
        "def f():",
        "pp_check(f)",
        "é",
    ),
]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_markdown_gets_seven_boxes_that_quote_real_lines(text):
    text = f"A report.\n{text}"
    result = review("r.qmd", files.parse_source("r.qmd", text.encode("utf-8-sig"))).as_json()
    lines = text.split("\n")
    quoted = [line for box in result["boxes"] for line in box["evidence"]] + result["traps"]
    assert [box["number"] for box in result["boxes"]] == [1, 2, 3, 4, 5, 6, 7]
    assert all(1 <= line["line"] <= len(lines) and line["text"] for line in quoted)


@settings(max_examples=25)
@given(
    opening=st.sampled_from(["", "```{r}\n", "```{python}\n", "<!--"]),
    piece=st.lists(st.sampled_from(["a", "1", *PIECES]), min_size=1, max_size=3).map("".join),
)
def test_one_piece_repeated_to_a_great_length_is_read_in_time(opening, piece):
    """This takes under a second, and minutes if any pattern needs quadratic time."""
    text = f"The posterior.\n\n{opening}{piece * (150_000 // len(piece))}"
    start = time.process_time()
    review("r.qmd", files.parse_source("r.qmd", text.encode("utf-8-sig")))
    assert time.process_time() - start < 10


JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["code", "markdown", "error", "x = 1"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cell_type", "source", "outputs", "kernelspec"]), inner)
    ),
)


@given(cells=JSON, metadata=JSON)
def test_any_json_is_checked_or_refused_in_words(cells, metadata):
    data = json.dumps({"cells": cells, "metadata": metadata}).encode()
    try:
        assert len(review("r.ipynb", files.parse_source("r.ipynb", data)).boxes) == 7
    except UserError as error:
        assert "r.ipynb" in str(error)


@pytest.mark.parametrize("name", ["free_throws.qmd", "goals_bambi.ipynb"])
@pytest.mark.parametrize(
    ("encoding", "newline", "suffix"),
    [
        ("utf-8-sig", "\r\n", ""),
        ("utf-16", "\n", ""),
        ("cp1252", "\r\n", ""),
        ("utf-8", "\r", ".txt"),
    ],
)
def test_how_a_file_was_saved_makes_no_difference(tmp_path, name, encoding, newline, suffix):
    copy = tmp_path / (name + suffix)
    copy.write_text((REPORTS / name).read_text("utf-8"), encoding, newline=newline)
    assert check_report(copy).boxes == check_report(REPORTS / name).boxes


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("r.pdf", b"%PDF-1.7", "not a report"),
        ("r.qmd", b"%PDF-1.7", "renamed"),
        ("r.qmd", bytes(range(256)) * 9, "not a text file"),
        ("r.Rmd", b"---\ntitle: x\n---\n\n", "empty"),
        ("r.ipynb", b'{"cells": [{"cell_ty', "cut off"),
        ("r.ipynb", b"[" * 100_000, "not a notebook"),
        ("r.qmd", b"word " * 300_000, "too large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_report_is_refused_with_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(UserError, match=cause):
        check_report(tmp_path / name)


def test_a_pasted_picture_does_not_count_as_text(check):
    picture = f"![plot](data:image/png;base64,{'Ab3/' * 400_000})"
    assert check(f"{picture}\n\n```{{r}}\nsessionInfo()\n```").boxes[6].status == "found"


def test_a_reports_text_stays_text(check):
    result = check("The posterior mean is 0.6 <img src=x onerror=alert(1)>\x1b[2J.")
    assert "&lt;img" in result._repr_html_()
    assert "<img" not in result._repr_html_()
    assert "\x1b" not in repr(result)


def test_a_page_quotes_each_trap_but_gives_its_advice_once(check):
    page = check("```{r}\na <- rnorm(1)\nb <- rnorm(2)\nc <- rnorm(3)\n```")._repr_html_()
    assert page.count("No seed reaches these") == 1
    assert "rnorm(3)" in page


def test_the_command_prints_json_and_loads_no_scientific_library():
    report = str(REPORTS / "free_throws.qmd")
    command = [sys.executable, "-Ximporttime", "-m", "bayesbook", "checklist", report, "--json"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert {box["status"] for box in json.loads(done.stdout)["boxes"]} == {"found"}
    assert not any(name in done.stderr for name in ("numpy", "scipy", "pandas", "nbformat"))
