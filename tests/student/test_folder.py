import pytest

from bayesbook import catalogue, locations
from bayesbook.errors import UserError
from bayesbook.student import folder
from bayesbook.updating.hand_out import hand_out

WEEK8 = catalogue.week("week08").file


@pytest.mark.parametrize("terminal", ["Downloads/workbook", "my-workbook/my-project", "."])
def test_the_students_folder_is_found_from_any_terminal(tmp_path, monkeypatch, terminal):
    monkeypatch.setenv("HOME", str(tmp_path))
    list(hand_out(tmp_path / "my-workbook"))
    (tmp_path / terminal).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(tmp_path / terminal)
    assert folder.own_folder(None) == tmp_path / "my-workbook"


def test_a_missing_week_is_added(tmp_path):
    list(hand_out(tmp_path))
    (tmp_path / WEEK8).unlink()
    assert list(hand_out(tmp_path)) == ["Added week08."]


def test_each_fresh_copy_gets_its_own_name(tmp_path):
    list(hand_out(tmp_path))
    copies = {folder.fresh_copy(tmp_path, week) for week in ("week08", "8")}
    assert len(copies | {tmp_path / WEEK8}) == 3


@pytest.mark.parametrize(
    "place", [locations.ROOT, locations.ROOT.parent, locations.MASTERS, locations.NOTEBOOKS]
)
def test_the_masters_and_clean_copies_are_never_served(place):
    with pytest.raises(UserError, match="Name another"):
        list(hand_out(place))
