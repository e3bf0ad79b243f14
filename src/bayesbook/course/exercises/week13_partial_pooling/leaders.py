"""Rank groups by a proportion."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Interval,
    Move,
    Option,
    Probability,
    Table,
    misconception,
)
from bayesbook.models import Beta, beta_binomial
from bayesbook.models.inputs import Array

Ends = tuple[float, float]
LEVEL = 0.9
_NAMES = ("North", "East", "South")


def _three_sizes(rng: Random) -> list[list[int]]:
    return [rng.sample([rng.randint(4, 7), rng.randint(12, 24), rng.randint(40, 80)], 3)]


def _three_counts(rng: Random, trials: Sequence[int]) -> list[list[int]]:
    """The smallest group has a high raw rate, which may or may not survive pooling."""
    return [[n - 1 if n == min(trials) else round(n * rng.uniform(0.3, 0.75)) for n in trials]]


leaders = Exercise(
    "leaders",
    "Rank groups by a proportion",
    "Three {group}s are called North, East and South. In that order, their samples have {trials} "
    "{members}. Of those, {successes} {do}. Each {group} has its own true proportion, "
    r"$\theta_j$. Records from many similar {group}s show that these proportions follow {prior}, "
    "so use that as the prior for each one.",
    topic=topics.POOLING,
    move=Move.POSTERIOR,
    given={"prior": Beta(7, 12), "trials": [18, 5, 63], "successes": [7, 4, 41]},
    vary={
        "prior": [Beta(a, b) for a in range(4, 11) for b in range(5, 13)],
        "trials": _three_sizes,
        "successes": _three_counts,
    },
    settings=[
        {"group": "clinic", "members": "patients", "do": "come back for a checkup"},
        {"group": "school", "members": "students", "do": "join a club"},
        {"group": "store", "members": "customers", "do": "bring their own bag"},
        {"group": "garden", "members": "seedlings", "do": "survive the winter"},
    ],
    provides=["trials", "successes"],
    section="Shrinkage for proportions",
)


@misconception(title="Gave the raw group means, with no pooling", idea=ideas.KINDS_OF_POOLING)
def no_pooling_kept(successes: Sequence[int], trials: Sequence[int]) -> Array:
    """These are the raw rates, with no pooling. Update the shared prior with each {group}'s data,
    and use the posterior means."""
    return np.asarray(np.divide(successes, trials))


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(prior: Beta, successes: Sequence[int], trials: Sequence[int]) -> Array:
    """Each of these is halfway between the raw rate and the prior mean. A large sample should stay
    nearer its raw rate than a small one."""
    return np.asarray((np.divide(successes, trials) + prior.mean()) / 2)


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(prior: Beta, successes: Sequence[int], trials: Sequence[int]) -> Array:
    r"""You added the whole sample size to $\beta$. Add only the failures, $n - y$."""
    return leaders_estimates(prior, successes, np.add(trials, successes).tolist())


@leaders.asks(
    Table(Probability(), order="North, East, South"),
    traps=[no_pooling_kept, unweighted_average, trials_as_failures],
    hints=[
        "Do one Beta-Binomial update for each {group}. All three start from the same prior.",
        r"The posterior mean is $(\alpha + y) / (\alpha + \beta + n)$. You can use "
        "`leaders_successes` for $y$ and `leaders_trials` for $n$.",
    ],
    reason=r"The shared prior adds the same $\alpha + \beta$ observations to every group. That "
    "pulls a small group strongly toward the overall mean, and a large group only a little.",
    steps=[
        r"Add $\alpha = {prior.alpha}$ to each count of successes: "
        "{top := prior.alpha + np.array(successes):g}.",
        r"Add $\alpha + \beta = {worth := prior.alpha + prior.beta}$ to each sample size: "
        "{bottom := worth + np.array(trials):g}.",
        "Divide each of the first numbers by the matching second number: {= top / bottom:.3g}.",
    ],
)
def leaders_estimates(prior: Beta, successes: Sequence[int], trials: Sequence[int]) -> Array:
    r"""List the three partially pooled estimates, to three significant figures. These are the
    posterior means of $\theta_j$."""
    return np.array(
        [beta_binomial(prior, y, n).mean() for y, n in zip(successes, trials, strict=True)]
    )


@leaders.asks(
    Choice(
        *(
            Option(
                f"{name.lower()}_ranked_first",
                name,
                "Another {group} has a higher pooled estimate. Compare the three estimates, and "
                "not the raw rates or the counts.",
                title="Ranked the groups by something other than their estimates",
                idea=ideas.SHRINKAGE,
            )
            for name in _NAMES
        )
    ),
    hints=[
        "Use your answers to the first part.",
        "Find the largest of the three estimates. They are in the order North, East, South.",
    ],
    reason="Groups shrink by different amounts, so their order can change. A high raw rate from "
    "a small sample is weak evidence of a high true proportion.",
)
def leaders_highest(estimates: Array) -> str | None:
    """After partial pooling, which {group} has the highest estimate?"""
    second, first = np.argsort(estimates)[-2:]
    is_clear = estimates[first] - estimates[second] > 0.01
    return f"{_NAMES[first].lower()}_ranked_first" if is_clear else None


@leaders.derives
def leaders_smallest(successes: Sequence[int], trials: Sequence[int]) -> tuple[int, int]:
    """The successes and trials of the smallest group."""
    return successes[int(np.argmin(trials))], min(trials)


@misconception(title="Used the data alone, without the prior", idea=ideas.PRIOR_IGNORED)
def data_only(smallest: tuple[int, int]) -> Iterator[Ends]:
    """This interval uses only that {group}'s own data. Start from the shared prior, {prior}."""
    y, n = smallest
    yield from (Beta(flat + y, flat + n - y).interval(LEVEL) for flat in (0, 1))


@misconception(title="Summarized the prior in place of the posterior", idea=ideas.DATA_IGNORED)
def prior_for_posterior(prior: Beta) -> Ends:
    """This is the interval of the shared prior. Update it with that {group}'s data first."""
    return prior.interval(LEVEL)


@misconception(
    title="Built an interval that holds the wrong probability", idea=ideas.INTERVAL_LEVEL
)
def wrong_level(prior: Beta, smallest: tuple[int, int]) -> Iterator[Ends]:
    """This interval has the wrong level. A 90% interval leaves out 5% on each side."""
    yield from (beta_binomial(prior, *smallest).interval(level) for level in (0.8, 0.95))


def _all_trials_added(prior: Beta, smallest: tuple[int, int]) -> Ends:
    y, n = smallest
    return Beta(prior.alpha + y, prior.beta + n).interval(LEVEL)


@leaders.asks(
    Interval(Probability()),
    traps=[
        data_only,
        prior_for_posterior,
        wrong_level,
        trials_as_failures.computed_by(_all_trials_added),
    ],
    against=lambda prior: {"shared prior": prior},
    hints=[
        r"That {group}'s posterior is $\text{Beta}(\alpha + y, \beta + n - y)$, with its own $y$ "
        "and $n$.",
        "Save it as `posterior`. Then `posterior.interval(0.9)` gives both ends.",
    ],
    reason="A group's posterior combines the shared prior with its own data. A small sample "
    "leaves a wide interval, so its place in the ranking is uncertain.",
    steps=[
        "The smallest sample has $n = {n := min(trials)}$ and $y = {y := smallest[0]}$.",
        r"Add the successes to $\alpha$: ${prior.alpha} + {y} = {first := prior.alpha + y}$.",
        r"Add the failures to $\beta$: "
        "${prior.beta} + {= n - y} = {second := prior.beta + n - y}$.",
        "Run `Beta({first}, {second}).interval(0.9)`. The ends are "
        "{= Beta(first, second).interval(LEVEL):.3g}.",
    ],
)
def leaders_interval(prior: Beta, smallest: tuple[int, int]) -> Ends:
    r"""For the {group} with the smallest sample, give the 90% equal-tailed credible interval for
    its $\theta_j$."""
    return beta_binomial(prior, *smallest).interval(LEVEL)


leaders.asks_in_words(
    "A newspaper wants to name the best {group} by its raw rate. Give your advice in a sentence "
    "or two.",
    review=[
        "Did I mention the sample sizes?",
        "Did I say how sure anyone can be about the order?",
    ],
)
