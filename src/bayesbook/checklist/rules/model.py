"""Box 1: a prior and a likelihood, each with a reason."""

import re
from collections.abc import Sequence

from bayesbook.checklist.boxes import MODEL
from bayesbook.checklist.findings import Finding, found, missing, unsure
from bayesbook.checklist.report import Passage, Report
from bayesbook.checklist.rules import sensitivity
from bayesbook.checklist.rules.search import (
    NUMBER,
    PRIOR,
    PRIOR_WORD,
    Pattern,
    beside,
    calls,
    gap,
    having,
    near,
    with_source,
    without,
    words,
)

_PRIOR_FAMILY = (
    r"(?:half.?|inverse.?|inv.?|log.?)?(?:beta|gamma|normal|gaussian|uniform|unif|cauchy"
    r"|exponential|exp|student.?t|dirichlet|laplace|lkj|horseshoe|jeffreys'?|flat|n|u|t)"
)
DATA_FAMILY = (
    r"(?:binomial|bernoulli|poisson|normal|gaussian|logistic|logit|probit|linear|multinomial"
    r"|categorical|ordinal|log.?normal|exponential|weibull|student.?s?.?t|gamma|beta)"
)
_SPREAD = rf"{_PRIOR_FAMILY} ?[(\[] ?(?:\w{{1,9}} ?= ?)?{NUMBER}"

PRIOR_WRITTEN = words(
    _SPREAD,
    rf"{_PRIOR_FAMILY}(?: distribution)?(?: as (?:the|our|my|a))? {PRIOR_WORD}",
    r"(?:beta|gamma|normal|uniform|cauchy|exponential) distribution",
    rf"(?:cent(?:er|r)ed (?:at|on|around)|standard deviation of|mean of) {NUMBER}",
)
# With a bar before it, as in "theta | y ~ Beta(9, 4)", this would be a posterior.
PARAMETER_DRAWN = re.compile(rf"(?:^|[^| ] )[^| ]{{1,20}} ~ {_SPREAD}")
PRIOR_OR_PARAMETER = re.compile(
    rf"{PRIOR.pattern}|{PARAMETER_DRAWN.pattern}|\b(?:chose|picked|used?|took) (?:an? )?{_SPREAD}"
)
PRIOR_IN_CODE = re.compile(
    r"\b(?:set_prior|prior_summary|prior|Prior|plot_(?:beta|gamma|normal)\w{0,9}"
    r"|summarize_(?:beta|gamma|normal)\w{0,9}|beta_binomial|gamma_poisson|normal_normal"
    r"|analyse) ?\("
    r"|\b(?:intercept|slopes) ?= ?(?:Normal\(|\{)"
    r"|prior\w{0,20} ?(?:=|<-) ?(?:[\d{\[]|[\w.:]{1,30}\()|~ ?\w{3,16} ?\( ?-?[\d.]"
    r"|\bpm\.(?!Model|Data|Mutable|Determ)[A-Z]\w{2,20}\((?![^\n]{0,200}observed)"
)
LIKELIHOOD_WRITTEN = words(
    rf"{DATA_FAMILY}\)?{gap(2)}(?:likelihood|regression|model|glm|family|outcome|noise|error|data)",
    rf"(?:likelihood|data model|sampling (?:model|distribution)):?{gap(10)}{DATA_FAMILY}",
    rf"(?:model+(?:ed)?|treat(?:ed)?){gap(8)}(?:as|with|using|by){gap(2)}{DATA_FAMILY}",
    rf"(?:errors?|residuals|noise|outcome|response){gap(5)}(?:is|are|be) {DATA_FAMILY}",
    r"(?:binomial|bernoulli|poisson)\b|normally distributed",
    r"(?:bin|binom|bern|pois|negbin) ?\(",
    r"(?<=~ )(?:n|normal|lognormal) ?\( ?(?:mu|alpha|beta|theta)",
)
LIKELIHOOD_IN_CODE = re.compile(
    r"\b(?:family|observed|likelihood) ?(?:=|<-)|~ ?d?(?:bin|bern|pois|neg|norm\w{0,2}\( ?[a-z])"
)
IMPLIES_LIKELIHOOD = calls(
    r"(?:Binomial|Poisson|Normal)Data(?:\.of)?|regression|partial_pooling",
    r"stan_\w{2,9}|brm|bmb\.Model|dbinom|dpois",
    r"\w{0,12}(?:beta_binomial|gamma_poisson|normal_normal)",
)
# A marginal or log likelihood is a figure computed from the model, not the choice of one.
LIKELIHOOD = re.compile(rf"(?<!marginal )(?<!log[ -])\blikelihood\b|{LIKELIHOOD_WRITTEN.pattern}")

_PURPOSE = r"to (?:allow|avoid|account|capture|keep|ensure|handle|stop|prevent|accommodate|deal)"
BECAUSE = words(
    r"because|since\b|(?<=, )as\b|as (?:we|i|it|they|there|the|each|this|these|our)\b",
    r"so\b|therefore|thus|hence",
    r"due to|given (?:that|the)|reason|rationale|justif|motivat|in order to|which is why",
    r"suit|appropriate|natural|makes? sense",
    _PURPOSE,
)
BELIEF = words(
    r"reflect|believ|belief|expect\b|expected to|knowledge|know\b|plausib|encod|express|agnostic",
    r"based on|according to|informed by|(?:taken|comes?|derived) from|literature|historical",
    rf"(?:previous|earlier|past|prior|published|last|national){gap(1)}"
    r"(?:stud|research|survey|year|season|experience|work|report|data|term|semester|trial)",
    r"(?:no|little|limited|lack of|much|enough|any) (?:\w{1,12} )?(?:information|idea|opinion)",
    r"let(?:s|ting)? the data|data (?:to )?(?:speak|dominate|drive)|rules? out|ruling out|unlikely",
    r"regulari[sz]|overfit|worth|guess|suspect|think|typical|realistic|allow(?:s|ing)|surpris",
    r"match|in line with|told|pilot|expert|doubt|weight of|equivalent to|rarely|usually|favou?r",
    r"which (?:cent|puts|places|gives|means|says|keeps)|cannot|can't|never|unsure|uncertain about",
    r"must be (?:positive|non)|equally likely|experience|room for|ignoran|flexib",
)
KIND_OF_DATA = words(
    r"binary|dichotomous|yes.(?:or.)?no|success(?:es)? or|either\b|two (?:possible )?outcomes",
    r"counts?\b|count data|continuous|non.?negative|whole numbers?|integer|discrete|ordered",
    r"independent(?:ly)?\b(?! var)|fixed number|symmetric|bell.shaped|skew|overdispers|outliers",
    r"tails?\b|events|counted|measurements?\b|real.valued",
    rf"number of(?!{gap(1)}(?:samples|draws|iterations|chains|parameters|predictors|variables))",
    r"hit or miss|w[io]n or los|pass(?:ed)? or fail|heads or tails|presen\w{1,2} or absen",
    r"(?:roughly|approximately|looks?|appears?) (?:to be )?(?:normal|linear)|unimodal",
    r"0 (?:or|and) 1|0/1|or not\b|(?:steady|constant) rate",
    r"(?:strictly|are|always) positive|bounded",
)
DATA_DESCRIBED = words(
    rf"(?:is|are|was|were|has|have|be|being|as|with){gap(3)}{KIND_OF_DATA.pattern}"
)
ABOUT_RESULTS = words(
    r"posterior (?:mean|median|is|was|shift|mov)|credible|converge|results?\b",
    r"bayes factor|null (?:model|hypothesis)",
)
AUTHOR_CHOOSES = words(
    rf"(?:we|i){gap(2)}(?:cho[os]|us[ei]|select|assum|assign|set|put|plac|pick|opt|specif|g[ai]ve)",
    rf"(?:was|were|is|are){gap(1)}(?:chosen|used|selected|assigned|set|placed|specified|given)",
    r"(?:our|my) (?:choice|prior)",
)
SECOND_THOUGHTS = words(r"(?:could|should|might) (?:be|have been) (?:better|improved|refined)")
ARGUING = words(
    r"because|since|suit|appropr|(?:so|therefore|hence|thus),? (?:we|i|an?|the|\w+ are)\b", _PURPOSE
)
SENTENCES_THAT_FOLLOW = 3


def judge(report: Report) -> Finding:
    prose = without(report.prose, sensitivity.its_section(report))
    on_prior = _about(prose, PRIOR_OR_PARAMETER, rival=LIKELIHOOD)
    on_likelihood = _about(prose, LIKELIHOOD, rival=PRIOR)
    code = report.code + report.unrun_code
    priors: list[Passage] = [
        *having(on_prior, PRIOR_WRITTEN),
        *having(prose, PARAMETER_DRAWN),
        *with_source(code, PRIOR_IN_CODE),
    ]
    named = having(prose, LIKELIHOOD_WRITTEN)
    likelihoods = named + with_source(code, LIKELIHOOD_IN_CODE) + having(code, IMPLIES_LIKELIHOOD)
    why_prior = _reasons_for_prior(on_prior, priors)
    why_likelihood = _reasons_for_likelihood(on_likelihood + near(prose, named, 0, 0))
    evidence = priors[:1] + why_prior[:1] + likelihoods[:1] + why_likelihood[:1]

    if not priors:
        verdict = unsure if why_prior and why_likelihood else missing
        also = "" if likelihoods else ", and do the same for the likelihood"
        return verdict(
            MODEL,
            evidence,
            f"Write out the prior, with its numbers, and say why you chose it{also}. "
            "A reader cannot weigh a result whose prior is hidden, even a default one.",
        )
    if not likelihoods:
        return (unsure if why_prior else missing)(
            MODEL,
            evidence,
            "Name the likelihood and say why it suits your data. It is half of the model.",
        )
    if why_prior and why_likelihood:
        return found(MODEL, evidence)
    lacking = (
        "likelihood" if why_prior else "prior" if why_likelihood else "prior or the likelihood"
    )
    return unsure(
        MODEL,
        evidence,
        f"Both parts are there, but no reason was found for the {lacking}. "
        "Add a sentence on why it suits, so that a reader can agree or disagree with you.",
    )


def _about(prose: Sequence[Passage], topic: Pattern, rival: Pattern) -> list[Passage]:
    """Sentences that name the topic, or that closely follow it, or its heading, naming no rival."""
    about, section, left = [], None, 0
    for sentence in prose:
        if sentence.section is not section:
            section = sentence.section
            left = SENTENCES_THAT_FOLLOW if topic.search(section.title) else 0
        if topic.search(sentence.text):
            left = SENTENCES_THAT_FOLLOW + 1
        elif left and rival.search(sentence.text):
            left = 0
        if left:
            about.append(sentence)
            left -= 1
    return about


def _reasons_for_prior(on_prior: list[Passage], priors: list[Passage]) -> list[Passage]:
    """A reason stands by the prior, or the choosing of it, and not in talk of priors at large."""
    chosen = priors + having(on_prior, PRIOR, AUTHOR_CHOOSES)
    choices = having(beside(on_prior, chosen, 1, 1), unless=ABOUT_RESULTS)
    choices = having(choices, unless=SECOND_THOUGHTS)
    naming_it = having(choices, PRIOR_OR_PARAMETER) + having(choices, words("because|since"))
    return having(choices, BELIEF) + having(naming_it, BECAUSE, unless=LIKELIHOOD)


def _reasons_for_likelihood(on_likelihood: list[Passage]) -> list[Passage]:
    choices = having(on_likelihood, unless=ABOUT_RESULTS)
    described = having(choices, KIND_OF_DATA, BECAUSE) + having(choices, DATA_DESCRIBED)
    return described + having(choices, LIKELIHOOD, ARGUING, unless=PRIOR)
