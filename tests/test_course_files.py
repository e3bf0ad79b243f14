import numpy as np
import pandas as pd
import pytest

from bayesbook import load, locations
from bayesbook.errors import UserError
from bayesbook.marking.provided import lines_defining
from bayesbook.marking.scope import Scope

TEXT = "café,price\nZoë's corner,2.5\nThe mill,3.25\n"
TABLE = {"café": ["Zoë's corner", "The mill"], "price": [2.5, 3.25]}


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setattr(locations, "COURSE", tmp_path)
    (tmp_path / "data").mkdir()
    return (tmp_path / "data/Prices.CSV").write_bytes


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("cp1252"),
        TEXT.replace(",", " ,").encode(),
        TEXT.replace(",", "\t").encode("utf-16"),
        TEXT.replace(",", ";").replace(".", ",").encode(),
        f"sep=;\n{TEXT.replace(',', ';')}".encode(),
        f"\n{TEXT.replace(',', ', ')},\n\n".encode(),
        TEXT.replace("\n", ",,\n").encode(),
        f"{TEXT},\nTotal,5.75\n\n".encode(),
    ],
)
def test_a_table_as_people_save_it(save, data):
    save(data)
    assert load("data/prices.csv").to_dict("list") == TABLE


def test_the_courses_table_is_not_given_in_place_of_your_own(save, tmp_path):
    save(TEXT.encode())
    (own := tmp_path / "prices.csv").write_text("price\n1\n")
    with pytest.raises(UserError, match="gives only the course's files"):
        load(str(own))
    assert load(str(tmp_path / "data/Prices.CSV")).to_dict("list") == TABLE


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04\0\0\xff", b"a,b\n1,2,3\n", b'a,b\n"1,2\n'])
def test_what_is_no_table_is_explained(save, data):
    save(data)
    with pytest.raises(UserError, match="cannot be read as a table"):
        load("prices.csv")


def test_none_is_a_label_and_not_a_gap(save):
    save(b"drug,dose\nNone,NA\nAspirin,2\nNone,\n")
    table = load("prices.csv")
    assert list(table["drug"]) == ["None", "Aspirin", "None"]
    assert list(table["dose"].isna()) == [True, False, True]


@pytest.mark.parametrize(("other", "read"), [("96", "1.200"), ("9.6", 1.2), ("0.960", 1.2)])
def test_a_point_that_may_stand_between_thousands_is_not_guessed_at(save, other, read):
    save(f"shop;price\nA;1.200\nB;{other}\n".encode())
    assert load("prices.csv")["price"][0] == read


def test_a_title_above_the_names_is_refused(save):
    save(f"Prices in town,\n{TEXT}".encode())
    with pytest.raises(UserError, match="name every column"):
        load("prices.csv")


def test_a_misspelt_name_gets_a_guess(save):
    save(TEXT.encode())
    with pytest.raises(UserError, match=r'Did you mean "Prices\.CSV"'):
        load("price.csv")


def test_students_get_the_table_that_the_exercise_has(save):
    save(TEXT.encode())
    whole = load("prices.csv")
    gaps = pd.DataFrame({"x": [1.5, np.nan], "y": [True, False]})
    values = {"whole": whole, "some": whole[:1], "gaps": gaps, "column": whole["price"]}
    lines, given = lines_defining(values), {"np": np}
    exec("\n".join(lines), given)
    assert 'whole = load("Prices.CSV")' in lines
    assert all(given[name].equals(values[name]) for name in ("whole", "some", "gaps"))
    assert list(given["column"]) == TABLE["price"]
    assert "| The mill | 3.25 |" in Scope(values, {}).fill("{whole}")
