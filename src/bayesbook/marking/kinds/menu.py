"""A list of options under their labels, and which of them an answer names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from string import ascii_lowercase

from bayesbook.marking.labels import Idea, MistakeLabel
from bayesbook.marking.notation import unformatted, without_latex
from bayesbook.marking.reading.picks import find_pick, split_picks
from bayesbook.marking.scope import Scope
from bayesbook.marking.verdict import Remark


@dataclass(frozen=True)
class Option:
    """Reference functions name an option by its tag, which is also the mistake of picking it."""

    tag: str
    text: str
    why_not: str = ""
    if_missed: str = ""
    """For a selection or an order: what to ask a student who leaves it out."""
    also: tuple[str, ...] = ()
    """Other wordings that mean this option."""
    title: str = ""
    """What a student who wrongly picks it has done."""
    idea: Idea | None = None
    missed_title: str = ""
    """What one who leaves it out has done. Naming the option would give it away."""

    def labels(self) -> Iterator[MistakeLabel]:
        if self.why_not:
            chose = "" if self.title else f"Chose “{unformatted(self.text).rstrip('.')}”"
            yield MistakeLabel.of(self.tag, self.title, self.idea, chose)
        if self.if_missed:
            missed = "Left out an option that belongs"
            yield MistakeLabel.of(f"left_out_{self.tag}", self.missed_title, self.idea, missed)


class Menu:
    """Options under their labels."""

    def __init__(self, options: Iterable[Option], numbered: bool = False) -> None:
        self.numbered = numbered
        labels = "123456789" if numbered else ascii_lowercase
        self.by_label = dict(zip(labels, options, strict=False))
        self.by_tag = {option.tag: option for option in self.by_label.values()}
        self.label_of = {option.tag: label for label, option in self.by_label.items()}

    def posed(self, scope: Scope, shuffler: Random | None) -> "Menu":
        options = [
            replace(
                option,
                text=scope.fill(option.text),
                why_not=scope.fill(option.why_not),
                if_missed=scope.fill(option.if_missed),
            )
            for option in self.by_label.values()
        ]
        if shuffler and not self.numbered:
            shuffler.shuffle(options)
        return Menu(options, self.numbered)

    def find(self, raw: object) -> str | None:
        wordings = {
            label: (option.text, without_latex(option.text), *option.also)
            for label, option in self.by_label.items()
        }
        label = find_pick(raw, wordings)
        return self.by_label[label].tag if label else None

    def pick(self, raw: object) -> str:
        if tag := self.find(raw):
            return tag
        first, *_, last = self.by_label
        labels = f"numbers, {first} to {last}"
        if not self.numbered:
            labels = f'letters in quotes, `"{first}"` to `"{last}"`'
        raise Remark(f"I could not tell which option this means. Use the {labels}.")

    def pick_several(self, raw: object) -> tuple[str, ...]:
        whole = self.find(raw) if isinstance(raw, str) else None
        return (whole,) if whole else tuple(map(self.pick, split_picks(raw)))

    def listing(self) -> str:
        return "\n".join(f"- **({label})** {o.text}" for label, o in self.by_label.items())

    def show(self, tag: str) -> str:
        return f"({self.label_of[tag]}) {unformatted(self.by_tag[tag].text)}"

    def objection(self, tag: str) -> str:
        return _explained(self.by_tag[tag].why_not, f"option {tag} needs a why_not")

    def omission(self, tag: str) -> str:
        return _explained(self.by_tag[tag].if_missed, f"option {tag} needs an if_missed")


def _explained(explanation: str, complaint: str) -> str:
    if not explanation:
        raise LookupError(complaint)
    return explanation
