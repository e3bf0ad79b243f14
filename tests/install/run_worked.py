"""Run worked notebooks in a bare IPython, as Pyodide's kernel does, and print what goes wrong.

It is run by path in other environments, so it imports nothing from the tests.
"""

import json
import os
import sys
from pathlib import Path

os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"

import matplotlib.pyplot  # noqa: F401  (loaded once, for every child)
import scipy.stats  # noqa: F401
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

import bayesbook
from bayesbook import catalogue


class Shell(InteractiveShell):
    def enable_gui(self, gui=None):
        pass


def card_of(result, shell):
    return shell.display_formatter.format(result.result)[0].get("text/html", "")


def faults_in(path):
    shell = Shell.instance(colors="nocolor")
    shell.display_formatter.active_types = shell.display_formatter.format_types
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            with capture_output(display=False) as shown:
                result = shell.run_cell("".join(cell["source"]))
            if not result.success or shown.stderr or "Traceback" in shown.stdout:
                yield f"{cell['id']}: {shown.stdout[-1500:]}{shown.stderr[-1500:]}"
            elif cell["id"].startswith("check-") and not card_of(result, shell):
                yield f"{cell['id']}: no card"
    for exercise in catalogue.week(path.stem).exercises:
        for name, verdict in bayesbook.check(exercise.id, shell.user_ns).parts.items():
            if verdict.status not in ("correct", "noted"):
                yield f"{name}: {verdict.status}, {verdict.message}"


for notebook in sorted(Path(sys.argv[1]).glob("*.ipynb")):
    if not os.fork():
        print(notebook.stem, *(list(faults_in(notebook)) or ["passed"]), flush=True)
        os._exit(0)
    os.wait()
