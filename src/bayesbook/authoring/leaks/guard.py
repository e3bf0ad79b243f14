"""Holding a set of public files against the allow-list and against the masters' secrets."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import PurePosixPath
from typing import Any

from bayesbook import course, course_files
from bayesbook.authoring.allowed import Files, is_allowed
from bayesbook.authoring.leaks.sighting import PublicText, Search
from bayesbook.authoring.leaks.values import ValueSearch
from bayesbook.authoring.leaks.wording import WordingSearch
from bayesbook.authoring.leaks.working import WorkingSearch
from bayesbook.authoring.masters import Master
from bayesbook.authoring.verify import faults_by_exercise
from bayesbook.decoding import decoded
from bayesbook.ipynb import read_notebook

_HASHES = ".dist-info/RECORD"
_STUBS = r'\.\.\.(?:  #.*)?|r""" \.\.\. """|""  # @param .*'
_PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w+]+;base64,[\w+/=]+")


class Guard:
    def __init__(self, masters: Sequence[Master]) -> None:
        self._searches: list[Search] = [
            search(masters) for search in (WorkingSearch, WordingSearch, ValueSearch)
        ]
        self._notebooks = {master.notebook_file: master.name for master in masters}
        self._masters = masters
        exercises = dict.fromkeys(e for master in masters for e in master.solutions)
        names = "|".join(part.name for e in exercises for part in course.exercise(e).parts)
        self._answered = re.compile(
            rf"^\s*(?:def (?:{names})\b|(?:{names})\s*=(?!=| (?:{_STUBS})$))", re.MULTILINE
        )
        self._searched: set[bytes] = set()

    def leaks_in_messages(self) -> Iterator[str]:
        """Hints and messages are templates, so they are tried on their exercise's numbers."""
        return chain(*faults_by_exercise(self._masters, variants=0).values())

    def leaks_in(self, files: Files) -> Iterator[str]:
        """What a file holds is reported once, wherever it is first seen."""
        for name, data in files.items():
            path = PurePosixPath(name)
            if not is_allowed(name) or (
                path.suffix == ".ipynb" and path.name not in self._notebooks
            ):
                yield f"{name}: a stray file, which is not on the allow-list"
            elif data not in self._searched and not name.endswith(_HASHES):
                self._searched.add(data)
                yield from (f"{name}, {leak}" for leak in self._leaks_in_file(path, data))

    def _leaks_in_file(self, path: PurePosixPath, data: bytes) -> Iterator[str]:
        suffix = path.suffix.lower()
        if suffix in course_files.PICTURE_TYPES and suffix != ".svg":
            if not data.startswith(_PICTURE_SIGNATURES):
                yield "which is not the picture that its name says"
            return
        try:
            text = decoded(data) if suffix in (".csv", ".toml") else data.decode("utf-8")
            if text is None or "\0" in text:
                raise ValueError("it is not text")
            text = _EMBEDDED_PICTURE.sub("", text)
            if path.suffix == ".ipynb":
                yield from self._leaks_in_notebook(read_notebook(text), self._notebooks[path.name])
            else:
                yield from self._leaks_in_passage(
                    PublicText(text, is_data=suffix in course_files.SUFFIXES)
                )
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            yield f"which cannot be read, and so cannot be cleared ({error})"

    def _leaks_in_notebook(self, notebook: dict[str, Any], week: str) -> Iterator[str]:
        for number, cell in enumerate(notebook.pop("cells"), 1):
            source = "".join(cell.pop("source"))
            if cell.get("outputs") or cell.get("attachments"):
                yield f"cell {number}: a saved output or attachment"
            if cell["cell_type"] == "code" and (found := self._answered.search(source)):
                yield f"cell {number}: `{found[0].strip()}` answers an exercise"
            is_data = str(cell.get("id")).startswith("data-")
            passage = PublicText(f"{source}\n{json.dumps(cell, ensure_ascii=False)}", week, is_data)
            yield from (f"cell {number}, {leak}" for leak in self._leaks_in_passage(passage))
        if "widgets" in notebook["metadata"]:
            yield "metadata: the saved state of widgets"
        rest = PublicText(json.dumps(notebook, ensure_ascii=False), week)
        yield from (f"metadata, {leak}" for leak in self._leaks_in_passage(rest))

    def _leaks_in_passage(self, passage: PublicText) -> Iterator[str]:
        by_line: dict[int, str] = {}
        for search in self._searches:
            for start, what in search.sightings(passage):
                by_line.setdefault(passage.text.count("\n", 0, start) + 1, what)
        return (f"line {line}: {what}" for line, what in sorted(by_line.items()))
