"""A copy of the master repository, edited and run as an instructor would."""

import json
import os
import subprocess
import sys

from bayesbook.locations import ROOT
from tests import classroom, courses


def install_alone(tree, target):
    """Installs a public tree's package in a folder, without its dependencies."""
    options = "--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", target
    subprocess.run([sys.executable, "-m", "pip", "install", *options, tree], check=True)


class Repository:
    def __init__(self, root):
        self.root = root

    @classmethod
    def copied_to(cls, root, leaving_out=()):
        return cls(courses.copy_repository(ROOT, root, ["tests", *leaving_out]))

    def file(self, pattern):
        (path,) = self.root.glob(pattern)
        return path

    def write(self, name, text):
        classroom.write_files(self.root, {name: text.encode() if isinstance(text, str) else text})

    def edit(self, pattern, old, new):
        text = self.file(pattern).read_text(encoding="utf-8")
        assert old in text
        self.file(pattern).write_text(text.replace(old, new), encoding="utf-8")

    def add_to(self, week, text):
        with self.file(f"solutions_private/{week}_*").open("a", encoding="utf-8") as master:
            master.write(f"\n{text}\n")

    def notebook(self, week, **answers):
        book = json.loads(self.file(f"notebooks/{week}_*").read_bytes())
        for cell in book["cells"]:
            if cell["id"] in answers:
                cell["source"] = f"{cell['id']} = {answers[cell['id']]}"
        return book

    def run(self, *arguments, cwd=None):
        return self.tool("bayesbook", *arguments, cwd=cwd)

    def tool(self, *arguments, cwd=None):
        return subprocess.run(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=cwd or self.root,
            env=os.environ | {"PYTHONPATH": str(self.root / "src")},
            capture_output=True,
            encoding="utf-8",
        )

    def must(self, *arguments, cwd=None):
        done = self.run(*arguments, cwd=cwd)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def verdicts(self, book):
        path = self.root.parent / "mine.ipynb"
        path.write_bytes(classroom.saved(book))
        exercises = json.loads(self.must("check", path, "--json", cwd=path.parent))["exercises"]
        return {name: verdict for parts in exercises.values() for name, verdict in parts.items()}
