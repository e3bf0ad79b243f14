"""Everything that the declaration of an exercise needs, in one import."""

from bayesbook.marking.exercise import Exercise, Sampling
from bayesbook.marking.kinds.base import Diagnosis
from bayesbook.marking.kinds.distribution import (
    AnyPrior,
    NormalFromRange,
    Support,
)
from bayesbook.marking.kinds.distribution import DistributionAnswer as Distribution
from bayesbook.marking.kinds.draws import Draws
from bayesbook.marking.kinds.function import Function
from bayesbook.marking.kinds.menu import Option
from bayesbook.marking.kinds.numeric import (
    Count,
    Interval,
    NormalInterval,
    NormalTail,
    Number,
    Odds,
    Probability,
)
from bayesbook.marking.kinds.numeric import TableAnswer as Table
from bayesbook.marking.kinds.options import Choice, Order, Selection, Sentence
from bayesbook.marking.kinds.words import Nudge
from bayesbook.marking.labels import Idea
from bayesbook.marking.mistakes import Mistake, advice, misconception
from bayesbook.marking.samples import Sample
from bayesbook.marking.syllabus import Move

__all__ = [
    "AnyPrior",
    "Choice",
    "Count",
    "Diagnosis",
    "Distribution",
    "Draws",
    "Exercise",
    "Function",
    "Idea",
    "Interval",
    "Mistake",
    "Move",
    "NormalFromRange",
    "NormalInterval",
    "NormalTail",
    "Nudge",
    "Number",
    "Odds",
    "Option",
    "Order",
    "Probability",
    "Sample",
    "Sampling",
    "Selection",
    "Sentence",
    "Support",
    "Table",
    "advice",
    "misconception",
]
