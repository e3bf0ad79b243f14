import atexit

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

SET_UP = """
import numpy as np
from bayesbook import Beta, Gamma, Normal, start, stats
grader, hint, practice = start("week08")
"""


class Live:
    """A real IPython shell after the set-up cell, told each cell's id as JupyterLab tells it."""

    def __init__(self):
        config = Config({"HistoryManager": {"enabled": False}})
        self.shell = InteractiveShell.instance(config=config)
        self.run(SET_UP)

    def run(self, source, cell=None, deleted=()):
        self.shell.get_parent = lambda: {"metadata": {"cellId": cell, "deletedCells": deleted}}
        return self.shell.run_cell(source, cell_id=cell).result

    def verdict(self, part="bikers_mean"):
        return self.run(f'grader.check("{part.partition("_")[0]}")').feedback.parts[part]

    def close(self):
        atexit.unregister(self.shell.atexit_operations)  # Hundreds would take minutes to run.
        self.shell.restore_sys_module_state()
        InteractiveShell.clear_instance()


@pytest.fixture
def live(tmp_path, monkeypatch):
    (tmp_path / ".bayesbook").mkdir()
    monkeypatch.chdir(tmp_path)
    notebook = Live()
    yield notebook
    notebook.close()
