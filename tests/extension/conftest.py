import pytest


@pytest.fixture(autouse=True)
def own_jupyter_settings(tmp_path, monkeypatch):
    """No test sees another's open tabs or theme, or the developer's."""
    for variable in ("JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))


@pytest.fixture
def folder(tmp_path):
    from bayesbook.updating.hand_out import hand_out

    list(hand_out(tmp_path / "mine"))
    return tmp_path / "mine"


@pytest.fixture
def notebook(folder):
    return next(folder.glob("week08_*.ipynb"))


@pytest.fixture
def address(folder):
    from tests.student.jupyterlab import running_lab

    with running_lab(folder) as address:
        yield address
