"""Match the parameter and Bayes' rule's three symbols to plain words."""

from bayesbook.course import ideas, topics
from bayesbook.course.stories import SURVEYS
from bayesbook.marking.declare import Choice, Exercise, Move, Option, Sentence

_QUESTIONS = {
    "prior": "Before I look at the sample, how probable is it that the proportion is {value}?",
    "likelihood": "If the proportion were {value}, how probable would a sample like mine be?",
    "posterior": "Now that I have seen the sample, how probable is it that the proportion is "
    "{value}?",
}

symbols = Exercise(
    "symbols",
    "From words to symbols",
    "A researcher wants to know what proportion of all {who} {do}. She picks {trials} at random, "
    "and finds that {successes} do. She asks herself two questions.\n\n"
    "- **First:** {first_question}\n"
    "- **Second:** {second_question}",
    topic=topics.BELIEF,
    move=Move.LIKELIHOOD,
    given={
        "trials": 15,
        "successes": 6,
        "value": 0.3,
        "first": "posterior",
        "second": "likelihood",
    },
    vary={
        "trials": range(9, 31),
        "successes": lambda trials: range(2, trials - 1),
        "value": (0.2, 0.3, 0.4, 0.6, 0.7, 0.8),
        "first": tuple(_QUESTIONS),
        "second": lambda first: [name for name in _QUESTIONS if name != first],
    },
    settings=SURVEYS,
    section="The symbols so far",
)


@symbols.derives
def symbols_first_question(first: str, value: float) -> str:
    return _QUESTIONS[first].format(value=value)


@symbols.derives
def symbols_second_question(second: str, value: float) -> str:
    return _QUESTIONS[second].format(value=value)


@symbols.asks(
    Sentence(
        r"The parameter, $\theta$, is ___. The data, $y$, are ___.",
        [
            Option(
                "sample_rate_as_parameter",
                "the proportion in the sample who {do}",
                "The researcher can work that out from her sample. A parameter is a number that "
                "she does not know.",
                title="Took the sample's proportion for the parameter",
                idea=ideas.NOTATION,
            ),
            Option(
                "sample_size_as_parameter",
                "the number of {who} that she picks",
                "That is the sample size, which she chose. A parameter is a number that she does "
                "not know.",
                title="Took the sample size for the parameter",
                idea=ideas.NOTATION,
            ),
            Option("unknown_proportion", "the proportion of all {who} who {do}"),
        ],
        [
            Option("observed_answers", "the results that she got from her sample"),
            Option(
                "belief_as_data",
                "the beliefs that she held before her sample",
                "Those beliefs are her prior. Data are observed.",
                title="Took prior beliefs for data",
                idea=ideas.NOTATION,
            ),
            Option(
                "population_as_data",
                "the results for all the {who}",
                "She has not seen all of them. If she had, nothing would be unknown.",
                title="Took the whole population for the data",
                idea=ideas.NOTATION,
            ),
        ],
    ),
    hints=[
        "Sort the story into what she has seen and what she wants to know.",
        "A parameter is unknown. Data have been observed.",
    ],
    reason="A parameter is an unknown number that describes the whole population. The data are "
    "what you observe, and you use them to learn about the parameter.",
)
def symbols_roles() -> tuple[str, ...]:
    """Say what each symbol stands for."""
    return "unknown_proportion", "observed_answers"


_SYMBOL = Choice(
    Option(
        "names_the_prior",
        r"$f(\theta)$",
        "This is the prior, which does not involve the data. Her question does involve the "
        "sample's results.",
        also=("prior",),
        title="Used the prior's symbol for a question that involves the data",
        idea=ideas.NOTATION,
    ),
    Option(
        "names_the_likelihood",
        r"$L(\theta \mid y)$",
        "This is the likelihood, which is a probability of the *data*. She asks how probable a "
        "value of the *proportion* is.",
        also=("likelihood",),
        title="Used the likelihood's symbol for a probability of the parameter",
        idea=ideas.LIKELIHOOD_AS_BELIEF,
    ),
    Option(
        "names_the_posterior",
        r"$f(\theta \mid y)$",
        "This is the posterior, which is the probability of a value of the proportion *after* "
        "the data. Check what she asks the probability of, and when.",
        also=("posterior",),
        title="Used the posterior's symbol for a different question",
        idea=ideas.NOTATION,
    ),
)
_HINTS = (
    "Decide whether she asks how probable the *sample* is, or how probable a value of the "
    "*proportion* is.",
    "If it is a value of the proportion, decide whether she has used the data yet.",
)


@symbols.asks(
    _SYMBOL,
    hints=_HINTS,
    reason="The symbol depends on two things: what the probability is of, and what is taken as "
    "known.",
)
def symbols_first_symbol(first: str) -> str:
    r"""Which of these, at $\theta = {value}$, answers her **first** question?"""
    return f"names_the_{first}"


@symbols.asks(
    _SYMBOL,
    hints=_HINTS,
    reason=r"The prior and the posterior are probabilities of $\theta$, before and after the "
    r"data. The likelihood is the probability of the data, for one value of $\theta$.",
)
def symbols_second_symbol(second: str) -> str:
    """Which answers her **second** question?"""
    return f"names_the_{second}"
