"""The templates' code, run for real: as it stands, and on somebody else's data."""

import re
import subprocess
import sys
from itertools import product

import numpy as np
import pandas as pd
import pytest

from bayesbook.checklist import read_table
from bayesbook.checklist.project import LANGUAGES, MODELS, PIECES, STARTERS, start_project
from bayesbook.errors import UserError

TEMPLATES = list(product(MODELS, LANGUAGES))
STANDS_OUT = {"r": "The real data stand out.", "python": "CHECK FAILED"}


def data_that_break(model):
    """An outcome that the model cannot describe, and a predictor or group."""
    rng = np.random.default_rng(1)
    x = np.linspace(1000, 9000, 120)
    group = np.tile(["Café", "Library"], 60)
    streaks = np.repeat(["Yes", "no ", "yes", "No"], 30)
    bursts = rng.negative_binomial(0.5, 0.05, 120)
    return {
        "proportion": [streaks],
        "rate": [bursts],
        "two-groups": [rng.normal(500, np.where(group == "Café", 1, 30)), group],
        "two-proportions": [streaks, group],
        "line": [rng.normal((x - 4000) ** 2 / 1e4, 20), x],
        "yes-no": [np.where(abs(x - 5000) < rng.normal(2000, 400, 120), "won", "lost"), x],
        "counts": [bursts, x],
    }[model]


@pytest.mark.slow
@pytest.mark.parametrize(("model", "language"), TEMPLATES)
def test_it_renders_as_it_stands(model, language, tmp_path, program, monkeypatch):
    monkeypatch.setenv("QUARTO_PYTHON", sys.executable)
    program("Rscript" if language == "r" else "quarto")
    report = start_project(tmp_path / "my project", model=model, language=language)
    subprocess.run([program("quarto"), "render", report, "--execute-daemon", "0"], check=True)
    page = report.with_suffix(".html").read_text("utf-8")
    assert re.search(r"like this: -?\d[\d.]* to -?\d", page)
    assert not re.search('cell-output-(?:error|stderr)"', page)


@pytest.mark.slow
@pytest.mark.parametrize(("model", "language"), TEMPLATES)
def test_its_check_fails_on_a_spreadsheet_that_breaks_the_model(model, language, tmp_path, program):
    text = start_project(tmp_path, model=model, language=language).read_text("utf-8")
    names = ["Result (day 1)", "Größe"][: len(STARTERS[model].columns)]
    table = pd.DataFrame(dict(zip(names, data_that_break(model), strict=True)))
    saved = table.to_csv(sep=";", decimal=",", index_label="id") + "120;;\n;;\n"
    (tmp_path / "my data.csv").write_text(f"Spring survey\n\n{saved}", "cp1252", newline="\r\n")
    text = text.replace('"data.csv"', '"my data.csv"')
    for column, name in zip(STARTERS[model].columns, names, strict=True):
        text = text.replace(f'"{column.example}"', f'"{name}"')
    code = "\n".join(re.findall(r"(?s)```\{\w+\}\n(.*?)```", text))
    if language == "python":
        code = f"display = print\n{code}\nprint('CHECK FAILED' * (check.passed is False))"
    (tmp_path / "code").write_text(code, "utf-8")
    command = [program("Rscript") if language == "r" else sys.executable, "code"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert STANDS_OUT[language] in done.stdout, done.stderr


SAME_TABLE = [
    "score,passed\n1.5,1\n20,0\n",
    "\ufeffScore , Passed\r\n1.5, Yes\r\n20,no\r\n,\r\n",
    "score;passed\n1.500;1\n20.0;0\n",
    "sep=;\nscore;passed\n1,5;TRUE\n20;FALSE\n",
    "Week\n\nid\tscore\tpassed\nO'Hara #1\t1,5\twon\nB\t20\tlost\nC\tNA\twon\nTotal\t21,5\t1\n",
    '"name","score","passed",\n"A, B","1.5","2",\n"C","20","1",',
]
REFUSED = [
    ("points,passed\n1,1\n", "No line"),
    ("score,passed\n1,1\n2 kg,0\n", "2 kg"),
    ('score,passed\n"1,200",1\n2,0\n', "1,200"),
    ("score;passed\n1.200;1\n96;0\n", "1.200 may stand between thousands"),
    ("score,passed\n1,5,1\n2,0\n", "more entries"),
    ("score,passed\n1,yes\n2,no\n3,maybe\n", "maybe"),
    ("score,passed\n", "No row"),
]


@pytest.fixture(params=LANGUAGES)
def read(request, tmp_path, program):
    def in_r(file):
        call = 'read_table(file, c(y = "score", x = "passed"), "passed")'
        code = f"file <- commandArgs(TRUE)[1]; source(commandArgs(TRUE)[2]); t <- {call}"
        command = [program("Rscript"), "--default-packages=stats,utils", "-e", code]
        command += ["-e", "cat(t$y, t$x)", file, PIECES / "r/_read_table.txt"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise UserError(done.stderr)
        return [float(number) for number in done.stdout.splitlines()[-1].split()]

    def read_text(text):
        (tmp_path / "d.csv").write_bytes(text.encode())
        if request.param == "r":
            return in_r(tmp_path / "d.csv")
        table = read_table(tmp_path / "d.csv", ["score", "passed"], two_kinds=["passed"])
        return [*table["score"], *table["passed"]]

    return read_text


@pytest.mark.parametrize("text", SAME_TABLE)
def test_how_the_data_were_saved_makes_no_difference(read, text):
    assert read(text) == [1.5, 20, 1, 0]


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_data_that_cannot_be_read_are_refused_with_the_cause(read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)
