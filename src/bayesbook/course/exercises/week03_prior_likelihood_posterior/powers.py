"""Multiply a prior by a likelihood by adding powers."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY, Row
from bayesbook.course.mistakes.means import raw_rate
from bayesbook.course.mistakes.products import prior_left_out
from bayesbook.course.stories import PROPORTION_STORY, SURVEYS
from bayesbook.marking.declare import Count, Exercise, Move, Probability, Table, misconception

powers = Exercise(
    "powers",
    "Multiply two curves",
    PROPORTION_STORY
    + r"Your prior is $f(\theta) \propto \theta^{prior_powers[0]} (1 - \theta)^{prior_powers[1]}$. "
    + SAMPLE_STORY,
    topic=topics.LIKELIHOOD,
    move=Move.POSTERIOR,
    given={"prior_powers": (3, 6), "successes": 9, "trials": 13},
    vary={
        "prior_powers": [(a, b) for a in range(2, 7) for b in range(2, 7) if a != b],
        "trials": range(9, 21),
        "successes": lambda trials: range(3, trials - 2),
    },
    settings=SURVEYS,
    section="Multiplying curves by adding powers",
)


@misconception(title="Counted all the trials as failures", idea=ideas.BETA_UPDATE)
def trials_as_failures(prior_powers: Row, successes: int, trials: int) -> Row:
    r"""All {trials} were added to the power of $1 - \theta$. Add only the failures, $n - y$."""
    return prior_powers[0] + successes, prior_powers[1] + trials


@misconception(title="Multiplied the powers when multiplying two curves", idea=ideas.COMBINING)
def powers_multiplied(prior_powers: Row, successes: int, trials: int) -> Row:
    r"""The powers were multiplied. They should be added: for example, $\theta^2 \times \theta =
    \theta \times \theta \times \theta$."""
    return prior_powers[0] * successes, prior_powers[1] * (trials - successes)


@powers.asks(
    Table(Count(), order="the power of θ first"),
    traps=[
        trials_as_failures,
        powers_multiplied,
        prior_left_out.computed_by(
            lambda successes, trials: (successes, trials - successes)
        ).saying("These are the likelihood's powers alone. Add the prior's powers to them."),
    ],
    hints=[
        r"The likelihood is proportional to $\theta^y (1 - \theta)^{n - y}$.",
        "When you multiply powers of the same thing, add the powers.",
    ],
    reason=r"Each success multiplies the prior by $\theta$, and each failure multiplies it by "
    r"$1 - \theta$. So each adds 1 to one of the powers.",
    steps=[
        "There are ${trials} - {successes} = "
        "{failures := trials - successes}$ failures, so the likelihood is proportional to "
        r"$\theta^{successes} (1 - \theta)^{failures}$.",
        r"Add the powers of $\theta$: ${prior_powers[0]} + {successes} = "
        "{first := prior_powers[0] + successes}$.",
        r"Add the powers of $1 - \theta$: ${prior_powers[1]} + {failures} = "
        "{second := prior_powers[1] + failures}$.",
        "The answer is `[{= (first, second)}]`.",
    ],
)
def powers_pair(prior_powers: Row, successes: int, trials: int) -> Row:
    r"""With a Binomial likelihood, the posterior is
    $f(\theta \mid y) \propto \theta^a (1 - \theta)^b$. Give the two powers, as `[a, b]`."""
    return prior_powers[0] + successes, prior_powers[1] + trials - successes


@misconception(title="Gave odds where a probability was wanted", idea=ideas.ODDS)
def odds_as_probability(pair: Row) -> float:
    """This divides one power by the other. Divide the first power by the *total* of the two."""
    return pair[0] / pair[1]


@powers.asks(
    Probability(),
    traps=[
        raw_rate.saying(
            "This is the raw rate, where the *likelihood* is highest. It leaves out the prior. "
            "Use the posterior's two powers."
        ),
        odds_as_probability,
    ],
    hints=[
        "Your curve has the same shape as a likelihood for $a$ successes and $b$ failures.",
        r"Such a curve is highest at $\frac{a}{a + b}$.",
    ],
    reason=r"A curve $\theta^a (1 - \theta)^b$ is highest at $\frac{a}{a + b}$. For a posterior, "
    "that point is between the prior's peak and the raw rate.",
    steps=[
        "Add the two powers: ${pair[0]} + {pair[1]} = {both := sum(pair)}$.",
        r"Divide the first by that total: $\frac{pair[0]}{both} \approx {= pair[0] / both:.3g}$.",
    ],
)
def powers_peak(pair: Row) -> float:
    r"""At which value of $\theta$ is the posterior highest?"""
    return pair[0] / sum(pair)
