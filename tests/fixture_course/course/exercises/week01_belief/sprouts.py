from bayesbook.course import shared, topics
from bayesbook.marking.declare import Exercise, Move, Probability
from bayesbook.models import Beta

sprouts = Exercise(
    "sprouts",
    "One more seed",
    "Your prior is {prior}, and {successes} of {trials} seeds sprout.",
    topic=topics.BELIEF,
    move=Move.PREDICTION,
    given={"prior": Beta(3, 8), "successes": 13, "trials": 18},
    vary={"trials": range(15, 40)},
)


@sprouts.asks(Probability(), traps=[shared.raw_rate], hints=shared.HINTS)
def sprouts_next(prior, successes, trials):
    """What is the chance that the next one does?"""
    return (prior.alpha + successes) / (prior.alpha + prior.beta + trials)
