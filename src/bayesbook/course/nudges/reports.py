"""Nudges for words about a report: a statement of its model, and advice on a draft."""

from bayesbook.course.mistakes.own_words import nudges
from bayesbook.marking.prose import Rule, claims, mentions

_NORMAL = r"(?<!log)(?<!log-)(?<!half-)(?<!half )(?<!truncated )(normal|gaussian|\bn(?= ?\())"
_COUNT = r"(binomial|bernoulli|poisson|\bbin\b)"
_YES_OR_NO = claims(r"binomial|\bbern|\bbin\(") & ~mentions("logi|probit|odds|trunc|negative.b")
_POISSON = claims(r"poisson|\bpois\(") & ~mentions(r"\blog\b|regression")
_TWO_FAMILIES = r"(normal|gaussian|\bn ?\(|gamma|~).{15,200}(normal|gaussian|\bn ?\(|~)"


def _prior(family: str) -> Rule:
    """A family that is called a prior, or that a parameter is said to follow."""
    return claims(
        rf"{family} ?(\([^)]*\))? (distribution )?(as |is |for )?prior|\bprior {family}",
        rf"prior( (?!and|data|lik)\w+){{0,7}}(:| is|=) {family}",
        rf"(?<!\|)(?<!\| )(\bp|theta|λ|lambda|rate|parameter) ?(~|is|gets|has|follows) ?{family}",
    )


MODEL_STATEMENT = nudges(
    prior_as_likelihood=(
        "Which of your two distributions describes the data, and which describes the parameter?",
        r"beta ?(\([^)]*\))? (for |as )?likelihood|likelihood( is|:) beta|posterior is (poi|bin)",
        r"(\by ~|count\w* … follows?) beta\b(?!.bin)|likelihood (on|for) (par|post)",
        r"prior (on|for) (observ|data|sample size|counts)",
        _prior(_COUNT),
    ),
    support_mismatch=(
        "Which values can your parameter take? Does your prior allow just those?",
        rf"(sigma|σ|\bsd|deviation|variance) (~|has|gets) (uniform ?\(-|{_NORMAL} ?\(0)",
        _YES_OR_NO & ~mentions(r"beta|unif|flat") & mentions(rf"{_NORMAL}|gamma|\bexp(on|\()"),
        (_YES_OR_NO | _POISSON | mentions(r"exponential")) & claims(r"uniform.{0,15}-\d"),
        _YES_OR_NO & claims(r"uniform ?\(0, ?([2-9]|1\d)"),
        _POISSON & ~mentions(r"gamm?a|expon") & mentions(rf"{_NORMAL}|beta"),
        claims(r"beta ?(\(|prior)") & ~mentions(r"binom|bern|\bbin\b|geom|coin"),
    ),
    likelihood_misfits_data=(
        "Could your likelihood produce the values that you will record?",
        claims(
            r"height|weights? (of|in)|price|income|temperature|returns|gpa|hours of|(ing|ion) time"
        )
        & (_YES_OR_NO | _POISSON)
        & ~mentions(r"number of|count|how many|whether|out of|\bper\b|share|propor|yes|chance"),
        mentions(r"yes.{1,4}no\b|pass.{1,4}fail") & ~mentions(r"binom|bern|\bbin\b|logi|beta"),
        mentions(r"number of") & claims(r"bernoulli") & ~mentions(r"each|whether|binomial"),
        claims(r"per (hour|day|week|month|year)") & _YES_OR_NO & ~mentions(r"out of|\bn\b|whether"),
    ),
    impossible_parameters=(
        "Can that family take a number that is zero or negative in that place?",
        r"(beta|gamma) ?\((-|0 ?,)|(beta|gamma|normal|\bn) ?\([^,)]*, ?(-|0\))",
        r"(sd|deviation|variance) (of |= ?)?-\d",
    ),
    prior_hidden=(
        "What do you believe about the parameter before the data? A reader needs to see it.",
        r"NOT (us\w+ |need |have )?(any )?prior|prior .*(sample (prop|mean)|after (see|look))",
        ~mentions(r"bett?a|gamm?a|unif|dirichlet|flat|weak|cauchy|priors|prior weight|half.?normal")
        & ~mentions(
            _TWO_FAMILIES, r"(normal|gaussian|exp).* prior|prior.*(normal|exp|around|cent)"
        ),
    ),
    no_likelihood=(
        "Given the parameter, how would your data come about?",
        r"NOT (us\w+ |need )?likelihood",
        ~mentions(
            rf"binom|bern|\bbin\b|pois|geom|multinom|categor|expon|regress|{_TWO_FAMILIES}",
            r"\b(are|is|as) (log.?)?(normal|gaussian)|(normal|gaussian|gamma) (lik|data|model)",
            r"likelihood.* is gamma|student.t|weibull|noise|error|coin|normally|bell",
        ),
    ),
)


def _passes_over(box: str, *words: str) -> Rule:
    return Rule(lambda _, scope: box in scope["gaps"]) & ~mentions(*words)


DRAFT_ADVICE = nudges(
    significance_reading=(
        "Is all that you ask for in the seven boxes, or is some of it classical statistics?",
        r"significan|p.?value|\bp ?<|null|t.test|r.?squared|r\^?[2²]",
        mentions(r"(?<!not )confidence interval") & ~mentions(r"credible"),
    ),
    check_as_proof=(
        "Can anything that you suggest *prove* a model, a slope or a cause?",
        r"\bprov(e|ing)|proof|guarantee|\bcaus(e|al)|100%|for (sure|certain)|definitely",
        r"(model|slope|line|4\.5) is (true|correct|exact|perfect)",
    ),
    share_of_the_data=(
        "Is the interval about single observations, or about the slope?",
        r"(range|where|interval) (that |of )?(\d\d% of|most) (\w+ )?(students|scores|data|points)",
    ),
    gap_passed_over=(
        "You learned of two gaps in the draft. Does your note ask for both to be filled?",
        r"NOT need (to |for )?(\w+ )?(interval|check)|(is|are) (optional|unnecessary)|skip",
        r"(fine|good|ready|done) as|(remov|drop|delet)\w* … (outlier|points)",
        _passes_over("Interval", r"interval|range|uncertain|\bcr?i\b|error|plausible|sure|\b3\b"),
        _passes_over("Check", r"check|ppc|simul|predict|\bfit|compar|model|line|test|\b4\b(?!\.)"),
        _passes_over("Sensitivity", r"prior|sensitiv|box 5"),
    ),
)
