"""Judging runs by R-hat and effective sample size."""

import math
from collections.abc import Sequence
from random import Random

from bayesbook.course import ideas, topics
from bayesbook.marking.declare import (
    Choice,
    Exercise,
    Move,
    Number,
    Option,
    Selection,
    misconception,
)
from bayesbook.models.chains import GOOD_R_HAT, GOOD_SIZE

Run = tuple[float, int]
"""R-hat, and the effective sample size."""

_TAGS = ("first_run_usable", "second_run_usable", "third_run_usable", "fourth_run_usable")


def _four_runs(rng: Random) -> list[tuple[Run, ...]]:
    good = [(rng.randint(1000, 1004) / 1000, rng.randrange(700, 2400, 10)) for _ in range(2)]
    too_few = rng.randint(1005, 1009) / 1000, rng.randrange(210, 360, 10)
    disagreeing = rng.randint(1025, 1045) / 1000, rng.randrange(420, 560, 10)
    hopeless = rng.randint(1150, 1400) / 1000, rng.randint(9, 20)
    others = rng.sample([good[1], too_few, disagreeing, hopeless], 3)
    return [tuple(rng.sample([good[0], *others], 4))]


trusted = Exercise(
    "trusted",
    "R-hat and effective sample size",
    "Four students each run a sampler for a model of their own. Every run keeps {kept:,} draws.\n\n"
    "| Run | R-hat | Effective sample size |\n|---|---|---|\n{rows}",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={
        "runs": ((1.007, 260), (1.002, 1730), (1.034, 480), (1.004, 910)),
        "kept": 8000,
        "sd": 0.62,
        "effective": 1150,
    },
    vary={
        "runs": _four_runs,
        "kept": (8000, 10000, 12000),
        "sd": [n / 100 for n in range(32, 98, 3)],
        "effective": range(550, 2000, 50),
    },
    section="R-hat and effective sample size",
)


@trusted.derives
def trusted_rows(runs: Sequence[Run]) -> str:
    return "\n".join(f"| {n} | {r_hat:.3f} | {size:,} |" for n, (r_hat, size) in enumerate(runs, 1))


@trusted.asks(
    Selection(
        *(
            Option(
                tag,
                f"Run {number}",
                f"Run {number} fails at least one of the two checks. Compare both of its numbers "
                "with the limits in the lesson.",
                if_missed="You left out a run that passes both checks. The effective sample size "
                "does not have to be close to the number of draws.",
                title="Accepted a run that fails a check",
                missed_title="Rejected a run that passes both checks",
                idea=ideas.CHAIN_CHECKS,
            )
            for number, tag in enumerate(_TAGS, 1)
        )
    ),
    hints=[
        "A run must pass two checks, one for each column.",
        f"R-hat must be at most {GOOD_R_HAT}. The effective sample size must be at least "
        f"{GOOD_SIZE}.",
    ],
    reason="R-hat checks that the chains agree. The effective sample size checks that they hold "
    "enough information. A run can pass one check and fail the other.",
)
def trusted_usable(runs: Sequence[Run]) -> set[str]:
    """Select every run whose draws are ready to use, by the lesson's two limits."""
    return {
        tag
        for tag, (r_hat, size) in zip(_TAGS, runs, strict=True)
        if r_hat <= GOOD_R_HAT and size >= GOOD_SIZE
    }


@misconception(title="Treated a chain's draws as independent", idea=ideas.SIMULATION_ERROR)
def draws_called_independent(sd: float, kept: int) -> float:
    """You used all {kept:,} draws, as if they were independent. A chain's draws are worth less, so
    use the effective sample size."""
    return sd / math.sqrt(kept)


@misconception(title="Left the square root out of a standard error", idea=ideas.SIMULATION_ERROR)
def square_root_forgotten(sd: float, effective: int) -> float:
    """You divided by the effective sample size itself. Divide by its square root."""
    return sd / effective


@misconception(title="Gave the posterior's sd as the simulation error", idea=ideas.SIMULATION_ERROR)
def posterior_sd_for_simulation_error(sd: float) -> float:
    """This is how much single draws vary. Their average varies much less."""
    return sd


@trusted.asks(
    Number(),
    traps=[draws_called_independent, square_root_forgotten, posterior_sd_for_simulation_error],
    hints=[
        "The usual formula is for independent draws. Find how many independent draws these are "
        "worth.",
        "Divide the standard deviation by the square root of the effective sample size.",
    ],
    reason="Neighboring draws in a chain are alike, so they hold less information than independent "
    "draws. The effective sample size allows for that.",
    steps=[
        "The draws are worth {effective:,} independent ones. The square root of that is "
        "{root := math.sqrt(effective):.4g}.",
        r"Divide: ${sd} / {root:.4g} \approx {= sd / root:.3g}$.",
    ],
)
def trusted_error(sd: float, effective: int) -> float:
    """A fifth run also keeps {kept:,} draws, and passes both checks. Its effective sample size is
    {effective:,}, and its draws have a standard deviation of {sd}. Give the Monte Carlo standard
    error of their mean, to three significant figures."""
    return sd / math.sqrt(effective)


@trusted.asks(
    Choice(
        Option(
            "chains_prove_the_model",
            "The model is a good description of the data.",
            "These checks do not compare the model with the data. A sampler can work perfectly on "
            "a poor model.",
            title="Took good chains to show that the model is right",
            idea=ideas.CHAIN_CHECKS,
        ),
        Option(
            "effective_size_as_data",
            "The study is as good as one with {effective:,} observations.",
            "The effective sample size counts draws, and not observations. Running longer raises "
            "it without adding any data.",
            title="Took the effective sample size for an amount of data",
            idea=ideas.SIMULATION_ERROR,
        ),
        Option("posterior_described", "The draws describe this model's posterior well."),
        Option(
            "chains_prove_data_driven",
            "Another prior would lead to the same conclusion.",
            "All the chains used the same prior. To learn about another prior, you have to try it.",
            title="Took good chains to show that the prior does not matter",
            idea=ideas.SENSITIVITY,
        ),
    ),
    hints=[
        "Both numbers are worked out from the draws alone.",
        "Think about which of the options could change if you only ran the sampler for longer.",
    ],
    reason="These checks are about the computation. Whether the model suits the data, and whether "
    "the prior matters, are separate questions.",
)
def trusted_meaning() -> str:
    """The fifth run passes both checks. What is that evidence for?"""
    return "posterior_described"
