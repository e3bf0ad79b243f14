"""Nudges for a one-sentence statement of a model."""

from bayesbook.course import ideas
from bayesbook.marking.declare import Nudge
from bayesbook.marking.prose import claims, mentions

_NORMAL = r"(?<!log)(?<!log-)(?<!half-)(?<!half )(?<!truncated )(?:normal|gaussian|\bn(?= ?\())"
_COUNT = r"(?:binomial|bernoulli|poisson|\bbin)"
_YES_OR_NO = claims(r"binomial|bernoulli|\bbin\(") & ~mentions("logi|probit|odds|trunc|negative.b")
_POISSON = claims(r"poisson|\bpois\(") & ~mentions(r"\blog\b|regression")


def _prior(family: str) -> str:
    """A family that is called a prior, or that a parameter is said to follow."""
    return (
        rf"{family} ?(?:\([^)]*\))? (?:distribution )?(?:as (?:the |my )?)?prior"
        rf"|{family} is (?:the|my) prior"
        rf"|prior(?: (?!and|data|lik)\w+){{0,6}}(?::| is|=) (?:an? |the )?{family}"
        rf"|\bprior {family} ?\("
        rf"|(?<!\|)(?<!\| )(?:\bp|theta|λ|lambda|rate) ?~ ?{family}"
    )


MODEL_STATEMENT = (
    Nudge(
        "prior_as_likelihood",
        "Which of your two distributions describes the data, and which the unknown?",
        claims(_prior(_COUNT), r"beta ?(?:\([^)]*\))? likelihood|likelihood(?: is|:) (?:an? )?beta")
        | claims(
            r"prior (?:on|for) (?:the |my )?(?:observ|data|sample size)",
            r"likelihood (?:on|for) the (?:par|post)",
        )
        | claims(rf"(?:parameter|theta|λ) (?:\S+ )?(?:gets|has) (?:an?|the) {_COUNT}"),
        title="Mixed up the prior's family and the likelihood's",
        idea=ideas.CHOOSING_A_FAMILY,
    ),
    Nudge(
        "support_mismatch",
        "Which values can your unknown take? Does your prior allow just those?",
        _YES_OR_NO & ~mentions("beta") & claims(_prior(rf"(?:{_NORMAL}|gamma|exponential)"))
        | _YES_OR_NO & claims(r"uniform ?\((?:-|0, ?(?:[2-9]|1\d))")
        | _POISSON & ~mentions("gamm?a") & claims(_prior(rf"(?:{_NORMAL}|beta)"))
        | claims(r"beta ?\(") & ~mentions(r"binom|bern|\bbin\b|geom|propor|share|chance|probab")
        | claims(rf"(?:sigma|σ|\bsd) (?:~|has an?|gets an?) (?:uniform ?\(-|{_NORMAL} ?\(0)"),
        title="Chose a prior that covers the wrong values",
        idea=ideas.CHOOSING_A_FAMILY,
    ),
    Nudge(
        "likelihood_misfits_data",
        "Could your likelihood produce the values that you will record?",
        claims(
            r"(?:height|(?<!prior )weight|price|income|temperature|returns|reaction"
            r"|\btime (?:in|of each)|in (?:cm|kg|seconds))"
        )
        & (_YES_OR_NO | _POISSON)
        & ~mentions(r"number of|count|how many|whether|out of|\bper\b|share|propor")
        | mentions(r"yes.{1,4}no\b|pass.{1,4}fail") & ~mentions(r"binom|bern|\bbin\b|logi|beta")
        | mentions(r"number of") & claims("bernoulli") & ~mentions("each|whether|binomial")
        | claims(r"per (?:hour|day|week|month|year|minute)")
        & claims("binomial")
        & ~mentions(r"poisson|out of|\bn\b|negative|whether"),
        title="Named a likelihood that cannot produce the data",
        idea=ideas.CHOOSING_A_FAMILY,
    ),
    Nudge(
        "impossible_parameters",
        "Can that family take a parameter that is zero or negative in that place?",
        claims(r"(?:beta|gamma) ?\((?:-|0 ?,)|(?:beta|gamma|normal|\bn) ?\([^,)]*, ?(?:-|0\))")
        | claims(r"\b(?:sd|deviation|variance) (?:of |= ?)?-\d"),
        title="Gave a distribution parameters that it cannot have",
        idea=ideas.CHOOSING_A_FAMILY,
    ),
    Nudge(
        "prior_hidden",
        "What do you believe about the unknown before the data? A reader needs to see it.",
        mentions(r"(?:\bno|not (?:us\w+|need|have) an?|without an?|instead of \w* ?a) prior")
        | claims(r"prior (?:\w+ ){0,7}sample (?:proportion|mean)")
        | ~mentions(
            r"prior|beta|gamm?a|unif|dirichlet|belie|think|expect|guess|before",
            r"(?:normal|gaussian|\bn ?\(|~).*(?:normal|gaussian|\bn ?\(|~)",
        ),
        title="Did not state the prior",
        idea=ideas.STATING_THE_MODEL,
    ),
    Nudge(
        "no_likelihood",
        "Given the unknown, how would your data come about?",
        mentions(r"\bno likelihood")
        | ~mentions(
            r"likel[iy]hood|binom|bern|\bbin\b|pois|geom|multinom|categor|expon|regress|noise"
            r"|error",
            r"(?:normal|gaussian|\bn ?\(|~|gamma).*(?:normal|gaussian|\bn ?\(|~)|normally",
            r"(?:are|is) (?:log.?)?(?:normal|gaussian)|student.t|weibull|coin",
        ),
        title="Did not state the likelihood",
        idea=ideas.STATING_THE_MODEL,
    ),
)
