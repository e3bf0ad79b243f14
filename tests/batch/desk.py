"""A TA's desk: running `bayesbook feedback`, and reading what it wrote."""

import csv
import subprocess
import sys

from markupsafe import Markup

from tests.classroom import notebook, saved, write_files, zipped

COMMAND = [sys.executable, "-m", "bayesbook", "feedback"]
MARKUP = "<img src=x onerror=alert(1)> ![a](http://localhost/a.png)"


def feedback(*arguments):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8")


def feedback_on(folder, downloads, *options):
    """Runs the command on zips (name to files), and returns the folder that it wrote."""
    write_files(folder / "in", {name: zipped(files) for name, files in downloads.items()})
    done = feedback(folder / "in", "--out", folder / "out", *options)
    assert done.returncode == 0, done.stderr
    return folder / "out"


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def text_of(path):
    return Markup(path.read_text(encoding="utf-8").partition("<body>")[2]).striptags()


def answering(week="week08", **answers):
    return saved(notebook(week, {name: f"{name} = {code}" for name, code in answers.items()}))


def opened(browser, path, **options):
    page = browser.new_page(**options)
    page.goto(path.as_uri())
    return page
