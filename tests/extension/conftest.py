import pytest

from bayesbook.student.folder import hand_out
from tests.extension.driver import WEEK
from tests.student.jupyterlab import running_lab


@pytest.fixture(autouse=True)
def own_jupyter_settings(tmp_path, monkeypatch):
    """No test sees another's open tabs or theme, or the developer's."""
    for variable in ("JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))


@pytest.fixture
def folder(tmp_path):
    list(hand_out(tmp_path / "mine"))
    return tmp_path / "mine"


@pytest.fixture
def notebook(folder):
    return folder / WEEK.file


@pytest.fixture
def address(folder):
    with running_lab(folder) as address:
        yield address
