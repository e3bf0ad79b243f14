"""From a posterior to an action.

`losses` gives each action's loss by name. With a list of probabilities for the states, a loss is
a list with one entry for each state. With a distribution, it is a function of the unknown value.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bayesbook.errors import UserError
from bayesbook.models import inputs
from bayesbook.models.distribution import Distribution
from bayesbook.models.table import Table

Loss = Callable[[float], float]
Losses = Mapping[Any, Loss | ArrayLike]
Belief = Distribution | ArrayLike


def expected_loss(losses: Losses, belief: Belief) -> dict[Any, float]:
    """Each action's loss, averaged over what might be true."""
    functions, states = _problem(losses, belief)
    return {action: states.expect(loss) for action, loss in functions.items()}


def best_action(losses: Losses, belief: Belief) -> Any:
    """The action with the smallest expected loss; the first listed, if there is a tie."""
    expected = expected_loss(losses, belief)
    return min(expected, key=expected.__getitem__)


def value_of_information(losses: Losses, belief: Belief, test: ArrayLike | None = None) -> float:
    """How much expected loss is saved by learning the truth before acting.

    For an imperfect yes-or-no `test`, give its chance of a positive in each state.
    """
    functions, states = _problem(losses, belief)
    uninformed = min(states.expect(loss) for loss in functions.values())
    if test is None:
        informed = states.expect(lambda state: min(loss(state) for loss in functions.values()))
    else:
        informed = _loss_with_test(functions, states, test)
    return max(0.0, uninformed - informed)


def break_even(false_alarm: float, miss: float) -> float:
    """The probability above which to act, given the costs of acting in vain and of not acting."""
    false_alarm, miss = inputs.positive("false_alarm", false_alarm), inputs.positive("miss", miss)
    return false_alarm / (false_alarm + miss)


def linear_loss(estimate: float, too_low: float = 1, too_high: float = 1) -> Loss:
    """The loss from `estimate`, at these costs for each unit by which it is too low or too high."""
    estimate = inputs.number("estimate", estimate)
    too_low, too_high = inputs.positive("too_low", too_low), inputs.positive("too_high", too_high)
    return lambda truth: max(too_low * (truth - estimate), too_high * (estimate - truth))


def best_estimate(belief: Distribution, too_low: float = 1, too_high: float = 1) -> float:
    """The estimate with the smallest expected `linear_loss`."""
    too_low, too_high = inputs.positive("too_low", too_low), inputs.positive("too_high", too_high)
    if not isinstance(belief, Distribution):
        raise UserError("belief must be a bayesbook distribution, such as Beta(2, 2).")
    return belief.ppf(too_low / (too_low + too_high))


def _problem(losses: Losses, belief: Belief) -> tuple[dict[Any, Loss], Distribution]:
    if not isinstance(losses, Mapping) or not losses:
        raise UserError('Name the actions, like {"umbrella": [1, 1], "no umbrella": [8, 0]}.')
    if isinstance(belief, Distribution):
        states = belief
    else:
        chances = inputs.probabilities("The states' probabilities", belief)
        states = Table(np.arange(len(chances)), chances)
    return {action: _function(action, loss, states) for action, loss in losses.items()}, states


def _function(name: object, entries: Loss | ArrayLike, states: Distribution) -> Loss:
    if callable(entries):
        return entries
    if np.ndim(entries) == 0:
        fixed = inputs.number(f"The loss for {name!r}", entries)
        return lambda _: fixed
    if not isinstance(states, Table):
        raise UserError(
            f"With {states}, the loss for {name!r} must be one number or a function of the "
            "unknown value. A list of losses goes with a list of probabilities."
        )
    listed = inputs.numbers(f"The list for {name!r}", entries)
    inputs.same_length(**{repr(name): listed, "the list of probabilities": states.values})
    return dict(zip(states.values.tolist(), listed.tolist(), strict=True)).__getitem__


def _loss_with_test(functions: dict[Any, Loss], states: Distribution, test: ArrayLike) -> float:
    chance = _function("test", test, states)

    def share(loss: Loss, positive: bool) -> float:
        def weighted(state: float) -> float:
            fires = inputs.probability("The test's chance of a positive", chance(state))
            return loss(state) * (fires if positive else 1 - fires)

        return states.expect(weighted)

    return sum(min(share(loss, result) for loss in functions.values()) for result in (True, False))
