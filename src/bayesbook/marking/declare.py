"""Everything that the declaration of an exercise needs, in one import."""

from bayesbook.marking.exercise import Exercise, Sampling
from bayesbook.marking.kinds.base import Finding
from bayesbook.marking.kinds.distribution import AnyPrior, Distribution, Support
from bayesbook.marking.kinds.draws import Draws, Sample
from bayesbook.marking.kinds.function import Function
from bayesbook.marking.kinds.menu import Option
from bayesbook.marking.kinds.numeric import Count, Interval, Number, Probability, Table
from bayesbook.marking.kinds.options import Choice, Order, Selection, Sentence
from bayesbook.marking.kinds.words import Nudge
from bayesbook.marking.syllabus import Move
from bayesbook.marking.traps import Trap, advice, misconception

__all__ = [
    "AnyPrior",
    "Choice",
    "Count",
    "Distribution",
    "Draws",
    "Exercise",
    "Finding",
    "Function",
    "Interval",
    "Move",
    "Nudge",
    "Number",
    "Option",
    "Order",
    "Probability",
    "Sample",
    "Sampling",
    "Selection",
    "Sentence",
    "Support",
    "Table",
    "Trap",
    "advice",
    "misconception",
]
