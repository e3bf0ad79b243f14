import pytest
from hypothesis import given
from hypothesis import strategies as st

from bayesbook.decoding import decoded

MOSTLY_SIGNS = "| $\\theta$ | {{ x }} | 0.1 / 0.4 |\n" * 300


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.integers(0, 9000))
def test_utf_8_is_never_taken_for_anything_else(text, place):
    for whole in (text, MOSTLY_SIGNS[:place] + text + MOSTLY_SIGNS[place:]):
        assert decoded(whole.encode()) == whole


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["José", "×", "“Zoë’s” – €3", 'charset="latin-1" é'])
@pytest.mark.parametrize("around", ["", MOSTLY_SIGNS], ids=["alone", "among signs"])
def test_one_word_among_plain_text_survives(encoding, word, around):
    text = f"{around[:700]}{word}\n{around}"
    assert decoded(text.encode(encoding)) == text
