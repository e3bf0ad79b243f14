"""Sharing the course's checks between the cores."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from bayesbook.course import registry
from bayesbook.course.questions import Question
from bayesbook.processes import cores, shared_out

Item = TypeVar("Item")


def faults_of_each(
    find: Callable[[Item], Iterable[str]], items: Sequence[Item], for_a_process: int
) -> list[list[str]]:
    """In order. `for_a_process` is how many items it takes to repay starting one."""
    processes = min(cores(), len(items) // for_a_process)
    questions = [question for question, _ in registry.questions().values()]
    return list(shared_out(partial(_in_a_worker, find, questions), items, processes))


def _in_a_worker(
    find: Callable[[Item], Iterable[str]], questions: list[Question], item: Item
) -> list[str]:
    # A new Python knows the masters' questions only as they were last built.
    if [question for question, _ in registry.questions().values()] != questions:
        registry.questions().clear()
        for question in questions:
            registry.declare_question(question)
    return list(find(item))
