"""The home page, and a function for each of its buttons.

To add a button, add a function here and a `<form data-action="its_name">` to `home/page.html`.
The form's fields are its arguments. The kernel runs in the student's folder.
"""

import random
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from bayesbook import __version__
from bayesbook.checklist import check_report, project
from bayesbook.errors import UserError
from bayesbook.frontend.files import notebooks_in, reports_in, unanswered_in
from bayesbook.render.pages import render
from bayesbook.student.folder import where_kept
from bayesbook.student.progress import Progress
from bayesbook.student.record import Record
from bayesbook.student.review import write_review
from bayesbook.updating.hand_out import hand_out

_HERE = Path()
_HAS_NO_SERVER = sys.platform == "emscripten"


@dataclass
class _Arrivals:
    """A site has no `bayesbook lab`, so the home page brings in a new release."""

    news: Sequence[str] = ()
    passed_over: set[str] | None = None

    def look(self, open_now: Sequence[str]) -> None:
        """Once, since a browser's files are slow, and again when a file that was open is closed."""
        if self.passed_over is None or self.passed_over.difference(open_now):
            self.news = list(hand_out(_HERE, map(Path, open_now)))
            self.passed_over = set(open_now)


_arrivals = _Arrivals()


class Reply(TypedDict, total=False):
    html: str
    """Shown under the button."""
    open: str
    """A file to open, at `exercise` if one is given. With `practice`, it sets another like it."""
    exercise: str
    practice: bool
    download: str


def home(open_now: Sequence[str] = ()) -> Reply:
    if _HAS_NO_SERVER:
        _arrivals.look(open_now)
    record = Record.nearest(_HERE)
    latest = "".join(attempt.notebook for attempt in record.attempts()[-1:])
    html = render(
        "home/page.html",
        progress=Progress.of(record),
        news=_arrivals.news,
        notebooks=notebooks_in(_HERE, first=latest),
        reports=reports_in(_HERE),
        project=project,
        where_kept=where_kept(_HERE.resolve()),
        version=__version__,
        can_update=not _HAS_NO_SERVER,
    )
    return {"html": html}


def update() -> Reply:
    from bayesbook.updating import upgrade

    return {"html": render("home/said.html", lines=upgrade.update(_HERE.resolve()))}


def go(file: str, exercise: str = "", practice: str = "") -> Reply:
    if not Path(file).is_file():
        raise UserError(
            f"{file} is not in your folder. If you moved or renamed it, open it from the file "
            "list. Otherwise start the workbook again, and you will get a new copy."
        )
    return {"open": file, "exercise": exercise, "practice": bool(practice)}


def review(exam: str) -> Reply:
    return _opened(write_review(exam, random.randrange(1000, 10_000), _HERE))


def new_report(folder: str, model: str, language: str) -> Reply:
    name = folder.strip()
    if not name or name.startswith(".") or Path(name).name != name:
        raise UserError("Give the project a plain name, such as my-project.")
    return _opened(project.start_project(Path(name), model=model, language=language))


def checklist(report: str = "") -> Reply:
    if not report:
        raise UserError("There is no report here yet. Start one, or upload yours to the file list.")
    return {"html": check_report(report)._repr_html_()}


def hand_in(notebook: str = "") -> Reply:
    if not notebook:
        raise UserError("There is no notebook here to hand in.")
    path = Path(notebook)
    html = render("home/hand_in.html", name=path.name, unanswered=unanswered_in(path))
    return {"html": html, "download": notebook}


def _opened(path: Path) -> Reply:
    html = render("home/said.html", lines=[f"Saved as {path.as_posix()}."])
    return {"html": html, "open": path.as_posix()}
