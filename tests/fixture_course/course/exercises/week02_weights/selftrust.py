from bayesbook.course import shared, topics
from bayesbook.marking.declare import Exercise, Function, Move

selftrust = Exercise(
    "selftrust",
    "Write a function",
    "You will not need `regression` for this.",
    topic=topics.BELIEF,
    move=Move.POSTERIOR,
)


@selftrust.asks(Function("n, sigma, tau", (8, 10, 6), (31, 7, 2)), hints=shared.HINTS)
def selftrust_weight():
    """What weight does a group's own mean get?"""
    return lambda n, sigma, tau: n * tau**2 / (n * tau**2 + sigma**2)
