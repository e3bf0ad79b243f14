"""Every question of this course, as the page for the lecture would show it."""

import pytest

from bayesbook import catalogue, course
from bayesbook.batch.lecture import Slide
from bayesbook.batch.spread import spread_of
from bayesbook.batch.term import Term
from bayesbook.render.pages import render
from tests.batch.desk import opened
from tests.batch.test_lecture import entry


def slides_of(week):
    """A slide for each part, from a class in which each of its mistakes was made once."""
    for exercise in week.exercises:
        problem = course.problem(exercise.id)
        judged = [part for part in problem.kinds if part.judged]
        right = {
            p.name: problem.kinds[p].typed(problem.truth.alternatives(p.key)[0]) for p in judged
        }
        for part in judged:
            tags = {m.tag for m in part.mistakes if m.tag} | part.kind.tags()
            entries = [entry(tag, right, {part.name: [tag]}, exercise.id) for tag in sorted(tags)]
            entries.append(entry("right", right, {}, exercise.id))
            [shown] = Term(entries).weeks
            for misconception in shown.misconceptions[:1]:
                yield Slide(shown, misconception, problem, part, spread_of(problem, part, entries))


@pytest.mark.slow
@pytest.mark.parametrize("week", catalogue.weeks().values(), ids=catalogue.weeks())
def test_every_question_makes_a_slide_that_fits_a_projector(week, tmp_path, browser):
    every = list(slides_of(week))
    assert all(sum(bar.students for bar in slide.spread.charts[0]) for slide in every)
    (tmp_path / "l.html").write_text(render("feedback/lecture.html", slides=every), "utf-8")
    page = opened(browser, tmp_path / "l.html", viewport={"width": 1280, "height": 720})
    heights = page.locator(".slide").evaluate_all("all => all.map(slide => slide.offsetHeight)")
    assert {s.part.name: h for s, h in zip(every, heights, strict=True) if h > 721} == {}
