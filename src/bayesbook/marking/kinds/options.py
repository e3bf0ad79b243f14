"""Answers picked from a list: one option, several, steps in order, or a phrase for each gap."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from itertools import product
from random import Random
from typing import Any, Self

from bayesbook.marking.digits import Match, fit_if
from bayesbook.marking.general_mistakes import GENERAL_MISTAKES
from bayesbook.marking.kinds.base import Answer, Diagnosis, Giveaways, Kind
from bayesbook.marking.kinds.menu import Menu, Option
from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.notation import unformatted
from bayesbook.marking.reading.numbers import refuse_unordered
from bayesbook.marking.reading.picks import split_picks, wording_of
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Remark

_LIST_FORM = 'List the letters in quotes, like `["x", "y", "z"]`.'
_STEPS_OUT_OF_ORDER = Diagnosis(
    "steps_out_of_order",
    "These steps all belong, but not in this order. What does each one need in hand before it can "
    "start?",
)


class Picked(Kind[Answer]):
    """A kind whose answer is made of tags from its menus."""

    menus: tuple[Menu, ...]

    def posed(self, scope: Scope, shuffler: Random | None) -> Self:
        posed = copy(self)
        posed.menus = tuple(menu.posed(scope, shuffler) for menu in self.menus)
        return posed

    def giveaways(self, target: Any) -> Giveaways:
        return Giveaways()

    def essence(self, target: Any) -> Sequence[float | str]:
        return list(target)

    def options(self) -> list[dict[str, str]]:
        return [{tag: option.text for tag, option in menu.by_tag.items()} for menu in self.menus]

    def listing(self) -> str:
        return self.menus[0].listing()

    def labels(self) -> Iterator[MistakeLabel]:
        for menu in self.menus:
            for option in menu.by_tag.values():
                yield from option.labels()


class Choice(Picked[str]):
    """One option. The reference function returns its tag, or None where the options tie."""

    name = "choice"

    def __init__(self, *options: Option) -> None:
        self.menus = (Menu(options),)

    @property
    def form(self) -> str:
        return "a letter, in quotes"

    def read(self, raw: object, target: object) -> str:
        menu = self.menus[0]
        picks = {tag} if (tag := menu.find(raw)) else set(menu.pick_several(raw))
        if len(picks) != 1:
            raise Remark("This question takes exactly one option. Which is the best?")
        return picks.pop()

    def show(self, answer: str) -> str:
        return self.menus[0].show(answer)

    def giveaways(self, target: str) -> Giveaways:
        return Giveaways(option=self.menus[0].by_tag[target].text)

    def essence(self, target: str) -> Sequence[float | str]:
        return [target]

    def fit(self, answer: str, target: str) -> Match:
        return fit_if(answer == target)

    def typed(self, target: str) -> object:
        return self.menus[0].label_of[target]

    def diagnose(self, answer: str, targets: Sequence[str]) -> Diagnosis:
        return Diagnosis(answer, self.menus[0].objection(answer))

    def near_misses(self, target: str) -> Iterator[str]:
        return (tag for tag in self.menus[0].by_tag if tag != target)


class Selection(Picked[frozenset[str]]):
    """Every option that applies. The reference function returns their tags."""

    name = "selection"

    def __init__(self, *options: Option, numbered: bool = False) -> None:
        self.menus = (Menu(options, numbered),)

    @property
    def form(self) -> str:
        return "numbers in square brackets" if self.menus[0].numbered else 'letters: ["x", "y"]'

    def read(self, raw: object, target: object) -> frozenset[str]:
        return frozenset(self.menus[0].pick_several(raw))

    def show(self, answer: frozenset[str]) -> str:
        return "; ".join(sorted(map(self.menus[0].show, answer)))

    def essence(self, target: Collection[str]) -> Sequence[float | str]:
        return sorted(target)

    def fit(self, answer: frozenset[str], target: Collection[str]) -> Match:
        return fit_if(answer == set(target))

    def typed(self, target: Collection[str]) -> object:
        return sorted(self.menus[0].label_of[tag] for tag in target)

    def diagnose(self, answer: frozenset[str], targets: Sequence[Collection[str]]) -> Diagnosis:
        menu = self.menus[0]
        nearest = min(targets, key=lambda target: len(answer ^ set(target)))
        return _wrong_members(menu, [tag for tag in menu.by_tag if tag in answer], nearest)

    def near_misses(self, target: Collection[str]) -> Iterator[set[str]]:
        return filter(None, (set(target) ^ {tag} for tag in self.menus[0].by_tag))


class Order(Picked[tuple[str, ...]]):
    """Some of the options, in order. The reference function returns their tags."""

    name = "order"

    def __init__(
        self,
        *steps: Option,
        misordered: Diagnosis = _STEPS_OUT_OF_ORDER,
        title: str = "",
        idea: Idea | None = None,
    ) -> None:
        """The title and the idea are those of a `misordered` of the author's own."""
        self.menus = (Menu(steps),)
        self.misordered = misordered
        general = GENERAL_MISTAKES[str(_STEPS_OUT_OF_ORDER.tag)]
        own = MistakeLabel.of(str(misordered.tag), title, idea, general.title)
        self._misordered_label = general if misordered is _STEPS_OUT_OF_ORDER else own

    def labels(self) -> Iterator[MistakeLabel]:
        yield from super().labels()
        yield self._misordered_label

    @property
    def form(self) -> str:
        return 'letters in order: ["x", "y", "z"]'

    def read(self, raw: object, target: object) -> tuple[str, ...]:
        refuse_unordered(raw, _LIST_FORM)
        steps = self.menus[0].pick_several(raw)
        if len(set(steps)) < len(steps):
            raise Remark("One step is listed twice. Use each at most once.")
        return steps

    def show(self, answer: tuple[str, ...]) -> str:
        return ", then ".join(self.menus[0].show(tag).rstrip(".") for tag in answer)

    def fit(self, answer: tuple[str, ...], target: Sequence[str]) -> Match:
        return fit_if(answer == tuple(target))

    def typed(self, target: Sequence[str]) -> object:
        return [self.menus[0].label_of[tag] for tag in target]

    def diagnose(self, answer: tuple[str, ...], targets: Sequence[Sequence[str]]) -> Diagnosis:
        nearest = min(targets, key=lambda target: len(set(answer) ^ set(target)))
        if set(answer) != set(nearest):
            return _wrong_members(self.menus[0], answer, nearest)
        return self.misordered

    def near_misses(self, target: Sequence[str]) -> Iterator[Sequence[str]]:
        yield target[::-1]
        for tag in self.menus[0].by_tag:
            yield [step for step in target if step != tag] if tag in target else [*target, tag]


class Sentence(Picked[tuple[str, ...]]):
    """A frame with a `___` for each gap. The reference function returns one tag per gap."""

    name = "sentence"

    def __init__(self, frame: str, *gaps: Sequence[Option]) -> None:
        self.frame = frame
        self.menus = tuple(map(Menu, gaps))

    @property
    def form(self) -> str:
        return "a letter for each gap: [" + ", ".join('"x"' for _ in self.menus) + "]"

    def posed(self, scope: Scope, shuffler: Random | None) -> Self:
        posed = super().posed(scope, shuffler)
        posed.frame = scope.fill(self.frame)
        return posed

    def listing(self) -> str:
        numbers = range(1, len(self.menus) + 1)
        frame = self._completed(f"**[gap {number}]**" for number in numbers)
        gaps = (f"Gap {n}:\n\n{menu.listing()}" for n, menu in enumerate(self.menus, 1))
        return "\n\n".join([f"> {frame}", *gaps])

    def read(self, raw: object, target: object) -> tuple[str, ...]:
        refuse_unordered(raw, _LIST_FORM)
        if isinstance(raw, str) and len(raw) > len(self.frame):
            typed = wording_of(raw)
            for tags in product(*(menu.by_tag for menu in self.menus)):
                if wording_of(self.show(tags)) == typed:
                    return tags
        picks = split_picks(raw)
        if len(picks) != len(self.menus):
            raise Remark(f"Pick one phrase for each of the {len(self.menus)} gaps. {_LIST_FORM}")
        if open_gaps := [gap for gap, pick in enumerate(picks, 1) if pick is ...]:
            raise Remark(f"Gap {open_gaps[0]} is still empty. Pick a phrase for it.")
        return tuple(map(Menu.pick, self.menus, picks))

    def show(self, answer: tuple[str, ...]) -> str:
        phrases = (menu.by_tag[tag].text for menu, tag in zip(self.menus, answer, strict=True))
        return unformatted(self._completed(phrases))

    def giveaways(self, target: Sequence[str]) -> Giveaways:
        return Giveaways(sentence=self.show(tuple(target)))

    def fit(self, answer: tuple[str, ...], target: Sequence[str]) -> Match:
        return fit_if(answer == tuple(target))

    def typed(self, target: Sequence[str]) -> object:
        return [menu.label_of[tag] for menu, tag in zip(self.menus, target, strict=True)]

    def diagnose(self, answer: tuple[str, ...], targets: Sequence[Sequence[str]]) -> Diagnosis:
        nearest = min(targets, key=lambda target: sum(map(str.__ne__, answer, target)))
        wrong = [gap for gap, tag in enumerate(answer) if tag != nearest[gap]]
        reasons = (f"Gap {gap + 1}: {self.menus[gap].objection(answer[gap])}" for gap in wrong)
        return Diagnosis(answer[wrong[0]], "\n".join(reasons))

    def near_misses(self, target: Sequence[str]) -> Iterator[Sequence[str]]:
        for gap, menu in enumerate(self.menus):
            others = (tag for tag in menu.by_tag if tag != target[gap])
            yield from ([*target[:gap], tag, *target[gap + 1 :]] for tag in others)

    def _completed(self, phrases: Iterable[str]) -> str:
        sentence = self.frame
        for phrase in phrases:
            sentence = sentence.replace("___", phrase, 1)
        return sentence


def _wrong_members(menu: Menu, picked: Sequence[str], wanted: Collection[str]) -> Diagnosis:
    """One thing at a time: a full list of corrections would be the answer."""
    for tag in picked:
        if tag not in wanted:
            return Diagnosis(tag, f"About ({menu.label_of[tag]}): {menu.objection(tag)}")
    missed = next(tag for tag in menu.by_tag if tag in wanted and tag not in picked)
    return Diagnosis(f"left_out_{missed}", f"Something is missing. {menu.omission(missed)}")
