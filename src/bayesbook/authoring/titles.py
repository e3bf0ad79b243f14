"""Checking that every mistake can be shown by a title, under one idea."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from bayesbook.course import registry
from bayesbook.course.labels import declared_labels
from bayesbook.marking.exercise import Exercise
from bayesbook.marking.general_mistakes import GENERAL_MISTAKES
from bayesbook.marking.giveaways import answers_stated
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.notation import unformatted
from bayesbook.marking.problem import Problem


def faults_in_titles(problem: Problem) -> Iterator[str]:
    labels = declared_labels(problem)
    course_wide = _written_anywhere(problem.exercise)
    for part, kind in problem.kinds.items():
        faults = [
            f"{label.tag} {fault}"
            for label in labels[part.name]
            for fault in (*_faults_in_wording(label, problem), *_clashes(label, course_wide))
        ]
        for menu in kind.menus if isinstance(kind, Picked) else ():
            faults += [
                f"the missed_title of {option.tag} names the option, which gives it away"
                for option in menu.by_tag.values()
                if _has_phrase(option.missed_title, unformatted(option.text).rstrip("."))
            ]
        yield from (f"{part.name}: {fault}" for fault in dict.fromkeys(faults))


def _faults_in_wording(label: MistakeLabel, problem: Problem) -> Iterator[str]:
    if not isinstance(label.idea, Idea):
        yield "needs an idea from course/ideas.py, as in idea=ideas.BETA_UPDATE"
        return
    for title in {label.title, label.idea.title}:
        if len(title.split()) < 2 or ("_" in label.tag and _has_phrase(title, label.tag)):
            yield f'would be shown as "{title}"; give it a title= that says what the student did'
        elif label.written and re.search(r"\{\w+\}", title):
            yield "has a {field} in its title, which is plain text and the same on every variant"
        elif label.written:
            yield from (f"has a title that gives away {n}" for n in answers_stated(title, problem))


def _clashes(label: MistakeLabel, others: set[MistakeLabel]) -> Iterator[str]:
    if not label.written or not isinstance(label.idea, Idea):
        return
    for other in others:
        is_alike = other.tag == label.tag or other.title == label.title
        if is_alike and other.idea.name != label.idea.name:
            yield (
                f'is under "{label.idea.title}", but {other.tag}, with the same tag or title, is '
                f'under "{other.idea.title}"; put both under one idea'
            )
        elif (other.idea.name == label.idea.name) != (other.idea.title == label.idea.title):
            yield f"is under {label.idea}, which half matches {other.idea}; use one of the two"


def _written_anywhere(exercise: Exercise) -> set[MistakeLabel]:
    exercises = {exercise, *registry.all_exercises().values()}
    return set(GENERAL_MISTAKES.values()).union(*map(_written_in, exercises))


@cache
def _written_in(exercise: Exercise) -> set[MistakeLabel]:
    with suppress(Exception):  # a broken exercise is reported when its own turn comes
        by_part = declared_labels(Problem.as_declared(exercise)).values()
        labels = (label for labels in by_part for label in labels)
        return {label for label in labels if label.written and isinstance(label.idea, Idea)}
    return set()


def _has_phrase(text: str, phrase: str) -> bool:
    return bool(re.search(rf"(?i)(?<!\w){re.escape(phrase)}(?!\w)", text))
