"""The five moves of the final, from raw data to a decision, with a check that can fail."""

from collections.abc import Sequence
from random import Random

from bayesbook.course import ideas, topics
from bayesbook.course import unnamed_models as unnamed
from bayesbook.course.mistakes.areas import prior_for_posterior, wrong_tail
from bayesbook.course.unnamed_models import Conjugate, Family
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Probability,
    misconception,
)
from bayesbook.models import Beta, analyse, predictive_check

_SURE_ENOUGH = 0.8


def _values(family: Family, guess: float, size: int, rng: Random) -> list[list[int]]:
    """Two times in five, the data come in streaks or bursts that the model cannot produce."""
    values = unnamed.independent_values(family, guess, size, rng)
    if rng.random() < 0.6:
        return [values]
    if family is Beta:
        turn = rng.randrange(3, size - 3)
        return [sorted(values[:turn]) + sorted(values[turn:], reverse=True)]
    return [unnamed.poisson_counts([guess * rng.choice((0.2, 0.3, 2.8)) for _ in values], rng)]


def _thresholds(family: Family, guess: float, worth: int, values: Sequence[int]) -> list[float]:
    posterior = unnamed.updated(family.from_mean(guess, worth), values)
    areas = (0.04, 0.08, 0.35, 0.6)
    return [round(posterior.ppf(area), 2 if family is Beta else 1) for area in areas]


fullrun = Exercise(
    "fullrun",
    "From raw data to a decision",
    unnamed.BELIEF + "\n\nYour rule is to {act} if you are at least 80% sure that {unknown} is "
    "above {threshold}.",
    topic=topics.REPORTING,
    move=Move.PREDICTION,
    given={
        "guess": 0.3,
        "worth": 10,
        "size": 31,
        "values": [int(digit) for digit in "0100110000011010011100001001111"],
        "level": 0.9,
        "future": 50,
        "threshold": 0.33,
    },
    vary={
        "guess": unnamed.guesses,
        "worth": lambda family: (10, 20) if family is Beta else (2, 4, 6),
        "size": lambda family: range(28, 42) if family is Beta else range(14, 22),
        "values": _values,
        "future": (25, 50, 60, 80),
        "threshold": _thresholds,
    },
    settings=[
        unnamed.yes_or_no("order", "arrive late") | {"act": "hire another driver"},
        unnamed.counts("evening", "walk-in visits") | {"act": "add a second tutor"},
        unnamed.yes_or_no("print job", "jam") | {"act": "replace the printer"},
        unnamed.counts("week", "flat tires") | {"act": "repave the bike path"},
    ],
    provides=["values"],
    section="Choosing a model",
)
unnamed.ask_for_a_model(fullrun, prior_move=1, likelihood_move=1)
unnamed.ask_for_a_summary(fullrun, posterior_move=2)


@misconception(title="Predicted one observation in place of a total", idea=ideas.COUNT_OR_SHARE)
def one_observation_predicted(mean: float) -> float:
    """This is what you expect from one {unit}. The question asks about {future} of them."""
    return mean


@misconception(title="Gave the data's own average, without the prior", idea=ideas.PRIOR_IGNORED)
def data_average_alone(total: int, size: int, future: int) -> float:
    """This uses the average of the data alone. Use the posterior mean, which includes the prior."""
    return future * total / size


@fullrun.asks(
    Number(),
    traps=[one_observation_predicted, data_average_alone],
    hints=[
        "The posterior mean is what you expect from one {unit}.",
        "Multiply it by the number of new {unit}s. Do not round to a whole number.",
    ],
    reason="The posterior predictive is centered on the posterior mean times the number of new "
    "observations. The real total will vary around that.",
    steps=[r"Multiply: ${future} \times {mean:.4g} \approx {= future * mean:.3g}$."],
    section="Worked example: bike to campus, box by box",
)
def fullrun_expected(mean: float, future: int) -> float:
    """**Move 4.** Give the expected number of {amount} in the next {future} {unit}s, to three
    significant figures."""
    return future * mean


@fullrun.asks(
    Choice(
        Option(
            "check_as_proof",
            "It passes, which shows that this model is the true one.",
            "No check can show that a model is true. Other models could pass it too.",
            title="Took a passed check as proof of the model",
            idea=ideas.CHECK_AS_PROOF,
        ),
        Option(
            "check_finds_a_fault",
            "It fails, so the model misses a pattern in the data.",
            "This check does not fail. The real data look like the simulated data sets.",
            title="Reported a fault that the check did not find",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "check_finds_no_fault",
            "It passes, so this check finds no fault in the model.",
            "This check does not pass. The real data stand out from the simulated data sets.",
            title="Overlooked a fault that the check found",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "blames_the_data",
            "It fails, so the unusual observations should be removed.",
            "A check is never a reason to remove real data. It tests the model.",
            title="Blamed the data for a failed check",
            idea=ideas.FAILED_CHECK,
        ),
    ),
    hints=[
        "Give the check every observation, with `BinomialData.of(fullrun_values)` or "
        "`PoissonData.of(fullrun_values)`.",
        "Call that `data`. Then run `predictive_check(analyse(fullrun_prior, data))`, and read its "
        "verdict.",
    ],
    reason="A check asks whether the fitted model produces data like yours. A failure shows a "
    "fault in the model. A pass shows only that this check found none.",
    section="A check that can fail",
)
def fullrun_check(family: Family, guess: float, worth: int, values: Sequence[int]) -> str | None:
    """Run a posterior-predictive check on the observations. What does it show?"""
    fit = analyse(family.from_mean(guess, worth), unnamed.data_of(family, values))
    p_value = predictive_check(fit, size=1000, random_state=1).p_value
    if 0.005 < p_value < 0.2:  # another seed might give the other verdict
        return None
    return "check_finds_no_fault" if p_value >= 0.2 else "check_finds_a_fault"


@fullrun.asks(
    Probability(),
    traps=[wrong_tail, prior_for_posterior],
    hints=[
        "This is the area under the posterior to the right of {threshold}.",
        "`Gamma(5, 2).sf(1)` is the area to the right of 1. Use your own posterior and cutoff.",
    ],
    reason="The posterior gives a probability to any claim about the parameter. That probability "
    "is only as good as the model.",
    steps=["Run `{posterior}.sf({threshold})`. That gives {= posterior.sf(threshold):.3g}."],
    section="Writing the conclusion",
)
def fullrun_chance(posterior: Conjugate, threshold: float) -> float:
    """**Move 5.** Under this model, what is the probability that {unknown} is above {threshold}?
    Give three significant figures."""
    return float(posterior.sf(threshold))


@fullrun.asks(
    Choice(
        Option(
            "advises_waiting",
            "Do not {act}. The probability is too low, and the model can be used.",
            "One of those two claims is false here. Look again at your probability and your check.",
            title="Advised against acting when the results do not support that",
            idea=ideas.FAILED_CHECK,
        ),
        Option(
            "advises_revising",
            "Do not decide yet. The model must be revised before its probability is used.",
            "Nothing here calls for a new model. The check found no fault.",
            title="Asked for a new model when the check found no fault",
            idea=ideas.READING_A_CHECK,
        ),
        Option(
            "advises_acting",
            "{act!c}. The probability is high enough, and the model can be used.",
            "One of those two claims is false here. Look again at your probability and your check.",
            title="Advised acting when the results do not support that",
            idea=ideas.FAILED_CHECK,
        ),
    ),
    hints=[
        "Look at the check first. It tells you whether to trust the probability.",
        "If you can trust the probability, compare it with 80%.",
    ],
    reason="A decision uses the posterior, and the posterior assumes the model. So check the model "
    "first, and apply your rule only if the check finds no fault.",
    section="Writing the conclusion",
)
def fullrun_advice(check: str, chance: float) -> str:
    """What do you advise?"""
    if check in ("check_finds_a_fault", "blames_the_data"):
        return "advises_revising"
    return "advises_acting" if chance >= _SURE_ENOUGH else "advises_waiting"


fullrun.asks_in_words(
    "Write a conclusion of two or three sentences, for a reader who knows no statistics.",
    review=[
        "Did I name the model, and give the estimate with its interval?",
        "Did I say what the check showed, and what I advise?",
        "Did I name an assumption that a reader might doubt?",
    ],
)
