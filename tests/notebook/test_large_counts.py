"""Counts in the thousands, typed as the lessons print them."""

import pytest

pytestmark = pytest.mark.real_course


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        ("screening_counts", "[255, 45, 776, 8,924]"),
        ("screening_counts", "[255, 45,776, 8924]"),
        ("screening_flagged", "1031/10,000"),
        ("screening_posterior", "255 / 1,031"),
    ],
)
def test_a_comma_may_mark_thousands_or_lack_its_space(live, part, typed):
    live.run('grader, hint, practice = start("week02")')
    live.run(f"{part} = {typed}")
    assert live.verdict(part).status == "correct"
