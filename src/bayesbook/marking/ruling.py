"""Holding one readable answer against the reference, the student's own work and known mistakes."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from bayesbook.marking.carrying import carried_verdict
from bayesbook.marking.digits import Match
from bayesbook.marking.exercise import Part
from bayesbook.marking.kinds.base import Diagnosis, Kind
from bayesbook.marking.kinds.draws import FEWEST_DRAWS
from bayesbook.marking.kinds.options import Picked
from bayesbook.marking.mistakes import Mistake
from bayesbook.marking.samples import USUAL_DRAWS, Sample
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Status, Verdict

_STANDARD_ERRORS_ALLOWED = 4.5
_MOST_NAMED = 3
_MORE_DIGITS = (
    "Too few digits to tell a right method from a wrong one. Give at least three significant "
    "figures, or type the calculation itself."
)
_CLOSE = (
    "This is close. If you rounded along the way, keep every digit until the end, or type the "
    "calculation itself. If you didn't, check each step of the method."
)
_UNRECOGNISED = (
    "This is not it, and I don't recognize the mistake. Which of the question's numbers did you "
    "use, and where did each one go?"
)


class Suspect(NamedTuple):
    """A value that a known mistake leads to."""

    mistake: Mistake
    value: Any


@dataclass(frozen=True)
class Case:
    part: Part
    kind: Kind[Any]
    public: Scope
    truth: Scope
    earlier: Mapping[Part, Verdict]

    @property
    def right(self) -> tuple[Any, ...]:
        return self.truth.alternatives(self.part.key)

    def rule_on(self, answer: Any) -> Verdict:
        if open_part := self._unanswered_open_part():
            return Verdict(
                Status.IMPRECISE, f"This depends on `{open_part.name}`. Answer that first."
            )
        fit = self._best_fit(answer, self.right)
        if fit is Match.EXACT or self._passes(answer, fit):
            return self._reservation(answer) or Verdict(Status.CORRECT, "That's right.")
        carried_fit = self._best_fit(answer, self._carried)
        if carried_fit is Match.EXACT or self._passes(answer, carried_fit):
            if verdict := self._carried_verdict(answer):
                return verdict
            carried_fit = Match.NONE
        if fit in (Match.ROUGH, Match.ROUNDED) or carried_fit is Match.ROUNDED:
            return Verdict(Status.IMPRECISE, _MORE_DIGITS)
        diagnosis = self._recognise(answer)
        if diagnosis is None and carried_fit is Match.ROUGH:
            return Verdict(Status.IMPRECISE, _MORE_DIGITS)
        if diagnosis is None and self._draws_were_refused():
            return self._draws_first()
        tag, message = diagnosis or self._advise(answer)
        return Verdict(Status.INCORRECT, message, tag)

    @cached_property
    def _inputs(self) -> dict[Part, Verdict]:
        needed = self.truth.needs(self.part.key)
        return {part: verdict for part, verdict in self.earlier.items() if part.key in needed}

    @cached_property
    def _own(self) -> Scope:
        """The problem as the student has it, with their earlier answers in place of ours."""
        values = {part.key: verdict.value for part, verdict in self.earlier.items()}
        return self.truth.replacing({k: value for k, value in values.items() if value is not None})

    @cached_property
    def _carried(self) -> Sequence[Any]:
        if all(verdict.value is None for verdict in self._inputs.values()):
            return ()
        return _attempt(lambda: self._own.alternatives(self.part.key))

    def _unanswered_open_part(self) -> Part | None:
        for part, verdict in self._inputs.items():
            if verdict.value is None and len(self.truth.alternatives(part.key)) > 1:
                return part
        return None

    def _reservation(self, answer: Any) -> Verdict | None:
        """Why an answer that fits is not ticked yet."""
        if self.part.sampling and self._own_draws is None:
            return self._draws_first()
        prompt = self.public.fill(self.part.prompt)
        return self.kind.reservation(answer, self.right[0], self._wrong_values(), prompt)

    @property
    def _draws_part(self) -> Part:
        assert self.part.sampling
        return next(part for part in self.earlier if part.key == self.part.sampling.draws)

    def _draws_were_refused(self) -> bool:
        """A right summary of ten draws can be anywhere."""
        if not self.part.sampling or self._own_draws is not None:
            return False
        return self.earlier[self._draws_part].status is Status.IMPRECISE

    def _draws_first(self) -> Verdict:
        message = "This is to be worked out from your own draws. Answer `{}` first."
        return Verdict(Status.IMPRECISE, message.format(self._draws_part.name))

    def _wrong_values(self) -> Iterator[Any]:
        yield from (suspect.value for suspect in self._suspects)

    def _carried_verdict(self, answer: Any) -> Verdict | None:
        inputs = {p: verdict for p, verdict in self._inputs.items() if verdict.value is not None}
        # A summary of a student's own draws is as close as it can be.
        is_close = bool(self.part.sampling) or self._is_close(answer)
        return carried_verdict(self.part, answer, inputs, is_close)

    def _is_close(self, answer: Any) -> bool:
        return any(self.kind.is_close(answer, each) for each in self.right)

    @cached_property
    def _suspects(self) -> list[Suspect]:
        """Mistakes made on the student's own earlier answers come first."""
        return [
            Suspect(mistake, value)
            for scope in dict.fromkeys((self._own, self.truth))
            for mistake in self.part.mistakes
            for value in _attempt(partial(mistake.wrong_values, scope))
        ]

    def _inherited_suspects(self) -> Iterator[Suspect]:
        """Where an earlier part was skipped, its mistakes may show here instead."""
        if isinstance(self.kind, Picked):
            return  # So many lead to each option that naming any would be a guess.
        for part, verdict in self._inputs.items():
            for mistake in part.mistakes if verdict.value is None else ():
                for wrong in _attempt(partial(mistake.wrong_values, self.truth)):
                    scope = self.truth.replacing({part.key: wrong})
                    for value in _attempt(partial(scope.alternatives, self.part.key)):
                        yield Suspect(mistake, value)

    def _passes(self, answer: Any, fit: Match) -> bool:
        """A short or simulated answer passes unless a known mistake explains it as well."""
        if fit not in (Match.ROUNDED, Match.PLAUSIBLE):
            return False
        for suspect in self._suspects:
            suspect_fit = self._suspect_fit(answer, suspect)
            if suspect_fit >= Match.ROUNDED and not self._is_lucky(suspect):
                return False
            if fit is suspect_fit is Match.PLAUSIBLE and self._is_nearer(answer, suspect):
                return False
        return True

    def _is_lucky(self, suspect: Suspect) -> bool:
        """More digits cannot expose a mistake that happens to give the right answer."""
        return self.kind.fit_of_target(suspect.value, self.right[0]) is Match.EXACT

    def _is_nearer(self, answer: Any, suspect: Suspect) -> bool:
        """With the student's draws in hand, a mistake would have matched them exactly."""
        return self._own_draws is None and (
            self._errors_from(answer, suspect.value) < self._errors_from(answer, self.right[0])
        )

    def _recognise(self, answer: Any) -> Diagnosis | None:
        suspects = [*self._suspects, *self._inherited_suspects()]
        fits = [self._suspect_fit(answer, suspect) for suspect in suspects]
        best = max([Match.PLAUSIBLE, *fits])
        mistakes = {
            s.mistake.tag: s.mistake for s, fit in zip(suspects, fits, strict=True) if fit is best
        }
        messages = [mistake.message(self.public) for mistake in mistakes.values()][:_MOST_NAMED]
        if len(messages) > 1:
            messages = [
                "More than one mistake leads here.",
                f"**Either:** {messages[0]}",
                *(f"**Or:** {message}" for message in messages[1:]),
            ]
        return Diagnosis(next(iter(mistakes)), "\n".join(messages)) if mistakes else None

    def _advise(self, answer: Any) -> Diagnosis:
        """Something that names a mistake beats something that is merely true."""
        diagnoses = [self.kind.diagnose(answer, self.right)]
        for mistake in self.part.mistakes:
            with suppress(Exception):
                if mistake.shows_in(answer, self._own):
                    diagnoses.append(Diagnosis(mistake.tag, mistake.message(self.public)))
        if not self.part.sampling and self._is_close(answer):
            diagnoses.insert(0, Diagnosis(None, _CLOSE))
        found = [diagnosis for diagnosis in diagnoses if diagnosis]
        return max(found, key=lambda f: f.tag is not None, default=Diagnosis(None, _UNRECOGNISED))

    def _suspect_fit(self, answer: Any, suspect: Suspect) -> Match:
        sampling = self.part.sampling
        simulated = suspect.mistake not in self.part.mistakes or bool(
            sampling and sampling.draws in suspect.mistake.needs
        )
        return self._fit(answer, suspect.value, simulated)

    def _best_fit(self, answer: Any, targets: Sequence[Any]) -> Match:
        return max((self._fit(answer, target, True) for target in targets), default=Match.NONE)

    def _fit(self, answer: Any, target: Any, simulated: bool) -> Match:
        fit = self.kind.fit(answer, target)
        if fit < Match.PLAUSIBLE and simulated and self.part.sampling:
            within = self._errors_from(answer, target) <= _STANDARD_ERRORS_ALLOWED
            return Match.PLAUSIBLE if within else fit
        return fit

    def _errors_from(self, answer: Any, target: Any) -> float:
        return float(np.max(np.abs(np.subtract(answer, target)) / self._standard_error))

    @property
    def _own_draws(self) -> Sample | None:
        draws = self._own[self.part.sampling.draws] if self.part.sampling else None
        return draws if isinstance(draws, Sample) else None

    @cached_property
    def _standard_error(self) -> Any:
        assert self.part.sampling
        count = min(len(self._own_draws), USUAL_DRAWS) if self._own_draws else FEWEST_DRAWS
        return np.asarray(self.truth.call(self.part.sampling.spread)) / math.sqrt(count)


def _attempt(compute: Callable[[], Sequence[Any]]) -> Sequence[Any]:
    """A student's wrong value may be one that a formula cannot take; then it leads nowhere."""
    with suppress(Exception):
        return [value for value in compute() if not isinstance(value, complex)]
    return ()
