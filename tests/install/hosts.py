"""Other people's Pythons, a copy of the master to release from, and a server to release on."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from uv import find_uv_bin

from bayesbook.locations import ROOT

UV = find_uv_bin()
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")
} | {"UV_SYSTEM_CERTS": "1", "PYTHONDONTWRITEBYTECODE": ""}


def run(*command, cwd=None, check=True, **variables):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=ENVIRONMENT | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        encoding="utf-8",
    )
    assert not (check and done.returncode), done.stdout[-4000:] + done.stderr[-4000:]
    return done


class Python:
    """A new environment. uv fills it from its cache, by links."""

    def __init__(self, folder, base=sys.executable):
        run(UV, "venv", "--python", base, folder)
        self.folder, self.path = folder, folder / "bin" / "python"

    def install(self, *arguments):
        run(UV, "pip", "install", "--python", self.path, *arguments)

    def versions(self):
        listed = run(UV, "pip", "list", "--python", self.path, "--format=json").stdout
        return {each["name"]: each["version"] for each in json.loads(listed)}

    def bayesbook(self, *arguments, **options):
        return run(self.path, "-m", "bayesbook", *arguments, **options)


class Master:
    def __init__(self, folder, address=""):
        self.folder, self._lessons = folder, {}
        for name in ("src", "solutions_private", "notebooks", "autograder"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("course.toml", "pyproject.toml", "README.md", "environment.yml", ".gitignore"):
            shutil.copy(ROOT / name, folder)
        set_address(folder, address)

    def bayesbook(self, *arguments, **options):
        command = sys.executable, "-m", "bayesbook", *arguments
        return run(*command, cwd=self.folder, PYTHONPATH=self.folder / "src", **options)

    def add_to_lesson(self, week, sentence):
        """In its opening paragraph, in place of any sentence that was added before."""
        (path,) = self.folder.glob(f"solutions_private/{week}_*.md")
        title, rest = self._lessons.setdefault(week, path.read_text("utf-8")).split("\n\n", 1)
        path.write_text(f"{title}\n\n{sentence}\n{rest}", encoding="utf-8")
        self.bayesbook("build", week)


def set_address(folder, address):
    path = Path(folder, "course.toml")
    text = re.sub(r"(?m)^address = .*", f'address = "{address}"', path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        self.server.requests.append(getattr(self, "path", ""))


@contextmanager
def serving(folder):
    """Yields a plain static server on loopback, with its `url` and the `requests` it has had."""
    folder.mkdir(exist_ok=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
