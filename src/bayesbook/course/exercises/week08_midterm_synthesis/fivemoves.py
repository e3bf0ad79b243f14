"""All five moves, from raw data to a conclusion, with no model named."""

from collections.abc import Sequence
from random import Random

from bayesbook.course import ideas, topics
from bayesbook.course import unnamed_models as unnamed
from bayesbook.course.interval_claims import ANY_MODEL, DATA_AND_MODEL, REPEATED_SAMPLES
from bayesbook.course.unnamed_models import Conjugate, Family
from bayesbook.marking.declare import Draws, Exercise, Move, Number, Option, Sentence, misconception
from bayesbook.models import Beta, Binomial, Distribution, Poisson


def _values(family: Family, guess: float, size: int, rng: Random) -> list[list[int]]:
    return [unnamed.independent_values(family, guess, size, rng)]


def _benchmarks(family: Family, guess: float, worth: int, values: Sequence[int]) -> list[float]:
    """One below the interval, one inside it and one above."""
    posterior = unnamed.updated(family.from_mean(guess, worth), values)
    return [round(posterior.ppf(area), 2 if family is Beta else 1) for area in (0.003, 0.3, 0.997)]


fivemoves = Exercise(
    "fivemoves",
    "All five moves, from raw data",
    unnamed.BELIEF,
    topic=topics.CONJUGATE_PAIRS,
    move=Move.SUMMARY,
    given={
        "guess": 2.5,
        "worth": 4,
        "size": 11,
        "values": [4, 2, 6, 3, 5, 1, 6, 7, 3, 4, 5],
        "level": 0.9,
        "rival": 5.5,
        "future": 20,
        "benchmark": 2.4,
    },
    vary={
        "guess": unnamed.guesses,
        "worth": lambda family: (10, 20) if family is Beta else (2, 4, 6),
        "size": lambda family: range(21, 36) if family is Beta else range(9, 16),
        "values": _values,
        "rival": lambda family, guess: [
            other for other in unnamed.guesses(family) if other != guess
        ],
        "future": (20, 30, 40),
        "benchmark": _benchmarks,
    },
    settings=[
        unnamed.counts("day", "lost keys"),
        unnamed.yes_or_no("bus trip", "end late"),
        unnamed.counts("page", "typos"),
        unnamed.yes_or_no("free throw", "go in"),
        unnamed.counts("night", "owl calls"),
        unnamed.yes_or_no("seed", "sprout"),
    ],
    provides=["values"],
    section="Worked example: clinic arrivals",
)
unnamed.ask_for_a_model(fivemoves, prior_move=1, likelihood_move=2)
unnamed.ask_for_a_summary(fivemoves, posterior_move=3)


@misconception(title="Used the same data twice", idea=ideas.SEQUENTIAL)
def data_counted_twice(rival: float, worth: int, total: int, size: int) -> float:
    """The data seem to have been added twice. Start from your friend's prior, and add them once."""
    return (rival * worth + 2 * total) / (worth + 2 * size)


@misconception(title="Gave equal weight to sources of unequal size", idea=ideas.WEIGHTS)
def unweighted_average(rival: float, total: int, size: int) -> float:
    """This is halfway between your friend's guess and the data's average. But the guess is worth
    {worth} {unit}s, and the data hold {size}."""
    return (rival + total / size) / 2


@misconception(title="Used the mean from before the data", idea=ideas.DATA_IGNORED)
def prior_mean_kept(rival: float) -> float:
    """This is your friend's guess from before the data. Update it with the same data as yours."""
    return rival


@fivemoves.asks(
    Number(),
    traps=[prior_mean_kept, unweighted_average, data_counted_twice, unnamed.data_average_alone],
    hints=[
        "Build your friend's prior in the same way as your own.",
        "Update that prior with the same data, and take the mean.",
    ],
    reason="A sensitivity check changes the prior and keeps the data. Compare the change in the "
    "mean with the width of your interval.",
    steps=[
        "Your friend's prior is {theirs := family.from_mean(rival, worth)}.",
        "The same data turn it into {after := unnamed.updated(theirs, values)}.",
        "Its mean is {= after.mean():.3g}.",
    ],
    section="Data-driven or prior-driven?",
)
def fivemoves_other_mean(family: Family, rival: float, worth: int, values: Sequence[int]) -> float:
    """Try another prior. A friend's guess was {rival}, also worth {worth} {unit}s. Give your
    friend's posterior mean, to three significant figures."""
    return unnamed.updated(family.from_mean(rival, worth), values).mean()


@misconception(title="Fixed the unknown at one value when predicting", idea=ideas.PLUG_IN)
def plug_in_prediction(posterior: Conjugate, future: int) -> Distribution:
    """These totals vary too little, as if the unknown were exactly its posterior mean. Use the
    posterior predictive, which allows for your uncertainty."""
    if isinstance(posterior, Beta):
        return Binomial(future, posterior.mean())
    return Poisson(future * posterior.mean())


@misconception(title="Simulated data from the prior, before any update", idea=ideas.DATA_IGNORED)
def prior_predictive(prior: Conjugate, future: int) -> Distribution:
    """These totals seem to come from the prior. Use the posterior, which includes the data."""
    return prior.predictive(future)


@misconception(
    title="Used the parameter's posterior to describe new data", idea=ideas.PARAMETER_OR_DATA
)
def posterior_for_predictive(posterior: Conjugate) -> Distribution:
    """These are draws of the unknown itself. The question asks for new data: a whole-number total
    for {future} {unit}s."""
    return posterior


@fivemoves.asks(
    Draws(),
    traps=[plug_in_prediction, prior_predictive, posterior_for_predictive],
    hints=[
        "New data come from the posterior predictive, and not from the posterior itself.",
        "`Gamma(5, 2).predictive(8).rvs(2000)` draws 2,000 totals for 8 new observations. Use your "
        "own posterior and numbers.",
    ],
    reason="The posterior predictive averages the data model over the posterior. So it includes "
    "both your uncertainty about the unknown and chance in the new data.",
    steps=[
        "Run `{posterior}.predictive({future}).rvs(10000)`.",
        "These are draws from the posterior predictive, which is called "
        "{= posterior.predictive(future)}.",
    ],
    section="The posterior and the posterior predictive",
)
def fivemoves_totals(posterior: Conjugate, future: int) -> Distribution:
    """**Move 5.** Go back to your own posterior. Simulate the total number of {amount} in the
    next {future} {unit}s. Make 10,000 draws, with any seed."""
    return posterior.predictive(future)


def _misread(tag: str, text: str, why_not: str) -> Option:
    title = "Drew a conclusion that the interval does not support"
    return Option(tag, text, why_not, title=title, idea=ideas.INTERVAL_SUBJECT)


@fivemoves.asks(
    Sentence(
        "___, {unknown} ___.",
        [ANY_MODEL, DATA_AND_MODEL, REPEATED_SAMPLES],
        [
            _misread(
                "interval_lies_below",
                "is very probably below {benchmark}",
                "That needs the whole interval to be below {benchmark}. Yours is not.",
            ),
            _misread(
                "interval_covers_it",
                "could well be on either side of {benchmark}",
                "That needs {benchmark} to be inside the interval. It is outside yours.",
            ),
            _misread(
                "interval_proves_a_value",
                "has been shown to equal {benchmark}",
                "An interval never shows that the unknown equals one value. Every value inside it "
                "is plausible.",
            ),
            _misread(
                "interval_lies_above",
                "is very probably above {benchmark}",
                "That needs the whole interval to be above {benchmark}. Yours is not.",
            ),
        ],
    ),
    hints=[
        "Use the interval, and not only the mean.",
        "See whether {benchmark} is below your interval, inside it, or above it.",
    ],
    reason="A conclusion comes from the whole interval, and not from the estimate alone. It is a "
    "statement under a model, so it says what was assumed.",
    section="What a credible interval means",
)
def fivemoves_conclusion(interval: tuple[float, float], benchmark: float) -> tuple[str, ...]:
    """Someone asks how {unknown} compares with {benchmark}. Use your interval to build a reply."""
    lower, upper = interval
    side = "interval_lies_above" if benchmark < lower else "interval_lies_below"
    return DATA_AND_MODEL.tag, "interval_covers_it" if lower <= benchmark <= upper else side


fivemoves.asks_in_words(
    "Write your conclusion in two or three sentences, for someone who has not seen the data.",
    review=[
        "Did I name the prior and the likelihood?",
        "Did I give the estimate with its interval and level?",
        "Did I say how much my friend's prior changed it?",
    ],
)
