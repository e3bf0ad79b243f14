"""Telling good chains from bad by their trace plots."""

from bayesbook.course import ideas, topics
from bayesbook.course.candidates import SAMPLE_STORY
from bayesbook.course.stories import BETA_PRIORS, SHARE_PRIOR_STORY, SURVEYS
from bayesbook.marking.declare import Exercise, Move, Option, Sentence
from bayesbook.models import Beta, beta_binomial

# In posterior sds. They are so far apart that the seed never changes what the plot shows.
_STEP_SIZES = (0.03, 2.4, 70)


def _step_sizes(spread: float) -> list[float]:
    return [float(f"{size * spread:.1g}") for size in _STEP_SIZES]


tracing = Exercise(
    "tracing",
    "Read two trace plots",
    SHARE_PRIOR_STORY + SAMPLE_STORY + " Run `metropolis` twice, with "
    "`steps=4000` and any seed. Use `step_size={first_size}` for the first run, and "
    "`step_size={second_size}` for the second. Draw each with `plots.trace`.",
    topic=topics.SIMULATION,
    move=Move.POSTERIOR,
    given={
        "prior": Beta(3, 3),
        "trials": 2400,
        "successes": 890,
        "first_size": 0.7,
        "second_size": 0.02,
    },
    vary={
        "prior": BETA_PRIORS[:10],
        "trials": (60, 150, 400, 900, 2400, 6000),
        "successes": lambda trials: range(trials // 5, 4 * trials // 5),
        "first_size": _step_sizes,
        "second_size": lambda spread, first_size: [
            size for size in _step_sizes(spread) if size != first_size
        ],
    },
    settings=(*SURVEYS[3:], *SURVEYS[:3]),
    section="Good and bad trace plots",
)


@tracing.derives
def tracing_spread(prior: Beta, successes: int, trials: int) -> float:
    return beta_binomial(prior, successes, trials).std()


_READING = Sentence(
    "The chains ___, so you should ___.",
    [
        Option(
            "chains_drift",
            "drift slowly, each along its own path",
            "These chains do not drift slowly. When they do, nearly every proposal is accepted. "
            "Look at the percentage above the plot.",
            title="Misread a trace plot as drifting slowly",
            idea=ideas.CHAIN_CHECKS,
        ),
        Option(
            "chains_mix",
            "move up and down quickly in one shared band",
            "These chains are not mixing well. Follow one color across the plot, and look at the "
            "effective size above it.",
            title="Misread a trace plot as mixing well",
            idea=ideas.CHAIN_CHECKS,
        ),
        Option(
            "chains_stick",
            "stay flat for many steps, and then jump",
            "These chains do not get stuck. When they do, very few proposals are accepted. Look at "
            "the percentage above the plot.",
            title="Misread a trace plot as stuck",
            idea=ideas.CHAIN_CHECKS,
        ),
    ],
    [
        Option(
            "run_accepted",
            "use the draws as they are",
            "These draws are not ready to use. Compare R-hat and the effective size with the "
            "lesson's limits.",
            title="Accepted chains that had not mixed",
            idea=ideas.CHAIN_CHECKS,
        ),
        Option(
            "larger_steps",
            "run again with a larger step size",
            "A larger step size is not needed here. It helps when nearly every proposal is "
            "accepted.",
            title="Chose larger steps when they would not help",
            idea=ideas.CHAIN_CHECKS,
        ),
        Option(
            "best_chain_kept",
            "keep only the chain that looks best",
            "Dropping chains only hides any disagreement between them. Judge the run by all of its "
            "chains.",
            title="Kept only the best-looking chain",
            idea=ideas.CHAIN_CHECKS,
        ),
        Option(
            "smaller_steps",
            "run again with a smaller step size",
            "A smaller step size is not needed here. It helps when very few proposals are "
            "accepted.",
            title="Chose smaller steps when they would not help",
            idea=ideas.CHAIN_CHECKS,
        ),
    ],
)


def _reading(step_in_sds: float) -> tuple[str, str]:
    if step_in_sds < 0.5:
        return "chains_drift", "larger_steps"
    return ("chains_mix", "run_accepted") if step_in_sds < 10 else ("chains_stick", "smaller_steps")


def _hints(size: str) -> list[str]:
    return [
        "First run `from bayesbook import plots` and "
        "`from bayesbook.models import BinomialData, metropolis`.",
        "Run `plots.trace(metropolis({prior}, BinomialData({successes}, {trials}), steps=4000, "
        f"step_size={{{size}}}))`.",
        "Compare the plot with the three in the lesson. The percentage accepted is above each one.",
    ]


@tracing.asks(
    _READING,
    hints=_hints("first_size"),
    reason="Steps that are too small are nearly all accepted, but cover little ground. Steps that "
    "are too large are nearly all rejected. Good chains do neither.",
)
def tracing_first(first_size: float, spread: float) -> tuple[str, str]:
    """Describe the first run, with `step_size={first_size}`."""
    return _reading(first_size / spread)


@tracing.asks(
    _READING,
    hints=_hints("second_size"),
    reason="A step size is only large or small compared with the width of the posterior. So you "
    "have to look at the chains to judge it.",
)
def tracing_second(second_size: float, spread: float) -> tuple[str, str]:
    """Describe the second run, with `step_size={second_size}`."""
    return _reading(second_size / spread)


tracing.asks_in_words(
    "A classmate says that the best sampler is the one that accepts the most proposals. Reply in a "
    "sentence or two.",
    review=[
        "Did I say what kind of step is nearly always accepted?",
        "Did I say what to look at instead?",
    ],
)
