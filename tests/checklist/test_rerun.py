from pathlib import Path

import psutil
import pytest

from bayesbook.checklist.rerun import clean_copy
from bayesbook.checklist.rerun.numbers import first_difference
from bayesbook.errors import UserError

SESSION = "from bayesbook.checklist import session_info\nsession_info()"


def test_a_notebook_that_reruns_is_proved_and_its_folder_is_untouched(check, tmp_path):
    (tmp_path / "data.txt").write_text("41", "utf-8")
    cells = [
        "import datetime, time\nprint(datetime.datetime.now(), time.time(), object())",
        "%time open('left.txt', 'x').write(open('data.txt').read())",
        SESSION,
    ]
    box = check(cells, run=True).boxes[6]
    assert (box.status, "rendered twice" in box.advice) == ("found", True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data.txt", "report.ipynb"]


def test_the_first_cell_that_fails_is_named(check):
    box = check(["x = 1", "open('absent.csv')", "1 / 0", SESSION], run=True).boxes[6]
    assert (box.status, box.evidence[0].place) == ("missing", "cell 2, line 1")
    assert "FileNotFoundError" in box.advice


def test_an_endless_cell_is_named_and_its_kernel_ended(check, tmp_path):
    pid = tmp_path / "pid"
    cells = [f"import os\nopen({str(pid)!r}, 'w').write(str(os.getpid()))", "while True: pass"]
    box = check(cells, run=True, timeout=15).boxes[6]
    assert box.evidence[0].place == "cell 2, line 1"
    assert "out of time" in box.advice
    kernel = int(pid.read_text("utf-8"))
    assert not psutil.pid_exists(kernel) or psutil.Process(kernel).status() == "zombie"


def test_quarto_names_the_first_chunk_whose_numbers_differ(check, program):
    program("quarto")
    report = """
        ---
        title: Unsteady
        format: pdf
        ---

        ```{python}
        import secrets
        print(12.5)
        ```

        ```{python}
        #| echo: false
        print(secrets.randbelow(10**8))
        ```
        """
    box = check(report, "my report.qmd", run=True).boxes[6]
    assert (box.status, box.evidence[0].place) == ("missing", "line 13")
    assert "chunk at line 11" in box.advice


@pytest.mark.slow
def test_a_render_that_runs_nothing_proves_nothing(check, program, tmp_path):
    program("quarto")
    report = "---\nexecute:\n  enabled: false\n---\n\n```{python}\n1/0\n```"
    box = check(report, run=True).boxes[6]
    assert "without running" in box.advice
    assert "rendered twice" not in box.advice


@pytest.mark.slow
def test_only_chunks_that_ran_are_vouched_for(check, program):
    program("quarto")
    program("Rscript")
    start = "```{r}\nsessionInfo()\nskip <- TRUE\n```\n\n"
    box = check(start + "```{r, eval=!skip}\nstop()\n```", run=True).boxes[6]
    assert (box.status, box.evidence[0].text) == ("unsure", "stop()")
    box = check(start + "```{r, eval=FALSE}\nstop()\n```", run=True).boxes[6]
    assert (box.status, "1 of its 2 chunks" in box.advice) == ("found", True)


@pytest.mark.slow
def test_data_outside_the_folder_gets_advice(check):
    box = check(["open('../data/d.csv')", SESSION], run=True).boxes[6]
    assert (box.status, "into that folder" in box.advice) == ("missing", True)


def test_without_quarto_the_message_says_how_to_get_it_and_r(check, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=r"quarto\.org.*cran\.r-project\.org"):
        check("```{r}\n1\n```", run=True)


def test_without_r_the_message_says_how_to_get_it(check, program, monkeypatch, tmp_path):
    program("quarto")
    (tmp_path / "no-r").mkdir()
    (tmp_path / "no-r/Rscript").symlink_to(program("false"))
    monkeypatch.setenv("QUARTO_R", str(tmp_path / "no-r"))
    with pytest.raises(UserError, match=r"cran\.r-project\.org"):
        check("```{r}\n1\n```", run=True)


@pytest.mark.parametrize(
    "noise",
    [
        "Rendered at 2027-03-0{} 10:15:0{}",
        "Tue Mar  {} 10:15:0{} 2027",
        "Chain 1:  Elapsed Time: 0.0{} seconds (Warm-up), 0.{} in all",
        "   user  system elapsed \n  0.0{}   0.00   0.0{}",
        "<Figure at 0x7f3{}a{}>",
        "::: {{#a{}f{} .cell execution_count=1}}",
    ],
)
def test_what_changes_on_every_run_is_no_difference(noise):
    assert first_difference(noise.format(1, 2) + "\n0.5", noise.format(3, 4) + "\n0.5") is None


@pytest.mark.parametrize(
    "text", ["[1] {}", "a wait of {} seconds", "<td>{}</td>", "It took {} days"]
)
def test_a_changed_result_is_a_difference(text):
    assert first_difference(text.format(4.25), text.format(4.31)) == ("4.25", "4.31")


def test_a_clean_copy_has_no_caches_and_a_limit(tmp_path, monkeypatch):
    for name in ("own/data/d.csv", "own/report_cache/fit.rds", "own/_freeze/x"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    clean_copy.copy_folder(tmp_path / "own", tmp_path / "copy")
    assert [p.relative_to(tmp_path) for p in tmp_path.glob("copy/*/*")] == [Path("copy/data/d.csv")]
    monkeypatch.setattr(clean_copy, "MOST_FILES", 2)
    with pytest.raises(UserError, match="folder of their own"):
        clean_copy.copy_folder(tmp_path / "own", tmp_path / "again")
