"""Finding model sentences, however they have been wrapped, quoted or punctuated."""

import ast
import re
from collections.abc import Iterator, Sequence

from bayesbook import course
from bayesbook.authoring.leaks.sighting import PublicText, Sighting
from bayesbook.authoring.masters import Master
from bayesbook.marking.giveaways import giveaways_of

_WORD = re.compile(r"(?:(?<!\\)|(?![nt]))[^\W_]+")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_FEWEST_WORDS = 8
_TELLING_RUN = 14

Run = tuple[str, ...]


class WordingSearch:
    """Looks for a whole sentence, or a long run of one. A prompt's own wording does not count."""

    def __init__(self, masters: Sequence[Master]) -> None:
        self._by_opening: dict[Run, list[tuple[Run, str]]] = {}
        for master in masters:
            for exercise_id, solution in master.solutions.items():
                prompt = " ".join(_words(course.problem(exercise_id).prompt))
                for name, model in _model_answers(exercise_id, solution):
                    for run in _runs(model):
                        if " ".join(run) not in prompt:
                            opening = run[:_FEWEST_WORDS]
                            self._by_opening.setdefault(opening, []).append((run, name))

    def sightings(self, passage: PublicText) -> Iterator[Sighting]:
        found = list(_WORD.finditer(passage.text))
        words, seen = tuple(word[0].lower() for word in found), set()
        for place in range(len(words)):
            for run, name in self._by_opening.get(words[place : place + _FEWEST_WORDS], ()):
                if name not in seen and words[place : place + len(run)] == run:
                    seen.add(name)
                    what = f'"{" ".join(run)}" is from the model answer to {name}'
                    yield Sighting(found[place].start(), what)


def _model_answers(exercise_id: str, solution: str) -> Iterator[tuple[str, str]]:
    problem = course.problem(exercise_id)
    for part in problem.exercise.parts:
        if sentence := giveaways_of(problem, part).sentence:
            yield part.name, sentence
    for statement in ast.parse(solution).body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Constant(str(text))) if name.endswith("_words"):
                yield name, text


def _runs(model: str) -> Iterator[Run]:
    for words in map(_words, {model, *_SENTENCE_END.split(model)}):
        length = min(len(words), _TELLING_RUN)
        if length >= _FEWEST_WORDS:
            yield from (words[n : n + length] for n in range(len(words) - length + 1))


def _words(text: str) -> Run:
    return tuple(_WORD.findall(text.lower()))
