"""Week 8, as a job with chosen cells after its lesson."""

from bayesbook import catalogue
from bayesbook.batch.runner import Cell, Job
from bayesbook.batch.runner.lessons import lesson_for

POSTERIOR = "bikers_posterior = Beta(7, 9)"
MEAN = "bikers_mean = 7 / 16"
CHECK = 'grader.check("bikers")'
CLINIC = "clinic_mean = 23 / 6"

SHEET = catalogue.week("week08")
LESSON = lesson_for(Job(SHEET, ())).cells


def job(*cells, lesson=LESSON):
    every = (*lesson, *cells)
    return Job(
        SHEET, tuple(Cell("code", each) if isinstance(each, str) else each for each in every)
    )


def reporting(expression, *before, lesson=LESSON):
    """A job whose own-words answer carries a value out of the worker."""
    return job(*before, f"bikers_words = 'It gave ' + str({expression})", lesson=lesson)


def reported(result):
    return verdict(result, "bikers_words").read.removeprefix("It gave ")


def verdict(result, name):
    return result.exercises[name.split("_")[0]].parts[name]


def statuses(result, *names):
    return [verdict(result, name).status for name in names]
