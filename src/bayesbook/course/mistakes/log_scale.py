"""Mistakes in turning two logarithms into a ratio."""

import math
from collections.abc import Sequence

from bayesbook.course import ideas
from bayesbook.marking.declare import misconception


@misconception(title="Divided one logarithm by another", idea=ideas.LOG_SCALE)
def logs_divided(logs: Sequence[float]) -> float:
    """This divides one log by the other. To divide two numbers, subtract their logs. Then undo the
    log."""
    return logs[0] / logs[1]


@misconception(title="Left the answer on the log scale", idea=ideas.LOG_SCALE)
def left_on_log_scale(logs: Sequence[float]) -> float:
    """This is the log of the ratio. One step is left: `np.exp` undoes a natural log."""
    return logs[0] - logs[1]


@misconception(title="Turned a ratio upside down", idea=ideas.UPSIDE_DOWN)
def ratio_upside_down(logs: Sequence[float]) -> float:
    """This ratio is upside down. The one that the question names first goes on top."""
    return math.exp(logs[1] - logs[0])


RATIO_FROM_LOGS = (logs_divided, left_on_log_scale, ratio_upside_down)
