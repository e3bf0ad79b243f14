"""Settings, priors and backdrops that several exercises share."""

from bayesbook.models import Beta, Distribution, Gamma

SURVEYS = (
    {"who": "students", "do": "bike to campus", "group": "class"},
    {"who": "customers", "do": "bring their own cup", "group": "line"},
    {"who": "hens", "do": "lay brown eggs", "group": "flock"},
    {"who": "commuters", "do": "get a seat", "group": "train car"},
    {"who": "library users", "do": "borrow a printed book", "group": "group"},
    {"who": "dogs at a shelter", "do": "know how to sit", "group": "group"},
)
ARRIVALS = (
    {"events": "arrivals", "place": "the clinic", "unit": "hour"},
    {"events": "calls", "place": "a help desk", "unit": "hour"},
    {"events": "repairs", "place": "a bike shop", "unit": "day"},
    {"events": "owl sightings", "place": "a park", "unit": "night"},
    {"events": "lost umbrellas", "place": "a bus station", "unit": "week"},
)
BETA_PRIORS = tuple(
    Beta(*shapes)
    for shapes in [
        *[(2, 2), (2, 3), (3, 2), (3, 3), (2, 6), (6, 2), (4, 6), (6, 4), (3, 7), (5, 5)],
        *[(12, 12), (8, 12), (12, 8), (6, 24), (24, 6), (15, 15), (10, 30), (30, 10), (20, 20)],
    ]
)
# Their means have at most three figures, so a student who writes one down has lost nothing.
ROUND_POSTERIORS = tuple(
    Beta(alpha, worth - alpha) for worth in (20, 25, 40) for alpha in range(5, worth - 4)
)


def prior_and_survey(prior: Beta, successes: int, trials: int) -> dict[str, Distribution]:
    """The likelihood is scaled to unit area, so that it can share an axis with the prior."""
    return {"prior": prior, "data (likelihood)": Beta(successes + 1, trials - successes + 1)}


def prior_and_counts(prior: Gamma, total: int, exposure: float) -> dict[str, Distribution]:
    return {"prior": prior, "data (likelihood)": Gamma(total + 1, exposure)}


PROPORTION_STORY = r"Let $\theta$ be the proportion of {who} who {do}. "
SHARE_PRIOR_STORY = PROPORTION_STORY + r"Your prior, $f(\theta)$, is {prior}. "
SHARE_POSTERIOR_STORY = PROPORTION_STORY + r"Your posterior, $f(\theta \mid y)$, is {posterior}. "
RATE_STORY = r"Let $\lambda$ be the mean number of {events} per {unit} at {place}. "
RATE_POSTERIOR_STORY = RATE_STORY + "Your posterior is {posterior}, written as shape and rate. "

BETA_MEAN_STEPS = (
    "Add the posterior's two shapes: ${posterior.alpha} + {posterior.beta} = "
    "{both := posterior.alpha + posterior.beta}$.",
    r"Divide the first shape by that total: $\frac{posterior.alpha}{both} \approx "
    "{= posterior.alpha / both:.3g}$.",
)
