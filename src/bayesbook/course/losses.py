"""Settings, costs and expected losses for the exercises on decisions."""

from typing import Any

from bayesbook.course import topics
from bayesbook.marking.declare import Exercise, Move
from bayesbook.models import Beta, Binomial, Discrete, expected_loss

Losses = dict[str, list[float]]
RISKS = (
    {"trouble": "rain spoils the fair", "guard": "rent a tent"},
    {"trouble": "frost hits the orchard", "guard": "run the heaters"},
    {"trouble": "the van breaks down", "guard": "book a spare"},
    {"trouble": "the cellar floods", "guard": "rent a pump"},
)


def expected_losses(table: Losses, chance: float) -> list[float]:
    return list(expected_loss(table, [chance, 1 - chance]).values())


POSTERIORS = [Beta(a, b) for a in range(5, 15) for b in range(9, 24, 2) if a != b]
SUPPLIES = (
    {"who": "guests", "do": "want the vegetarian meal", "items": "vegetarian meals"},
    {"who": "students", "do": "bike to campus", "items": "bike racks"},
    {"who": "visitors", "do": "want an audio guide", "items": "audio guides"},
    {"who": "runners", "do": "need a locker", "items": "lockers"},
)
COSTS: dict[str, Any] = {
    "too_low": (1, 2, 3, 4, 5, 7),
    "too_high": lambda too_low: [cost for cost in (1, 2, 3, 4) if cost != too_low],
}


def supply_problem(name: str, title: str, given: dict[str, object], section: str) -> Exercise:
    exercise = Exercise(
        name,
        title,
        "You must order {items} for {size} {who}. Your posterior for the proportion who {do} is "
        "{posterior}. You lose {too_low} for each one too few, and {too_high} for each one too "
        "many. Losses are in dollars.",
        topic=topics.DECISIONS,
        move=Move.PREDICTION,
        given=given,
        vary={"posterior": POSTERIORS, "size": (40, 50, 60, 80), **COSTS},
        settings=SUPPLIES,
        section=section,
    )

    @exercise.derives
    def belief(posterior: Beta, size: int) -> Discrete:
        return posterior.predictive(size)

    @exercise.derives
    def plug_in(posterior: Beta, size: int) -> Discrete:
        return Binomial(size, posterior.mean())

    return exercise
