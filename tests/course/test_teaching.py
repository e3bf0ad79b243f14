import pytest

from bayesbook import catalogue, course
from bayesbook.authoring.teaching import gaps_in


@pytest.mark.parametrize("week", catalogue.weeks())
def test_every_part_has_a_reason_and_somewhere_to_go_after_its_hints(week):
    names = (entry.id for entry in catalogue.week(week).exercises)
    own = (name for name in names if catalogue.first_week_of(name).name == week)
    assert [gap for name in own for gap in gaps_in(course.exercise(name))] == []
